import { json } from 'node:stream/consumers';
import { FakeEmbeddings } from '@langchain/core/utils/testing';
import { QdrantVectorStore } from '@langchain/qdrant';
import { PdfxLoader } from '@pdfx/extract/langchain';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { serve } from '@pdfx/fixtures/loopback';
import { ChromaClient } from 'chromadb';
import { validate as isUuid } from 'uuid';
import { expect, onTestFinished, test } from 'vitest';

const documents = await new PdfxLoader(await servicesAgreement()).load();

/** Gives every request the same answer, and keeps the bodies that it is sent. */
async function serveStore(answer) {
  const bodies = [];
  const { url, close } = await serve(async (request, response) => {
    if (request.method !== 'GET') bodies.push(await json(request));
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answer));
  });
  onTestFinished(close);
  return { url: new URL(url), bodies };
}

test("Chroma's client takes the documents, as it would not with an empty list", async () => {
  const place = { tenant: 'default_tenant', database: 'default_database', databases: ['default_database'] };
  const { url, bodies } = await serveStore({
    ...place,
    id: 'c',
    name: 'leases',
    configuration_json: {},
    max_batch_size: 99,
  });
  const client = new ChromaClient({ host: url.hostname, port: Number(url.port) });
  const embeddingFunction = { generate: async (texts) => texts.map(() => [1, 0]) };
  const collection = await client.getCollection({ name: 'leases', embeddingFunction });
  const upsert = (more) =>
    collection.upsert({
      ids: documents.map(({ id }) => id),
      documents: documents.map(({ pageContent }) => pageContent),
      metadatas: documents.map(({ metadata }) => ({ ...more, ...metadata })),
    });
  await upsert({});
  expect(bodies[0].metadatas).toHaveLength(documents.length);
  expect(bodies[0].metadatas.flatMap(Object.values)).not.toContain(null);
  await expect(upsert({ terms: [] })).rejects.toThrow('non-empty');
});

// Qdrant's client leaves the check of ids to its server.
test("Qdrant's client sends a distinct UUID for each document", async () => {
  const { url, bodies } = await serveStore({ version: '1.15.0', result: { collections: [{ name: 'leases' }] } });
  const store = new QdrantVectorStore(new FakeEmbeddings(), { url: url.origin, collectionName: 'leases' });
  await store.addDocuments(documents);
  const ids = bodies[0].points.map(({ id }) => id);
  expect([...new Set(ids.filter(isUuid))]).toEqual(documents.map(({ id }) => id));
});
