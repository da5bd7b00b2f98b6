import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decideOcr, emptyGeometry } from '../src/internal.ts';

const ENGLISH =
  'The carrier shall load the goods at the warehouse named in the order and deliver them within seven working days. ' +
  'Where a delay is caused by weather, strikes or customs, the period grows by the length of that delay, provided that ' +
  'the shipper receives written notice before noon on the following business day.';
const ARABIC =
  'يلتزم الناقل بتحميل البضاعة من المستودع المحدد في الطلب وتسليمها خلال سبعة أيام عمل وإذا وقع التأخير بسبب الطقس ' +
  'أو الإضراب أو الجمارك امتدت المدة بقدر ذلك التأخير بشرط أن يتسلم الشاحن إخطارا مكتوبا قبل ظهر يوم العمل التالي ' +
  'ويتحمل المرسل إليه رسوم التخزين عن كل يوم يمضي بعد وصول الشحنة دون أن يطلب تسليمها من مكتب الشركة في الميناء';

/** Sets text as a text layer gives it: a span for each word, or for each right-to-left glyph. */
function set(text, { font = 'Body', top = 200, size = 10, monospace = false } = {}) {
  const style = { font, size, angle: 0, monospace };
  let offset = 0;
  return text.split(' ').flatMap((word) => {
    offset++;
    const pieces = /\p{Script=Arabic}/u.test(word) ? [...word] : [word];
    return pieces.map((piece, index) => {
      const [x0, y0] = [80 + (offset % 80) * 5, top + Math.floor(offset / 80) * 12];
      offset += piece.length;
      return {
        text: piece,
        x0,
        y0,
        x1: x0 + 5 * piece.length,
        y1: y0 + 10,
        style,
        spaceAfter: index === pieces.length - 1,
      };
    });
  });
}

const decide = (content, [width, height] = [600, 800]) =>
  decideOcr({ ...emptyGeometry(1, width, height), ...content }, 50);
const image = (x1, y1, dpi = 300) => ({ x0: 0, y0: 0, x1, y1, dpi });
const shift = (text, by) => text.replace(/\S/g, (each) => String.fromCharCode(each.charCodeAt(0) + by));

describe('good text', () => {
  it.each([
    ['English', ENGLISH],
    ['Arabic', ARABIC],
    [
      'Polish',
      'Przewoźnik zobowiązuje się załadować przesyłkę w magazynie wskazanym przez nadawcę oraz dostarczyć ją szybko, chyba że przeszkodzą warunki pogodowe',
    ],
    [
      'Finnish',
      'Kuljetusyhtiö lastaa tavarat tilauksessa nimetyssä varastossa ja toimittaa ne seitsemän työpäivän kuluessa päätöksestä',
    ],
    ['Russian', 'Перевозчик обязан погрузить товар на складе и доставить его в течение семи рабочих дней'],
    ['Chinese', '承运人应当在订单指定的仓库装货并在七个工作日内交付'.repeat(3)],
    [
      'Persian',
      'شرکت باربری باید کالا را از انباری که در سفارش آمده بارگیری کند و آن را ظرف هفت روز کاری به گیرنده بسپارد مگر آنکه هوای بد یا گمرک پیش از آن مانع شود',
    ],
    [
      'code',
      'for (let idx=0;idx<rows.length;idx++) { const key=rows[idx]?.id; if (!seen.has(key)&&key!==null) total+=price*qty; } return {total,count};',
    ],
    ['figures', '$1,200.50 (12%) 3.75% <0.001 +4.5% €9,300 '.repeat(9)],
    ['serial numbers', Array.from({ length: 40 }, (_, n) => `KQ${n}XZ-W${n * 7}JQV`).join(' ')],
    [
      'codes of one length',
      Array.from({ length: 30 }, (_, n) => 'QXZJKWVBQZKXJWGFZQ'.slice(n % 12, (n % 12) + 5) + 'XKQ'[n % 3]).join(' '),
    ],
    ['crosses in the place of names', Array.from({ length: 40 }, (_, n) => `${'X'.repeat(4 + n)}, to`).join(' ')],
    ['a repeated unit', 'kWh/m² 40 PBXQ 17 '.repeat(40)],
  ])('is not OCRed: %s', (_, text) => {
    expect(decide({ spans: set(text) })).toMatchObject({ needsOcr: false, reason: 'good-text' });
  });

  it('may have unmapped bullets and formula symbols', () => {
    const symbols = set('\ufffd \uf0b7 '.repeat(30), { font: 'Symbol' });
    expect(decide({ spans: [...set(ENGLISH), ...symbols] }).needsOcr).toBe(false);
  });
});

describe('a text layer that is not language', () => {
  it.each([
    ['no map', ENGLISH.replace(/\S/g, '\ufffd')],
    ['private-use codes', shift(ENGLISH, 0xf000)],
    ['glyph numbers for letters', shift(ENGLISH.replace(/[.,]/g, ''), -29)],
    ['Arabic in a Latin code page', shift(ARABIC, 0xc1 - 0x621)],
    ['Arabic letters swapped for letters', shift(ARABIC, 3)],
  ])('is garbled, and none of it is kept: %s', (_, text) => {
    expect(decide({ spans: set(text) })).toEqual({ needsOcr: true, reason: 'garbled-text', trusted: [], readable: [] });
  });

  it('is found under nearly any shuffle of the alphabet', () => {
    const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];
    const shuffles = fc.sample(fc.shuffledSubarray(alphabet, { minLength: 26 }), { seed: 1, numRuns: 100 });
    const swap = (letters) => ENGLISH.toLowerCase().replace(/[a-z]/g, (each) => letters[alphabet.indexOf(each)]);
    expect(shuffles.filter((letters) => decide({ spans: set(swap(letters)) }).needsOcr).length).toBeGreaterThanOrEqual(
      90,
    );
  });

  it('is still readable when only one Arabic letter is wrong', () => {
    const spans = set(ARABIC.replaceAll('و', '\u0655'));
    expect(decide({ spans })).toMatchObject({ reason: 'garbled-text', trusted: [], readable: spans });
  });

  it('casts doubt on the other Arabic fonts of its page, but not on the Latin ones', () => {
    const latin = set(ENGLISH, { font: 'Latin' });
    const spans = [...latin, ...set(ARABIC, { font: 'Heading' }), ...set(shift(ARABIC, 3))];
    expect(decide({ spans }).trusted).toEqual(latin);
  });

  it('does not spoil the text of a good font beside it', () => {
    const good = set(ENGLISH, { font: 'Good' });
    const spans = [...good, ...set(ENGLISH.replace(/\S/g, '\ufffd'), { top: 400 })];
    expect(decide({ spans })).toMatchObject({ reason: 'garbled-text', trusted: good, readable: good });
  });
});

describe('ink without text', () => {
  const stamp = set('Case 12 Document 4 filed with the clerk of the district court on Monday, page 1', { top: 20 });
  const paths = (count, place) => Array.from({ length: count }, (_, n) => place(n));
  const letter = (n) => ({ x0: 7 * n, y0: 100, x1: 7 * n + 4 + (n % 3), y1: 108 });
  const marker = (n) => ({ x0: 5 * n, y0: 100, x1: 5 * n + 4, y1: 104 });

  it.each([
    ['blank', 'an empty page', {}],
    ['blank', 'a frame alone', { drawings: [{ x0: 9, y0: 9, x1: 590, y1: 790 }] }],
    ['good-text', 'a signature page', { spans: set('Signed: Ada Quill'), images: [image(150, 50)] }],
    ['good-text', 'a figure with its caption', { spans: set(ENGLISH.slice(0, 90)), images: [image(600, 400)] }],
    ['good-text', 'a scatter plot', { spans: set(ENGLISH.slice(0, 90)), drawings: paths(110, marker) }],
    ['searchable-scan', 'a scan with its text', { spans: set(ENGLISH), images: [image(600, 800)], scanLayer: true }],
    ['sparse-text', 'a scan', { images: [image(600, 800)] }],
    ['scan-under-text', 'a stamped scan', { spans: stamp, images: [image(600, 800, 100)] }],
    ['outlined-text', 'outlined letters', { spans: stamp, drawings: paths(80, letter) }],
  ])('gives %s for %s', (reason, _, content) => {
    expect(decide(content).reason).toBe(reason);
  });

  it('leaves a slide with a background picture alone', () => {
    const slide = { spans: set(ENGLISH.slice(0, 110), { size: 24 }), images: [image(800, 450, 170)] };
    expect(decide(slide, [800, 450]).reason).toBe('good-text');
  });
});

describe('words that signs join', () => {
  const words = ENGLISH.toLowerCase().match(/[a-z]{4,}/g);
  const joined = (write) => words.map((word, at) => write(word, words.at(at - 1))).join(' ');
  const reasonOf = (text, monospace) => decide({ spans: set(text, { monospace }) }).reason;

  it('are sound as a program or as paths', () => {
    expect(
      reasonOf(
        joined((a, b) => `\\${a}{#1}{\\@${b}}{#2}%`),
        true,
      ),
    ).toBe('good-text');
    expect(
      reasonOf(
        joined((a, b) => `C:\\x\\${a}\\v\\_${b}\\~q`),
        false,
      ),
    ).toBe('good-text');
  });

  it('are sound as a list of addresses', () => {
    const addresses = Array.from({ length: 30 }, (_, at) => `Write to desk${at}x7@quill.example.`);
    expect(reasonOf(addresses.join(' '), false)).toBe('good-text');
  });

  it.each([-29, -3, 1, 3, 13, 29])('are not what a map that is off by %i leaves of typewriting', (by) => {
    expect(reasonOf(shift(ENGLISH.repeat(2), by), true)).toBe('garbled-text');
  });
});
