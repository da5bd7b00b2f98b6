import { form, rawPdf, show, stream, unicode } from '@pdfx/fixtures/raw';
import { describe, expect, test } from 'vitest';
import { codesOf, readInfo, readPage, readWords, wordsOf } from './read.ts';

const RECT = '/Rect [200 695 400 712]';
const annotated = (annotations, acroForm = '') =>
  rawPdf(show('Label'), {
    page: `/Annots [${annotations.map((entries) => `<<${RECT} ${entries}>>`).join(' ')}]`,
    catalog: `/AcroForm <</Fields [] ${acroForm}>>`,
    objects: { 10: form('BT /H 10 Tf 2 5 Td (1,200.00) Tj ET', '/BBox [0 0 200 17] /Resources 7 0 R') },
  });
const field = (entries, acroForm) => annotated([`/Subtype /Widget /T (fee) ${entries}`], acroForm);

describe('form fields', () => {
  test.each([
    ['its appearance', '/FT /Tx /V (1200) /AP <</N 10 0 R>>', ['1,200.00']],
    ['its value, when it has no appearance', '/FT /Tx /V (two words)', ['two', 'words']],
    ['its value, when it is a comb', '/FT /Tx /Ff 16777216 /V (AB12) /AP <</N 10 0 R>>', ['AB12']],
    ['the words of the chosen option', '/FT /Ch /V (m) /Opt [[(w) (Weekly)] [(m) (Monthly)]]', ['Monthly']],
    ['a tick', '/FT /Btn /V /Yes /AS /Yes', ['☒']],
    ['an empty box', '/FT /Btn /AS /Off', ['☐']],
    ['nothing of a password', '/FT /Tx /Ff 8192 /V (secret)', []],
    ['nothing when it is hidden', '/FT /Tx /F 2 /V (secret)', []],
  ])('a field shows %s', async (_, entries, words) => {
    const { spans } = await readPage(field(entries));
    expect(spans.slice(1).map(({ text }) => text)).toEqual(words);
    for (const span of spans.slice(1)) {
      expect(span.x0).toBeGreaterThanOrEqual(200);
      expect(Math.abs(span.baseline - spans[0].baseline)).toBeLessThan(3);
    }
  });

  test('a stale appearance gives way to the value', async () => {
    expect(await readWords(field('/FT /Tx /V (900) /AP <</N 10 0 R>>', '/NeedAppearances true'))).toEqual([
      'Label',
      '900',
    ]);
  });

  test('an Arabic value starts at the right', async () => {
    const [, first, second] = (await readPage(field(`/FT /Tx /V ${unicode('عقد بيع')}`))).spans;
    expect(first).toMatchObject({ text: 'عقد', visual: false, x1: 400 });
    expect(second.x1).toBeLessThan(first.x0);
  });

  test('are listed once each, by their full names', async () => {
    const radio = (state) => `/Subtype /Widget /AS /${state} /Parent <</FT /Btn /Ff 32768 /T (plan)>>`;
    const pdf = annotated([
      '/Subtype /Widget /T (name) /Parent <</T (buyer) /FT /Tx>> /V (Acme)',
      radio('Off'),
      radio('Gold'),
      radio('Off'),
    ]);
    expect((await readInfo(pdf)).formFields).toEqual([
      { name: 'buyer.name', value: 'Acme', page: 1 },
      { name: 'plan', value: 'Gold', page: 1 },
    ]);
  });

  test('a value under a redaction mark is nowhere', async () => {
    const pdf = annotated(['/Subtype /Widget /T (id) /FT /Tx /V (secret)', '/Subtype /Redact']);
    expect(JSON.stringify([await readPage(pdf), await readInfo(pdf)])).not.toContain('secret');
  });
});

test('notes and call-outs are comments, typed text is page text, and links keep their address', async () => {
  const page = await readPage(
    annotated([
      '/Subtype /Text /Contents (Is this\\r agreed?)',
      '/Subtype /Popup /Contents (Is this agreed?)',
      '/Subtype /FreeText /CL [0 0 9 9] /Contents (Too high)',
      '/Subtype /FreeText /Contents (Typed)',
      '/Subtype /Link /A <</S /URI /URI (https://example.org/terms)>>',
    ]),
  );
  expect(wordsOf(page)).toEqual(['Label', 'Typed']);
  expect(page.comments.map(({ text }) => text)).toEqual(['Is this agreed?', 'Too high']);
  expect(page.links).toEqual([{ x0: 200, y0: 80, x1: 400, y1: 97, url: 'https://example.org/terms' }]);
});

test('rich text is read where an annotation or a field has no plain text', async () => {
  const rich = (text) => `(<?xml version="1.0"?><body><p>${text}</p></body>)`;
  const page = await readPage(
    annotated([
      `/Subtype /FreeText /RC ${rich('<b>Paid</b> <i>in</i></p><p>full &amp; final')}`,
      `/Subtype /Text /RC ${rich('Check&#32;th<b>is</b>')}`,
      `/Subtype /Text /Contents (Plain) /RC ${rich('Styled')}`,
      `/Subtype /Widget /FT /Tx /RV ${rich('Acme')}`,
    ]),
  );
  expect(wordsOf(page)).toEqual(['Label', 'Paid', 'in', 'full', '&', 'final', 'Acme']);
  expect(page.comments.map(({ text }) => text)).toEqual(['Check this', 'Plain']);
});

test.each([
  ['white', ['/Subtype /FreeText /DA (/Helv 10 Tf 1 g) /Contents (note)'], 'HIDDEN_TEXT'],
  ['white by its style', ['/Subtype /FreeText /DS (font: 10pt; color:#FFFFFF) /Contents (note)'], 'HIDDEN_TEXT'],
  ['white as rich text', ['/Subtype /FreeText /RC (<p style="color:#ffffff">note</p>)'], 'HIDDEN_TEXT'],
  ['on a white background', ['/Subtype /FreeText /RC (<p style="background-color:#ffffff">note</p>)'], undefined],
  ['transparent', ['/Subtype /FreeText /CA 0 /Contents (note)'], 'HIDDEN_TEXT'],
  ['too small to see', ['/Subtype /FreeText /DA (/Helv 0.5 Tf) /Contents (note)'], 'HIDDEN_TEXT'],
  [
    'in the colour of its field',
    ['/Subtype /Widget /FT /Tx /V (note) /DA (1 0 0 rg) /MK <</BG [1 0 0]>>'],
    'HIDDEN_TEXT',
  ],
  ['under a later annotation', ['/Subtype /FreeText /Contents (note)', '/Subtype /Square /IC [1]'], 'COVERED_TEXT'],
  ['white on blue', ['/Subtype /FreeText /DA (/Helv 0 Tf 1 g) /C [0 0 1] /Contents (note)'], undefined],
])('text that has no appearance is judged like any other: %s', async (_, annotations, code) => {
  const page = await readPage(annotated(annotations));
  expect([wordsOf(page), codesOf(page)]).toEqual(code ? [['Label'], [code]] : [['Label', 'note'], []]);
});

describe('a caret', () => {
  const caret = '<</Subtype /Caret /Rect [104 695 112 703] /Contents (two weeks)>>';
  const read = (annotations) => readPage(rawPdf(show('in ten days'), { page: `/Annots [${annotations}]` }));

  test('at struck text gives the new words in its place', async () => {
    const { spans, comments } = await read(`<</Subtype /StrikeOut /Rect [90 697 108 709]>> ${caret}`);
    const inOrder = spans.sort((a, b) => a.x0 - b.x0).map(({ text, struck }) => (struck ? `-${text}` : text));
    expect([inOrder, comments]).toEqual([['in', '-ten', 'two', 'weeks', 'days'], []]);
  });

  test('alone is a comment', async () => {
    const page = await read(caret);
    expect([wordsOf(page), page.comments[0].text]).toEqual([['in', 'ten', 'days'], 'two weeks']);
  });
});

test("a stamp's text is tagged as a watermark", async () => {
  const { spans } = await readPage(annotated(['/Subtype /Stamp /AP <</N 10 0 R>>']));
  expect(spans[1]).toMatchObject({ text: '1,200.00', tag: { role: 'Watermark' } });
});

describe('about the file', () => {
  test('metadata comes from Info, then from XMP, with ISO dates', async () => {
    const xmp = `<x:xmpmeta><rdf:RDF><rdf:Description><dc:title>Old</dc:title><dc:creator><rdf:Seq><rdf:li>Acme</rdf:li></rdf:Seq></dc:creator>
      <xmp:ModifyDate>2026-04-02T10:30:00.5-04:00</xmp:ModifyDate></rdf:Description></rdf:RDF></x:xmpmeta>`;
    const pdf = rawPdf('', {
      trailer: `/Info <</Title ${unicode('Bail à ferme')} /CreationDate (D:20260301090000+01'00')>>`,
      catalog: '/Metadata 10 0 R',
      objects: { 10: stream('', xmp) },
    });
    expect((await readInfo(pdf)).metadata).toEqual({
      title: 'Bail à ferme',
      author: 'Acme',
      subject: null,
      keywords: null,
      created: '2026-03-01T08:00:00Z',
      modified: '2026-04-02T14:30:00Z',
      pages: 1,
      encrypted: false,
    });
  });

  test('a date that is none is null', async () => {
    expect(
      (await readInfo(rawPdf('', { trailer: '/Info <</CreationDate (D:20261399) /ModDate (soon)>>' }))).metadata,
    ).toMatchObject({ created: null, modified: null });
  });

  test('bookmarks have levels and pages, and a loop in them ends', async () => {
    const pdf = rawPdf('', {
      catalog: '/Outlines <</First 10 0 R>> /Names <</Dests <</Names [(fees) [3 0 R /Fit]]>>>>',
      objects: {
        10: '<</Title (Terms) /Dest [3 0 R /Fit] /First 11 0 R /Next 12 0 R>>',
        11: '<</Title (Fees) /A <</S /GoTo /D (fees)>>>>',
        12: '<</Title (Annex) /Next 10 0 R>>',
      },
    });
    expect((await readInfo(pdf)).bookmarks).toEqual([
      { title: 'Terms', level: 1, page: 1 },
      { title: 'Fees', level: 2, page: 1 },
      { title: 'Annex', level: 1, page: null },
    ]);
  });

  test('page labels follow their ranges', async () => {
    const pdf = rawPdf('', {
      catalog: '/PageLabels <</Nums [0 <</S /r>> 2 <</S /D /St 7 /P (A-)>> 3 <</S /A /St 27>>]>>',
      objects: { 2: '<</Type /Pages /Kids [3 0 R 3 0 R 3 0 R 3 0 R] /Count 4>>' },
    });
    expect((await readInfo(pdf)).pageLabels).toEqual(['i', 'ii', 'A-7', 'AA']);
  });
});
