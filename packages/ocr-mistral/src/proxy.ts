import { getProxyForUrl } from 'proxy-from-env';

/** Node's own `fetch` does not follow `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. */
export async function fetchThroughProxy(request: Request, signal: AbortSignal): Promise<Response> {
  const uri = getProxyForUrl(request.url);
  if (!uri) return fetch(request, { signal });
  const undici = await import('undici');
  const dispatcher = new undici.ProxyAgent({ uri, proxyTunnel: false });
  try {
    const sent = { method: request.method, headers: [...request.headers], body: await request.arrayBuffer() };
    const response = await undici.fetch(request.url, { ...sent, dispatcher, signal });
    return new Response(await response.arrayBuffer(), { status: response.status, headers: [...response.headers] });
  } finally {
    await dispatcher.destroy();
  }
}
