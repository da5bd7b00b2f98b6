import { convert, documentsOf, extract, extractChunks } from '@pdfx/extract';
import { PdfxLoader } from '@pdfx/extract/langchain';
import { toMarkdown } from '@pdfx/extract/results';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { servicesAgreement } from '@pdfx/fixtures/agreement';
import { letterWith, pageWithClip, portfolioOf } from '@pdfx/fixtures/attachments';
import { endlessPdf } from '@pdfx/fixtures/endless';
import { describe, expect, test, vi } from 'vitest';

const agreement = await servicesAgreement();
const note = await textPdf([['The van leaves at nine.'], ['It returns before dark.']]);
const portfolio = await portfolioOf({ 'agreement.pdf': agreement, 'note.pdf': note });
const namesOf = ({ attachments }) => attachments.map(({ name, unread }) => [name, unread].join(' ').trim());
const written = async (pdf, options) => (await convert(pdf, options)).files.map(({ content }) => content);

describe('a portfolio', () => {
  test('gives each document as that document alone would be given', async () => {
    const result = await extract(portfolio, { pii: 'off' });
    const alone = [await extract(agreement, { pii: 'off' }), await extract(note, { pii: 'off' })];
    expect(result.attachments).toEqual([
      { name: 'agreement.pdf', document: alone[0] },
      { name: 'note.pdf', document: alone[1] },
    ]);
    expect(result.fullText).toBe([result.pages[0].text, ...alone.map(({ fullText }) => fullText)].join('\n\n'));
    expect(result).toMatchObject({ qualityRating: 'excellent', warnings: [] });
  });

  test('is written whole in every format', async () => {
    const [markdown] = await written(portfolio);
    expect(markdown).toMatch(
      /<!-- attachment note\.pdf -->\n\n<!-- page 1 -->\n\nThe van.*<!-- page 2 -->\n\nIt returns/s,
    );
    const stored = JSON.parse((await written(portfolio, { format: 'json' }))[0]);
    expect(stored).toEqual(await extract(portfolio));
    expect(toMarkdown(stored)).toBe(markdown);
    const [text] = await written(portfolio, { format: 'text' });
    expect(text.split('\f').slice(4)).toEqual([
      '[Attachment: note.pdf]\n\nThe van leaves at nine.\n',
      'It returns before dark.\n',
    ]);
    expect(await written(portfolio, { format: 'csv' })).toEqual(await written(agreement, { format: 'csv' }));
    expect((await convert(portfolio)).pages).toBe(6);
  });

  test('cites the document in each chunk, also of a document that it holds twice', async () => {
    const twice = await portfolioOf({ 'a.pdf': agreement, 'b.pdf': agreement });
    const chunks = await extractChunks(twice);
    expect(chunks.at(-1)).toMatchObject({ attachment: 'b.pdf', citation: 'b.pdf, Schedule 1 (p. 3)', pages: [3] });
    expect(new Set(chunks.map(({ id }) => id)).size).toBe(chunks.length);
    expect((await new PdfxLoader(twice).load()).at(-1).metadata.attachment).toBe('b.pdf');
  });

  test('loses only the documents that cannot be read, and says which', async () => {
    const locked = await makePdf((pdf) => pdf.text('The deposit is returned in May.'), { userPassword: 'sesame' });
    const mixed = await portfolioOf({ 'a.csv': Buffer.from('a,b'), 'b.pdf': locked, 'c.pdf': note });
    const result = await extract(mixed);
    expect(namesOf(result)).toEqual(['a.csv NOT_PDF', 'b.pdf PASSWORD_REQUIRED', 'c.pdf']);
    expect(result.warnings).toMatchObject(
      ['a.csv', 'b.pdf'].map((attachment) => ({ code: 'ATTACHMENT_UNREAD', attachment })),
    );
    expect(result.qualityRating).toBe('marginal');
    expect((await extract(mixed, { password: 'sesame' })).fullText).toContain('The deposit');
  });

  test("reports a page's warning under its document, and shares the pages among threads", async () => {
    const long = await textPdf(
      Array.from({ length: 50 }, (_, index) => [`The carrier brings lot ${index} to the yard.`]),
    );
    const pdf = await portfolioOf({ 'a.pdf': long, 'b.pdf': await endlessPdf(['Before the fault.', undefined]) });
    const result = await extract(pdf, { jobs: 2 });
    expect(result).toEqual(await extract(pdf, { jobs: 1 }));
    expect(result.warnings).toMatchObject([{ code: 'PAGE_LIMIT', attachment: 'b.pdf', page: 2 }]);
    expect(documentsOf(result).map(({ document }) => document.warnings.length)).toEqual([0, 0, 1]);
  });

  test('cannot write markup through a name', async () => {
    const [markdown] = await written(await portfolioOf({ 'C:\\mail\\a-->\n# b.pdf': note }));
    expect(markdown).toContain('<!-- attachment a--&gt; # b.pdf -->');
  });
});

describe('another attachment', async () => {
  const letter = await letterWith({ 'note.pdf': note });

  test.each([
    ['the file', letter],
    ['a page', await pageWithClip('note.pdf', note)],
  ])('of %s is named, and read on request', async (_, pdf) => {
    expect(await extract(pdf)).toMatchObject({
      attachments: [{ name: 'note.pdf', unread: 'NOT_REQUESTED' }],
      warnings: [{ code: 'ATTACHMENT_UNREAD', attachment: 'note.pdf' }],
      qualityRating: 'excellent',
    });
    expect(await extract(pdf, { attachments: true })).toMatchObject({
      fullText: expect.stringContaining('The van'),
      warnings: [],
    });
  });

  test('is named after the files that hold it', async () => {
    const nested = await portfolioOf({ 'inner.pdf': await portfolioOf({ 'letter.pdf': letter }) });
    const names = ['inner.pdf', 'inner.pdf/letter.pdf', 'inner.pdf/letter.pdf/note.pdf'];
    expect(namesOf(await extract(nested))).toEqual(names.with(2, `${names[2]} NOT_REQUESTED`));
    expect(namesOf(await extract(nested, { attachments: true }))).toEqual(names);
    expect(namesOf(await extract(nested, { attachments: false }))).toEqual(['inner.pdf NOT_REQUESTED']);
  });
});

describe('limits cover the whole', () => {
  test('of the pages', async () => {
    await expect(extract(portfolio, { maxPages: 5 })).rejects.toMatchObject({ code: 'TOO_MANY_PAGES' });
    expect((await extract(portfolio, { maxPages: 6 })).attachments).toHaveLength(2);
  });

  test('of the bytes, however well they are packed', async () => {
    const padded = Buffer.concat([note, Buffer.alloc(600_000, ' ')]);
    const nested = await portfolioOf({ 'a.pdf': padded, 'b.pdf': await portfolioOf({ 'c.pdf': padded }) });
    await expect(extract(nested, { maxBytes: 1_000_000 })).rejects.toMatchObject({ code: 'TOO_LARGE' });
    expect((await extract(nested, { maxBytes: 1_300_000 })).attachments).toHaveLength(3);
  });

  test('of the nesting', async () => {
    let pdf = note;
    for (let depth = 0; depth < 10; depth++) pdf = await portfolioOf({ a: pdf });
    expect(namesOf(await extract(pdf)).at(-1)).toBe('a/a/a/a/a/a/a/a/a LIMIT_EXCEEDED');
  });
});

describe('personal data', async () => {
  const form = await textPdf([['Employee name: Imogen Thackeray', 'IBAN: GB82 WEST 1234 5698 7654 32']]);
  const mention = await textPdf([['The keys were left with Thackeray, and with Mr Tobias Wren.']]);
  const files = {
    'imogen_thackeray-2026.pdf': form,
    'TobiasWren.pdf': mention,
    'to t.wren@quay.example': Buffer.from('x'),
    'Imogen%20Thackeray%2C%20copy.doc': Buffer.from('x'),
    'to%20t.wren%40quay.example': Buffer.from('x'),
  };
  const pdf = await portfolioOf(files);

  test.each(['json', 'markdown', 'text', 'chunks', 'html'])(
    'in one document goes from all, and from names, in %s',
    async (format) => {
      const { files, warnings } = await convert(pdf, { format });
      expect(files[0].content + JSON.stringify(warnings)).not.toMatch(/thackeray|imogen|wren|GB82/i);
    },
  );

  test('has one map', async () => {
    const onMap = vi.fn();
    const { fullText } = await extract(await portfolioOf({ 'a.pdf': form, 'b.pdf': form }), { onMap });
    expect(fullText.match(/\[PERSON_\d]/g)).toEqual(['[PERSON_1]', '[PERSON_1]']);
    expect(onMap).toHaveBeenCalledOnce();
  });

  test('in a record is redacted under auto, wherever the record stands', async () => {
    const record = await textPdf([['Medical Report', 'Mr Tobias Wren was seen on Monday and is fit for work.']]);
    expect((await extract(record)).pii.redacted).toBe(true);
    const long = await textPdf([Array(20).fill('The carrier shall bring each lot to the yard and unload it.')]);
    expect((await written(await portfolioOf({ 'a.pdf': long, 'b.pdf': record })))[0]).not.toContain('Wren');
    expect((await extract(portfolio, { pii: 'redact' })).attachments.map(({ name }) => name)).toEqual([
      'agreement.pdf',
      'note.pdf',
    ]);
  });
});
