import { readFileSync } from 'node:fs';
import { extract, extractChunks } from '@pdfx/extract';
import { textPdf } from '@pdfx/fixtures';
import { expect, test } from 'vitest';
import { folderWith, pdfx } from './run.ts';

const SPANISH = readFileSync(new URL('../../../docs/examples/spanish.json', import.meta.url), 'utf8');
const languages = [JSON.parse(SPANISH)];

const lease = await textPdf([
  [
    'Este contrato se celebra entre una sociedad de apicultores (en adelante, el "Apicultor") y los dueños del huerto.',
    'CLÁUSULA PRIMERA. Objeto',
    'El Apicultor deberá colocar cuarenta colmenas en el huerto antes de que se abran las primeras flores del año.',
    'CLÁUSULA SEGUNDA. Precio',
    'Los dueños pagarán por cada una de las colmenas de la Cláusula 1 el precio que se indica en el Anexo 1.',
    'Firma: ______________',
    'Nombre: ______________',
  ],
  [
    'ANEXO 1',
    'Cuadro 1. Precios por colmena',
    'El precio es de dos euros por cada día que la colmena pase en el huerto.',
  ],
]);

test.each([{ isolate: true }, { isolate: false }])('extract reads an added language: %j', async (threads) => {
  const { structure } = await extract(lease, { pii: 'off', languages, ...threads });
  expect(structure.clauses.map(({ path, heading }) => [path, heading])).toEqual([
    ['1', 'Objeto'],
    ['2', 'Precio'],
  ]);
  expect(structure.schedules).toMatchObject([{ page: 2 }]);
  expect(structure.definitions).toMatchObject([{ term: 'Apicultor' }]);
  expect(structure.references).toMatchObject([{ target: '1' }, { text: 'Anexo 1', resolved: true }]);
  expect(structure.signatureBlocks).toHaveLength(1);
});

test('layout reads it too', async () => {
  const { blocks } = await extract(lease, { pii: 'off', languages });
  expect(blocks.find(({ text }) => text.startsWith('ANEXO 1'))).toMatchObject({ kind: 'heading', language: 'es' });
});

test('without it, the same file has no clauses', async () => {
  expect((await extract(lease, { pii: 'off' })).structure.clauses).toEqual([]);
});

test('chunks are cited in it', async () => {
  const chunks = await extractChunks(lease, { pii: 'off', languages, maxTokens: 48 });
  expect(chunks.map(({ citation }) => citation)).toContain('Cláusula 2 (pág. 1)');
});

test('a table that could not cross threads is refused by name', async () => {
  await expect(extract(lease, { languages: [{ code: 'es', verbs: [() => 'es'] }] })).rejects.toMatchObject({
    code: 'INVALID_OPTIONS',
    message: expect.stringContaining('"verbs" of the language "es" must be an array of words'),
  });
});

test.each([
  ['one table', SPANISH],
  ['a list, with decomposed accents', `[${SPANISH.normalize('NFD')}]`],
  ['UTF-16', Buffer.from(`\ufeff${SPANISH}`, 'utf16le')],
])('--languages takes %s', async (_, content) => {
  const folder = folderWith({ 'lease.pdf': lease, 'es.json': content });
  const flags = ['--languages', 'es.json', '--format', 'chunks', '--max-tokens', '48', '--pii', 'off'];
  expect((await pdfx(folder, ['lease.pdf', ...flags])).stdout).toContain('"Cláusula 2 (pág. 1)"');
});

test.each([
  ['missing.json', 'missing.json cannot be read'],
  ['latin.json', 'latin.json is not JSON in UTF-8'],
  ['typo.json', 'typo.json: "clauseWord" of the language "es" is not known'],
])('--languages %s is a usage error', async (name, message) => {
  const folder = folderWith({
    'lease.pdf': lease,
    'latin.json': Buffer.from(SPANISH, 'latin1'),
    'typo.json': SPANISH.replace('clauseWords', 'clauseWord'),
  });
  const { status, stderr } = await pdfx(folder, ['lease.pdf', '--languages', name]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('redact reads its labels', async () => {
  const folder = folderWith({ 'es.json': SPANISH });
  const { stdout } = await pdfx(folder, ['redact', '-', '--languages', 'es.json'], { input: 'Con cédula 44109281.' });
  expect(stdout).toBe('Con cédula [NATIONAL_ID_1].');
});
