import { existsSync, readFileSync } from 'node:fs';

export interface Usage {
  wallSeconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** The descriptor on which a timed process reports, one JSON object a line. Its first report of a figure counts. */
export const REPORT_FD = 3;

const TICKS_A_SECOND = 100;

/** The user and system time that start at a field of a process's status. Only Linux tells. */
function secondsIn(pid: number | 'self', field: number): number {
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return 0;
  const [user, system] = readFileSync(path, 'utf8').split(') ')[1]!.split(' ').slice(field).map(Number);
  return (user! + system!) / TICKS_A_SECOND;
}

export const cpuSecondsOf = (pid: number): number => secondsIn(pid, 11);

/** What the child processes that have ended used. */
const childSeconds = (): number => secondsIn('self', 13);

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6 + childSeconds();
}
