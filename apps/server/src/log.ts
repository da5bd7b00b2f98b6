import { type Logger, pino } from 'pino';

/** JSON lines on standard output. */
export const createLogger = (level: string): Logger => pino({ level, timestamp: pino.stdTimeFunctions.isoTime });
