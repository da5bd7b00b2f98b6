import { setMaxListeners } from 'node:events';
import type { ServerOptions } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Config } from './config.ts';
import { detailsOf, Problem } from './problems.ts';

/** A client that trickles its upload gives up its place after this long, and one that falls silent sooner. */
const UPLOAD_SECONDS = 300;
const SILENCE_SECONDS = 30;
const CHECK_INTERVAL_MS = 1000;

const signals = new WeakMap<Socket, AbortSignal>();

/** Aborts when the client goes away. A pipelined request's own response never learns of that. */
export function clientSignal({ request }: FastifyReply): AbortSignal {
  const { socket } = request.raw;
  if (socket.destroyed) return AbortSignal.abort();
  if (!signals.has(socket)) {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    socket.once('close', () => controller.abort());
    signals.set(socket, controller.signal);
  }
  return signals.get(socket)!;
}

/** Resolves when the answer has left, or the client has. */
export function exchangeEnd(reply: FastifyReply): Promise<void> {
  const gone = clientSignal(reply);
  return new Promise((resolve) => {
    const end = (): void => {
      gone.removeEventListener('abort', end);
      resolve();
    };
    gone.addEventListener('abort', end);
    reply.raw.once('close', end);
    if (gone.aborted) end();
  });
}

function hangUp(socket: Socket, problem: Problem): void {
  const details = detailsOf(problem);
  const body = JSON.stringify(details);
  const head = `content-type: application/problem+json\r\ncontent-length: ${body.length}\r\nconnection: close`;
  if (socket.writable && socket.writableLength === 0)
    socket.write(`HTTP/1.1 ${details.status} ${details.title}\r\n${head}\r\n\r\n${body}`);
  socket.destroy();
}

const tooSlow = (): Problem => new Problem('UPLOAD_TIMEOUT', 'The request did not arrive in time.');

interface ConnectionOptions {
  http: ServerOptions;
  requestTimeout: number;
  clientErrorHandler(error: NodeJS.ErrnoException, socket: Socket): void;
}

/** For Fastify's constructor. */
export function connectionOptions({ timeout }: Config): ConnectionOptions {
  const requestTimeout = Math.min(UPLOAD_SECONDS, timeout) * 1000;
  return {
    http: { requestTimeout, connectionsCheckingInterval: CHECK_INTERVAL_MS },
    requestTimeout,
    clientErrorHandler({ code }, socket) {
      const unreadable = new Problem('BAD_REQUEST', `The request cannot be read (${code}).`);
      hangUp(socket, code === 'ERR_HTTP_REQUEST_TIMEOUT' ? tooSlow() : unreadable);
    },
  };
}

/** Drops clients that neither send nor read, and lets a shutdown wait until every answer has been taken. */
export function watchConnections(app: FastifyInstance, { timeout }: Config): void {
  const underWay = new Set<Promise<void>>();
  let draining = false;
  app.addHook('preClose', async () => {
    draining = true;
    // Node's own `close` takes a connection for idle once its answer is queued, and cuts it.
    await Promise.all(underWay);
  });
  app.addHook('onRequest', async ({ raw }, reply) => {
    if (draining) throw new Problem('UNAVAILABLE', 'The server is shutting down.');
    const end = exchangeEnd(reply);
    underWay.add(end);
    end.then(() => underWay.delete(end));
    // A request that is injected has no connection.
    if (!(raw.socket instanceof Socket)) return;
    reply.raw.setTimeout(Math.min(SILENCE_SECONDS, timeout) * 1000, () => {
      if (!raw.complete || raw.socket.writableLength > 0) hangUp(raw.socket, tooSlow());
    });
  });
  app.addHook('onSend', async (_request, reply) => {
    // A connection that is kept alive would hold the shutdown up.
    if (draining) reply.header('connection', 'close');
  });
}
