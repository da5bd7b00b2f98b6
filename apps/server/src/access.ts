import { hash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest, onRequestAsyncHookHandler } from 'fastify';
import { type Config, isLoopback } from './config.ts';
import { Problem } from './problems.ts';

const digest = (key: string): Buffer => hash('sha256', key, 'buffer');

export const keyOf = (request: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';

/** Tells keys apart in the log. */
export const keyName = (key: string): string => digest(key).toString('hex', 0, 4);

/** Without a key, any site that is open in a browser on this machine could post here, or rebind its name to it. */
async function requireLocalCaller({ hostname, host, headers: { origin } }: FastifyRequest): Promise<void> {
  if (isLoopback(hostname.replace(/^\[|\]$/g, '')) && (!origin || URL.parse(origin)?.host === host)) return;
  throw new Problem('FORBIDDEN', 'Without PDFX_API_KEYS, the server answers neither other sites nor other host names.');
}

export function guardAccess({ apiKeys }: Config): onRequestAsyncHookHandler {
  if (apiKeys.length === 0) return requireLocalCaller;
  const known = apiKeys.map(digest);
  return async (request) => {
    const given = digest(keyOf(request));
    if (known.some((key) => timingSafeEqual(key, given))) return;
    throw new Problem('UNAUTHORIZED', 'Send a valid API key as "Authorization: Bearer <key>".');
  };
}
