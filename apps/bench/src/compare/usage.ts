export interface Usage {
  wallSeconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

/** The descriptor on which a timed process reports, one JSON object a line. Its first report of a figure counts. */
export const REPORT_FD = 3;

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
