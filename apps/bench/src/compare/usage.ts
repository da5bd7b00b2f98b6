import { existsSync, readFileSync } from 'node:fs';

export interface Usage {
  wallSeconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** The descriptor on which a timed process reports, one JSON object a line. Its first report of a figure counts. */
export const REPORT_FD = 3;

const STAT = '/proc/self/stat';
const TICKS_A_SECOND = 100;

/** What the child processes that have ended used. Only Linux tells. */
function childSeconds(): number {
  if (!existsSync(STAT)) return 0;
  const [user, system] = readFileSync(STAT, 'utf8').split(') ')[1]!.split(' ').slice(13, 15).map(Number);
  return (user! + system!) / TICKS_A_SECOND;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6 + childSeconds();
}
