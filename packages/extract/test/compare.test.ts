import { compareFiles, extract } from '@pdfx/extract';
import { comparisonToHtml, comparisonToMarkdown } from '@pdfx/extract/compare';
import { makePdf, textPdf } from '@pdfx/fixtures';
import { portfolioOf } from '@pdfx/fixtures/attachments';
import { scanPdf, scanSheet } from '@pdfx/fixtures/scan';
import { describe, expect, it } from 'vitest';

const editsOf = ({ changes }) => changes.flatMap(({ edits }) => edits.map(({ op, text }) => `${op} ${text}`));

it('finds nothing between two layouts with other pages and footers', async () => {
  const clauses = ['gate', 'roof', 'yard', 'well', 'barn', 'pond'].map(
    (thing, index) => `${index + 1}. The tenant shall keep the ${thing} in good repair, and shall paint it in May.`,
  );
  const printed = (perPage, footer) =>
    makePdf((pdf) => {
      for (let page = 0; page < clauses.length / perPage; page++) {
        pdf
          .addPage()
          .fontSize(11)
          .text(clauses.slice(page * perPage, (page + 1) * perPage).join('\n\n'), 72, 100);
        pdf.fontSize(8).text(`${footer} - Page ${page + 1}`, 72, pdf.page.height - 40, { lineBreak: false });
      }
    });
  expect((await compareFiles(await printed(2, 'Draft'), await printed(3, 'Final'))).comparison).toEqual({
    changes: [],
  });
});

it('finds what was altered in the scan of the signed copy, with its box', { timeout: 120_000 }, async () => {
  const lines = (days) => [
    'The tenant shall keep the house in good repair.',
    `The rent is due within ${days} days of each invoice.`,
  ];
  const sheet = scanSheet((pen) => pen.write(lines('ninety'), 40, 80));
  const { comparison } = await compareFiles({ text: lines('thirty').join(' ') }, await scanPdf(sheet), { lang: 'eng' });
  const sure = comparison.changes.flatMap(({ edits }) => edits.filter(({ doubtful }) => !doubtful));
  expect(sure).toMatchObject([{ text: 'thirty' }, { text: 'ninety', boxes: [{ page: 1 }] }]);
});

it('names the attachment that was not compared', async () => {
  const portfolio = await portfolioOf({ 'prices.xls': Buffer.from('x') });
  const { comparison } = await compareFiles({ text: 'The prices are attached.' }, portfolio);
  expect(comparisonToMarkdown(comparison)).toContain('Later version, prices.xls, ATTACHMENT_UNREAD');
});

it('cites each document that a portfolio gains by itself', async () => {
  const note = (thing) => textPdf([[`The tenant shall keep the ${thing} in good repair, and shall paint it in May.`]]);
  const gained = await portfolioOf({ 'a.pdf': await note('gate'), 'b.pdf': await note('roof') });
  const { comparison } = await compareFiles(await portfolioOf({}), gained);
  expect(comparison.changes.map(({ after }) => after.citation)).toEqual(['a.pdf, p. 1', 'b.pdf, p. 1']);
});

describe('redaction', () => {
  it('takes from both versions what only one gives away, or gives a reason for', async () => {
    const compared = await compareFiles(
      { text: 'The holder of X1234567 shall collect the keys.' },
      { text: 'The holder of passport X1234567 shall collect the keys.' },
    );
    expect(editsOf(compared.comparison)).toEqual(['insert passport']);
    expect(JSON.stringify(compared)).not.toContain('1234567');
  });

  it('warns that results which were redacted apart can hide a change', async () => {
    const stored = async (name) =>
      extract(await textPdf([[`The keys of the warehouse go to Mr ${name} on the first day of May.`]]), {
        pii: 'redact',
      });
    const { comparison } = await compareFiles(await stored('Okafor'), await stored('Brandvold'));
    expect(comparison.warnings.map(({ message }) => message).join()).toContain('can hide a change');
  });

  it('keeps the placeholders of a stored result that shares its map', async () => {
    const version = (name) => textPdf([[`The keys go to Mr Okafor, and the deeds of the warehouse go to Mr ${name}.`]]);
    const maps = [];
    const stored = await extract(await version('Brandvold'), { pii: 'redact', onMap: (map) => maps.push(map) });
    const { comparison } = await compareFiles(stored, await version('Lindqvist'), { pii: 'redact', map: maps[0] });
    expect(editsOf(comparison)).toEqual(['delete [PERSON_2]', 'insert [PERSON_3]']);
  });

  it("reaches a portfolio's documents and their names", async () => {
    const version = async (days) =>
      portfolioOf({
        'desk@quill.example.pdf': await textPdf([
          [`Write to desk@quill.example about the rent of the house within ${days} days.`],
        ]),
      });
    const compared = await compareFiles(await version(30), await version(60), { pii: 'redact' });
    expect(editsOf(compared.comparison)).toEqual(['delete 30', 'insert 60']);
    expect(compared.comparison.changes[0].after.citation).toMatch(/^\[EMAIL.*, p\. 1$/);
    expect(JSON.stringify(compared)).not.toContain('quill');
  });
});

it('writes a redline in which text stays text', async () => {
  const { comparison } = await compareFiles(
    { text: 'Pay the whole agreed sum by <b>May</b> at noon.' },
    { text: 'Pay the agreed sum by <script>June</script> at noon.' },
    { isolate: false },
  );
  const page = comparisonToHtml(comparison);
  expect(page).toContain('Pay the <del>whole</del> agreed sum');
  expect(page).toContain('<dt>Before:</dt><dd><bdi>p. 1</bdi></dd><dt>After:</dt>');
  expect(page + comparisonToMarkdown(comparison)).not.toMatch(/<script|<b>/);
});
