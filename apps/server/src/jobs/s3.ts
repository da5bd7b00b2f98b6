import { NoSuchKey, paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import type { Store } from './store.ts';

const CONNECT_TIMEOUT_MS = 5000;
const SILENCE_TIMEOUT_MS = 60_000;
/** Their stores seldom have a host name for each bucket, and some refuse the CRC32 headers. The signature covers the body. */
const OTHER_MAKERS = {
  forcePathStyle: true,
  requestChecksumCalculation: 'WHEN_REQUIRED',
  responseChecksumValidation: 'WHEN_REQUIRED',
} as const;

/** The SDK takes its credentials, region and endpoint from the usual AWS variables. */
export function openBucket({ hostname: Bucket, pathname }: URL): Store {
  const folder = decodeURIComponent(pathname).replace(/^\/|\/$/g, '');
  const Prefix = folder && `${folder}/`;
  const ownEndpoint = Boolean(process.env.AWS_ENDPOINT_URL_S3 || process.env.AWS_ENDPOINT_URL);
  const client = new S3({
    ...(ownEndpoint && { ...OTHER_MAKERS, region: process.env.AWS_REGION || 'us-east-1' }),
    requestHandler: { connectionTimeout: CONNECT_TIMEOUT_MS, socketTimeout: SILENCE_TIMEOUT_MS },
  });
  return {
    put: async (name, Body) => void (await client.putObject({ Bucket, Key: Prefix + name, Body })),
    async get(name) {
      try {
        const { Body } = await client.getObject({ Bucket, Key: Prefix + name });
        return Buffer.from(await Body!.transformToByteArray());
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        throw error;
      }
    },
    delete: async (name) => void (await client.deleteObject({ Bucket, Key: Prefix + name })),
    async *list() {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix, Delimiter: '/' })) {
        for (const { Key, LastModified } of Contents)
          yield { name: Key!.slice(Prefix.length), modified: LastModified! };
      }
    },
  };
}
