import { BlockList, isIP } from 'node:net';
import { DEFAULT_LIMITS, defaultJobs, PdfxError } from '@pdfx/extract';
import * as v from 'valibot';

export interface Config {
  port: number;
  host: string;
  apiKeys: string[];
  allowUnredacted: boolean;
  allowMistral: boolean;
  allowPrivateUrls: boolean | string[];
  maxBytes: number;
  maxPages: number;
  /** Seconds, as are all the times here. */
  timeout: number;
  /** The library's defaults hold when it is absent. */
  pageTimeout: number | undefined;
  threads: number;
  maxQueue: number;
  drain: number;
  langPath: string | undefined;
  logLevel: string;
  jobs: JobsConfig | undefined;
}

export interface JobsConfig {
  redisUrl: string;
  store: string;
  ttl: number;
  lock: number;
  maxWaiting: number;
}

/** Timers count milliseconds in 32 bits. */
const MAX_SECONDS = 2_000_000;
const MIN_KEY_LENGTH = 16;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export const isLoopback = (host: string): boolean =>
  host === 'localhost' || (isIP(host) !== 0 && LOOPBACK.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4'));

function whole(least: number, most = Number.MAX_SAFE_INTEGER) {
  const expected = `must be a whole number, ${least} or more${most < Number.MAX_SAFE_INTEGER ? ` and at most ${most}` : ''}`;
  const inRange = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most;
  return v.pipe(v.string(), v.transform(Number), v.check(inRange, expected));
}

const seconds = whole(1, MAX_SECONDS);
const flag = v.pipe(
  v.string(),
  v.regex(/^(true|false|1|0)$/i, 'must be true or false'),
  v.transform((value) => /^(true|1)$/i.test(value)),
);
const list = v.pipe(
  v.string(),
  v.transform((value) => value.split(/[\s,]+/).filter(Boolean)),
);
const keys = v.pipe(
  list,
  v.everyItem((key) => key.length >= MIN_KEY_LENGTH, `must be keys of ${MIN_KEY_LENGTH} characters or more`),
);
const RANGES = 'must be true, false, or a list of addresses and CIDR ranges';
const ranges = v.pipe(
  list,
  v.everyItem((range) => isIP(range.replace(/\/\d+$/, '')) !== 0, RANGES),
);
const logLevel = v.picklist(['silent', 'error', 'warn', 'info'], 'must be silent, error, warn or info');
const redisUrl = v.pipe(v.string(), v.regex(/^rediss?:\/\//, 'must start with redis:// or rediss://'));

function refuse(message: string): never {
  throw new PdfxError('INVALID_OPTIONS', message);
}

/** Its messages name the variable but not the value, which may be a secret. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  function read<T, D>(name: string, schema: v.GenericSchema<string, T>, otherwise: D): T | D {
    const given = env[name]?.trim();
    if (!given) return otherwise;
    const { success, output, issues } = v.safeParse(schema, given);
    return success ? output : refuse(`${name} ${issues[0].message}.`);
  }

  const redis = read('REDIS_URL', redisUrl, undefined);
  const config: Config = {
    port: read('PORT', whole(0, 65_535), 3000),
    host: read('HOST', v.string(), '127.0.0.1'),
    apiKeys: read('PDFX_API_KEYS', keys, []),
    allowUnredacted: read('PDFX_ALLOW_UNREDACTED', flag, false),
    allowMistral: read('PDFX_ALLOW_MISTRAL', flag, false),
    allowPrivateUrls: read('PDFX_ALLOW_PRIVATE_URLS', v.message(v.union([flag, ranges]), RANGES), false),
    maxBytes: read('PDFX_MAX_BYTES', whole(1), 100_000_000),
    maxPages: read('PDFX_MAX_PAGES', whole(1), DEFAULT_LIMITS.maxPages),
    timeout: read('PDFX_TIMEOUT', seconds, 900),
    pageTimeout: read('PDFX_PAGE_TIMEOUT', seconds, undefined),
    threads: read('PDFX_THREADS', whole(1), defaultJobs()),
    maxQueue: read('PDFX_MAX_QUEUE', whole(0), 64),
    drain: read('PDFX_DRAIN', seconds, 30),
    langPath: read('PDFX_LANG_PATH', v.string(), undefined),
    logLevel: read('PDFX_LOG_LEVEL', logLevel, 'info'),
    jobs: undefined,
  };
  if (config.allowMistral && !env.MISTRAL_API_KEY) refuse('PDFX_ALLOW_MISTRAL needs MISTRAL_API_KEY.');
  if (!redis) return config;
  const jobs = {
    redisUrl: redis,
    store:
      read('PDFX_STORE', v.string(), undefined) ??
      refuse('REDIS_URL needs PDFX_STORE: a folder that the server and its workers share, or s3://bucket/prefix.'),
    ttl: read('PDFX_JOB_TTL', whole(1), 86_400),
    lock: read('PDFX_JOB_LOCK', seconds, 30),
    maxWaiting: read('PDFX_MAX_JOBS', whole(1), 10_000),
  };
  return { ...config, jobs };
}
