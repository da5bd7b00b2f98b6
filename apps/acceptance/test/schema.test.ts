import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from '@pdfx/extract';
import { Ajv } from 'ajv';
import { createGenerator } from 'ts-json-schema-generator';
import { expect, test } from 'vitest';
import { CONTRACT, ROOT } from './repository.ts';

const SCHEMA = join(ROOT, 'packages/core/result.schema.json');

test('the published schema is the one that the types give (vitest --update writes it)', async () => {
  const types = { path: join(ROOT, 'packages/core/dist/index.d.mts'), skipTypeCheck: true };
  const schema = createGenerator({ ...types, expose: 'all' }).createSchema('Result');
  // The generator names a generic type after its place in the build.
  const written = JSON.stringify(schema, null, 2).replace(/(?:<|%3C)interface-[\d-]+(?:>|%3E)/g, '');
  await expect(`${written}\n`).toMatchFileSnapshot(SCHEMA);
});

test.each([{ pii: 'redact' }, { ocr: 'force', pages: '3' }])(
  'a real result with %o follows the schema',
  async (options) => {
    const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(readFileSync(SCHEMA, 'utf8')));
    const result = JSON.parse(JSON.stringify(await extract(CONTRACT, options)));
    validate(result);
    expect(validate.errors).toBeNull();
    expect(validate({ ...result, qualityRating: 'fine' })).toBe(false);
  },
);
