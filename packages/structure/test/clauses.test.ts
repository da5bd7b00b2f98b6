import { describe, expect, test } from 'vitest';
import { detectStructure } from '../src/index.ts';
import { ARABIC, clausesOf, ENGLISH, FRENCH, flatten, pathsOf } from './samples.ts';

const duty = (label: string) => `${label} The tenant shall keep the garden tidy.`;
const duties = (labels: string) => labels.split('|').map(duty);

describe('paths', () => {
  test('an English contract has a tree for its body and one for its schedule, and none for its recitals', () => {
    const clauses = clausesOf(ENGLISH);
    expect(clauses.map(({ id }) => id).join(' ')).toBe(
      '1 2 2.1 2.2 2.2(a) 2.2(b) 2.2(b)(i) 2.2(b)(ii) 3 3.1 3.1(a) 3.1(b) 3.2 s1/1 s1/2',
    );
    expect(clauses.find(({ path }) => path === '3.2')).toMatchObject({ label: '3.2', page: 2, language: 'en' });
    expect(clauses.at(-1)).toMatchObject({ path: '2', schedule: 'SCHEDULE 1 - THE ORCHARD', page: 3 });
  });

  test('a French contract', () => {
    expect(clausesOf(FRENCH).map(({ id, heading }) => [id, heading])).toEqual([
      ['1', 'Définitions'],
      ['2', 'Livraison des ruches'],
      ['2.1', null],
      ['2.2', null],
      ['2.2(1)', null],
      ['2.2(2)', null],
      ['2bis', 'Prix'],
      ['3', null],
      ['s1/1', 'Loyer'],
    ]);
  });

  test('an Arabic contract', () => {
    const clauses = clausesOf(ARABIC);
    expect(clauses.map(({ path }) => path)).toEqual(['1', '2', '2(1)', '2(2)', '2(2)(أ)', '2(2)(ب)', '2(2)(ج)', '3']);
    expect(clauses[1]).toMatchObject({ label: 'المادة الثانية', heading: 'التسليم', language: 'ar' });
  });

  test.each([
    ['ARTICLE I|Section 1.01|Section 1.02|ARTICLE II|Section 2.01', '1 1.01 1.02 2 2.01'],
    ['ARTICLE I|Section 1.|Section 2.|ARTICLE II|Section 1.|Section 2.', '1 1(1) 1(2) 2 2(1) 2(2)'],
    ['SECTION ONE:|A.|B.|SECTION TWO:', '1 1(A) 1(B) 2'],
    ['§ 1|§ 2|§ 2A|§ 3', '1 2 2A 3'],
    ['I.|II.|III.', '1 2 3'],
    ['1.0|1.1|1.2|2.0|2.1', '1.0 1.1 1.2 2.0 2.1'],
    ['1.|1.A.|1.B.|2.|2.A.', '1 1.A 1.B 2 2.A'],
    ['PART 1|1.1|1.2|PART 2|2.1', '1 1.1 1.2 2 2.1'],
    ['1.|1.l|1.2', '1 1.1 1.2'],
    ['1.1|1.2|2.1|2.2', '1.1 1.2 2.1 2.2'],
    ['Article 217|Article 218|Article 218-1|Article 218-2|Article 219', '217 218 218-1 218-2 219'],
    ['Article L. 121-1|Article L. 121-2|Article L. 122-1', 'L121-1 L121-2 L122-1'],
    ['مادة (١١)|مادة (١٢)|مادة (١٢) مكرراً|مـادة )١٣(', '11 12 12bis 13'],
    ['المادة العشرون:|المادة الحادية والعشرون:|المادة الثانية والعشرون:', '20 21 22'],
    ['مادة ٢ -|مادة ٢ مكرراً -|مادة ٢ مكرراً (أ) -|مادة ٣ -', '2 2bis 2bis(أ) 3'],
    ['(المادة الأولى)|مادة (١) :|مادة (٢) :|مادة (٣) :|(المادة الثانية)', '1 2'],
    ['البند الحادي عشر:|البند الثاني عشر:', '11 12'],
  ])('%s', (labels, paths) => {
    expect(pathsOf(...duties(labels)).join(' ')).toBe(paths);
  });
});

describe('sequence', () => {
  const toH = '1.|(a)|(b)|(c)|(d)|(e)|(f)|(g)|(h)';

  test('(i) after (h) is a letter, unless (ii) follows', () => {
    expect(pathsOf(...duties(`${toH}|(i)|2.`)).slice(-2)).toEqual(['1(i)', '2']);
    expect(pathsOf(...duties(`${toH}|(i)|(ii)|(i)|(j)`)).slice(-4)).toEqual(['1(h)(i)', '1(h)(ii)', '1(i)', '1(j)']);
  });

  test('skipped, repeated and mistyped numbers stay as printed', () => {
    expect(pathsOf(...duties('1.|2.|4.|5.'))).toEqual(['1', '2', '4', '5']);
    expect(clausesOf(...duties('1.|1.1|1.2|1.2|1.3')).map(({ id }) => id)).toEqual(['1', '1.1', '1.2', '1.2~2', '1.3']);
    expect(clausesOf(...duties('1.|2.|2.1|7.2|2.3'))[1]!.children.map(({ path }) => path)).toEqual([
      '2.1',
      '7.2',
      '2.3',
    ]);
  });

  test('a number that OCR misread is the one that belongs there; in a text layer it is not', () => {
    const blocks = (confidence?: number) =>
      detectStructure(
        duties('Article 4.|Article 5.|Article 8.|Article 7.|Article ( ) :|Article 9.').join('\n\n'),
      ).blocks.map((block) => ({ ...block, confidence }));
    expect(detectStructure(blocks(80)).clauses.map(({ path }) => path)).toEqual(['4', '5', '6', '7', '8', '9']);
    expect(detectStructure(blocks()).clauses[2]!.path).toBe('8');
  });

  test('two guesses of OCR for one letter are that letter', () => {
    const { blocks } = detectStructure(duties('1.|(a)|(b)|(ec)|(d)').join('\n\n'));
    const letters = (confidence?: number) =>
      detectStructure(blocks.map((block) => ({ ...block, confidence }))).clauses[0]!.children.map(({ path }) => path);
    expect(letters(80)).toEqual(['1(a)', '1(b)', '1(c)', '1(d)']);
    expect(letters()).not.toContain('1(c)');
  });

  test.each([
    ['رالحاذة الثانية)', ['1', '2']],
    ['(الحالة الثانية)', ['1']],
  ])('a bracket that OCR took for a letter excuses two more wrong ones: %s', (second, paths) => {
    const text = ['(المادة الأولى)', second].map((label) => `${label}\n\nيجب أن يكون العقد مكتوباً.`).join('\n\n');
    const blocks = detectStructure(text).blocks.map((block) => ({ ...block, confidence: 80 }));
    expect(detectStructure(blocks).clauses.map(({ path }) => path)).toEqual(paths);
  });

  test('specks and a wrong letter do not hide a scanned label', () => {
    const labels = ['«المادة الأولى.)', '(المادة %الثافية)', '/ المادق الثالثة'];
    const { blocks } = detectStructure(labels.map((label) => `${label}\n\nيجب أن يكون العقد مكتوباً.`).join('\n\n'));
    const paths = (confidence?: number) =>
      detectStructure(blocks.map((block) => ({ ...block, confidence }))).clauses.map(({ path }) => path);
    expect(paths(80)).toEqual(['1', '2', '3']);
    expect(paths()).toEqual([]);
  });

  test('a long quotation of articles in another layout does not derail a code', () => {
    const own = (from: number) => Array.from({ length: 30 }, (_, index) => `Article ${from + index}\n\n${duty('')}`);
    const quoted = Array.from({ length: 7 }, (_, index) => duty(`Article ${700 + index} :`));
    const paths = pathsOf(...own(1), ...quoted, ...own(31));
    expect(paths).toEqual(Array.from({ length: 60 }, (_, index) => String(index + 1)));
  });

  test("a footnote's number that is stuck to an article's is left out", () => {
    expect(pathsOf(...duties('Article 60|Article 6112|Article 61-113|Article 62'))).toEqual(['60', '61', '61-1', '62']);
  });

  test('a law after its decree numbers its articles again', () => {
    const ids = clausesOf(...duties('Article 1|Article 2|Article 1|Article 2|Article 3')).map(({ id }) => id);
    expect(ids).toEqual(['1', '2', '1~2', '2~2', '3']);
  });

  test('articles that an amendment quotes are its text', () => {
    const [first, ...rest] = clausesOf(
      'Article 1. Two articles are replaced as follows:',
      ...duties('Article 140.|Article 152.|Article 2.'),
    );
    expect(first!.text).toContain('Article 152.');
    expect(rest.map(({ path }) => path)).toEqual(['2']);
  });
});

describe('what is no clause', () => {
  test('a cross-reference or an enumeration that happens to start a line', () => {
    const wrapped = `1. Rent. The tenant shall pay the rent on the days that are set out in Section
2. The landlord may ask for it in cash or by transfer, subject always to
Section 2 of this lease, and in doing so he may choose freely among these:
(a) his own account, (b) the account of his agent, or (c) any other one.

2. Days. The rent is due on the first day of each month of the calendar year.`;
    expect(clausesOf(wrapped).map(({ path, heading }) => [path, heading])).toEqual([
      ['1', 'Rent'],
      ['2', 'Days'],
    ]);
  });

  test.each([
    ['leaders', ' ........ 2'],
    ['page numbers', '      2'],
    ['nothing', ''],
  ])('a table of contents with %s', (_, tail) => {
    const titles = ['Article 1 Rent', 'Article 2 Repairs', 'Article 3 Notices'];
    const text = `${titles.map((title) => title + tail).join('\n')}\fLEASE\n\n${titles.map((title) => `${title}\n\n${duty('')}`).join('\n\n')}`;
    expect(clausesOf(text).map(({ path, page }) => [path, page])).toEqual([
      ['1', 2],
      ['2', 2],
      ['3', 2],
    ]);
  });

  test('numbered recitals, with or without operative words after them', () => {
    for (const link of ['Now, therefore, the parties agree as follows:', 'TERMS']) {
      const clauses = clausesOf('RECITALS', ...duties('1.|2.'), link, ...duties('1. Term.|2. Rent.|3. Keys.'));
      expect(clauses.map(({ path, heading }) => `${path} ${heading}`)).toEqual(['1 Term', '2 Rent', '3 Keys']);
    }
  });

  test('rows of figures, dates and addresses', () => {
    const rows = '1    400    410\n2    420    430';
    expect(pathsOf(duty('1.'), rows, '12 Mill Lane, Ely', '3 May 2024', duty('2.'))).toEqual(['1', '2']);
  });

  test('books, titles and chapters are headings above the articles', () => {
    const article = (number: string) => `Article ${number}\n\nLe bail est conclu par écrit.`;
    const { headings, clauses } = detectStructure(
      [
        'LIVRE PREMIER',
        'DES BAUX',
        'Chapitre I : Du loyer',
        'Section 1 : Du montant',
        article('premier'),
        article('2'),
        'Section 2 : Du paiement',
        article('3'),
      ].join('\n\n'),
    );
    expect(headings.map(({ text, level }) => [level, text])).toEqual([
      [1, 'LIVRE PREMIER DES BAUX'],
      [2, 'Chapitre I : Du loyer'],
      [3, 'Section 1 : Du montant'],
      [3, 'Section 2 : Du paiement'],
    ]);
    expect(clauses.map(({ path, text }) => [path, text])).toEqual(
      ['1', '2', '3'].map((path) => [path, 'Le bail est conclu par écrit.']),
    );
  });

  test('الفصل is an article where no other word numbers the articles', () => {
    const text = (label: string) => `${label}\n\nيجب أن يكون عقد الكراء مكتوباً.`;
    expect(pathsOf(text('الفصل 1'), text('الفصل 2'))).toEqual(['1', '2']);
    const { headings, clauses } = detectStructure(
      ['الفصل الأول', text('المادة 1'), text('المادة 2'), 'الفصل الثاني', text('المادة 3')].join('\n\n'),
    );
    expect([headings.length, clauses.length]).toEqual([2, 3]);
  });
});

describe('captions', () => {
  const headingsOf = (...paragraphs: string[]) => clausesOf(...paragraphs).map(({ heading }) => heading);

  test('run in, on their own line, under the label, or above it', () => {
    expect(headingsOf(duty('1. Use of U.S. Mail.'), duty('2. NOTICES:'), duty('3. KEYS'))).toEqual([
      'Use of U.S. Mail',
      'NOTICES',
      'KEYS',
    ]);
    expect(headingsOf('ARTICLE I', 'RENT', duty(''), 'ARTICLE II\nREPAIRS', duty(''))).toEqual(['RENT', 'REPAIRS']);
    expect(headingsOf('1. Terms', 'Garden', duty('1.1'), 'Late rent', duty('1.2'))).toEqual([
      'Terms',
      'Garden',
      'Late rent',
    ]);
  });

  test('in sentence case, when the siblings have them too', () => {
    expect(headingsOf(duty('1. Governing law.'), duty('2. Entire agreement.'))).toEqual([
      'Governing law',
      'Entire agreement',
    ]);
    expect(headingsOf(duty('1. No pets allowed.'), duty('2.'), duty('3.'))).toEqual([null, null, null]);
  });

  test('short items and defined terms are text', () => {
    expect(
      headingsOf('1. The tenant receives:', '(a) Two Keys;', '(b) One Garage Remote.', '2. "Flat" means the rooms.'),
    ).toEqual([null, null, null, null]);
  });
});

describe('text', () => {
  const textOf = (path: string) => clausesOf(ENGLISH).find((clause) => clause.path === path)!.text;

  test('what resumes after a list goes to the parent', () => {
    expect(textOf('2.2(b)(ii)')).toBe('any fungicide,');
    expect(textOf('2.2(b)')).toBe(
      'give two days of warning before it sprays:\nand shall pay for every Hive that is lost because it did not.',
    );
    expect(textOf('1')).toContain('"Orchard" means');
  });

  test('also without indents, but not after an item that is a whole clause', () => {
    const [parent] = clausesOf('1. The tenant shall:', '(a) mow; and', '(b) weed.', 'The landlord lends the tools.');
    expect(parent!.text).toBe('The tenant shall:\nThe landlord lends the tools.');
    const last = clausesOf('1. Garden', duty('1.1 Lawn.'), duty('1.2 Beds.'), 'The landlord lends the tools.').at(-1);
    expect(last!.text).toContain('lends the tools');
  });

  test.each([
    ['English', ENGLISH],
    ['French', FRENCH],
    ['Arabic', ARABIC],
  ])('from the first clause to the signatures, each word of the %s contract is in exactly one clause', (_, text) => {
    const { blocks, clauses, signatureBlocks } = detectStructure(text);
    const body = flatten(clauses).filter(({ schedule }) => !schedule);
    const end = blocks.findIndex((block) => signatureBlocks[0]?.text.startsWith(block.text));
    const words = (texts: string[]) =>
      texts
        .join(' ')
        .match(/[\p{L}\p{N}]+/gu)!
        .sort();
    const printed = blocks.slice(body[0]!.ranges[0]!.block, end < 0 ? undefined : end).map((block) => block.text);
    expect(words(body.flatMap(({ label, heading, text }) => [label, heading ?? '', text]))).toEqual(words(printed));
  });
});

describe('languages', () => {
  test('an interleaved bilingual contract has a tree for each language, with matching paths', () => {
    const pair = (english: string, arabic: string) => [duty(english), `${arabic} يلتزم المستأجر بالعناية بالحديقة.`];
    const clauses = clausesOf(
      ...pair('Article 1:', 'المادة ١:'),
      ...pair('1.1', '١-١'),
      ...pair('1.2', '١-٢'),
      ...pair('Article 2:', 'المادة ٢:'),
    );
    expect(clauses.map(({ id }) => id).join(' ')).toBe('en/1 en/1.1 en/1.2 en/2 ar/1 ar/1.1 ar/1.2 ar/2');
    expect(clauses[2]!.text).toBe(duty('').trim());
  });

  test('a user can add a language', () => {
    const languages = [
      {
        code: 'es',
        clauseWords: ['cláusula'],
        numbers: { primera: 1, segunda: 2 },
        minorWords: ['el', 'los', 'del'],
        definingVerbs: ['significa'],
      },
    ];
    const text =
      'CLÁUSULA PRIMERA. «Piso» significa el inmueble del dueño.\n\nClausula Segunda. El inquilino paga los gastos.';
    const { clauses, definitions } = detectStructure(text, { languages });
    expect(clauses.map(({ path, language }) => [path, language])).toEqual([
      ['1', 'es'],
      ['2', 'es'],
    ]);
    expect(definitions[0]!.term).toBe('Piso');
    expect(detectStructure(text).clauses).toEqual([]);
  });

  test('a faulty table is refused', () => {
    expect(() => detectStructure('', { languages: [{ code: 'es', clauseWords: 'cláusula' }] })).toThrow(
      /"clauseWords".*array of words/,
    );
  });
});
