import { buffer } from 'node:stream/consumers';
import { serve } from '@pdfx/fixtures/loopback';

/** As much of S3 as a job needs: put, get and delete, by path. Like some makers' stores, it knows no checksum header. */
export async function serveBucket() {
  const objects = new Map();
  const settings = { readOnly: false };
  const server = await serve(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://bucket');
    if (searchParams.has('list-type')) return response.end('<ListBucketResult></ListBucketResult>');
    if (Object.keys(request.headers).some((name) => name.includes('checksum'))) response.writeHead(400);
    else if (settings.readOnly && request.method !== 'GET') response.writeHead(403);
    else if (request.method === 'PUT') objects.set(pathname, await buffer(request));
    else if (request.method === 'DELETE') objects.delete(pathname);
    else if (objects.has(pathname)) response.write(objects.get(pathname));
    else response.writeHead(404).write('<Error><Code>NoSuchKey</Code></Error>');
    response.end();
  });
  return { ...server, objects, settings };
}
