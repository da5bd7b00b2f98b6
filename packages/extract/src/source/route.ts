import { lookup as dnsLookup, type LookupAddress } from 'node:dns';
import type { RequestOptions } from 'node:https';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { PdfxError } from '@pdfx/core';
import ipaddr from 'ipaddr.js';
import { getProxyForUrl } from 'proxy-from-env';

export interface RouteOptions {
  /** Private, loopback and link-local addresses are refused unless this is true, or lists them (addresses or CIDR ranges). */
  allowPrivate?: boolean | string[];
  /** Stands in for `dns.lookup`. */
  lookup?: LookupFunction;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function isPublic(address: string): boolean {
  const parsed = ipaddr.parse(address);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

function allowList(ranges: readonly string[]): BlockList {
  const list = new BlockList();
  try {
    for (const [address = '', prefix] of ranges.map((range) => range.split('/'))) {
      if (prefix === undefined) list.addAddress(address, familyOf(address));
      else list.addSubnet(address, Number.parseInt(prefix, 10), familyOf(address));
    }
  } catch {
    throw new PdfxError('INVALID_OPTIONS', 'allowPrivateUrls must list addresses and CIDR ranges.');
  }
  return list;
}

/** Every address of the host, when all of them are allowed. */
async function allowedAddresses(
  host: string,
  { allowPrivate, lookup = dnsLookup }: RouteOptions,
): Promise<LookupAddress[]> {
  const allowed = allowList(Array.isArray(allowPrivate) ? allowPrivate : []);
  const addresses = isIP(host)
    ? [{ address: host, family: isIP(host) }]
    : await new Promise<LookupAddress[]>((resolve, reject) =>
        lookup(host, { all: true }, (error, found) => (error ? reject(error) : resolve(found as LookupAddress[]))),
      );
  if (addresses.every(({ address }) => isPublic(address) || allowed.check(address, familyOf(address))))
    return addresses;
  throw new PdfxError('URL_REFUSED', 'The URL leads to a private, loopback or link-local address.');
}

const resolvingTo =
  (addresses: LookupAddress[]): LookupFunction =>
  (_, { all }, done) =>
    process.nextTick(() => (all ? done(null, addresses) : done(null, addresses[0]!.address, addresses[0]!.family)));

async function throughProxy(proxy: string, tunnel: boolean, signal: AbortSignal): Promise<RequestOptions> {
  if (!/^https?:\/\//i.test(proxy) || !URL.canParse(proxy))
    throw new PdfxError('FETCH_FAILED', 'The proxy that the environment names is not an http or https URL.');
  if (tunnel) return { agent: new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, { signal }) };
  return { agent: new (await import('http-proxy-agent')).HttpProxyAgent(proxy, { signal }) };
}

/**
 * How to reach a URL: directly, or through the proxy that the environment names. A host that must be checked is
 * resolved once, here, and the connection goes to that address, so that a name cannot resolve twice to two places.
 */
export async function routeTo(url: URL, options: RouteOptions, signal: AbortSignal): Promise<RequestOptions> {
  const proxy = getProxyForUrl(url.href);
  const secure = url.protocol === 'https:';
  if (options.allowPrivate === true)
    return proxy ? throughProxy(proxy, secure, signal) : { agent: false, lookup: options.lookup };
  const host = url.hostname.replace(/^\[|]$/g, '');
  const addresses = await allowedAddresses(host, options);
  if (!proxy) return { agent: false, lookup: resolvingTo(addresses) };
  if (isIP(host)) return throughProxy(proxy, secure, signal);
  // A proxy would take an address in the URL for the name of the site; in a tunnel the name is ours to give.
  const { address } = addresses.find(({ family }) => family === 4) ?? addresses[0]!;
  return { ...(await throughProxy(proxy, true, signal)), hostname: address, servername: host };
}
