import { describe, expect, it } from 'vitest';
import { readModel } from '../src/engine/models.ts';
import { readInTwoSteps } from '../src/engine/second-opinion.ts';
import { blank } from '../src/image/grey.ts';
import { decodeWords } from '../src/network/decode.ts';
import { createDictionary } from '../src/network/dictionary.ts';
import { parseModel } from '../src/network/traineddata.ts';

const CHARACTERS = ['', ' ', ...'alwf{('];
const oddsOf = (step) =>
  Float32Array.from(CHARACTERS, (each) => Math.log((typeof step === 'string' ? { [step]: 1 } : step)[each] ?? 1e-9));
const decode = (steps, characters = CHARACTERS) =>
  decodeWords(steps.map(oddsOf), { characters, isWord: (word) => ['law', 'all'].includes(word) });
const textsOf = (words) => words.map(({ text }) => text);

it('writes a letter once unless a blank parts its repeats', () => {
  expect(decode(['a', 'a', 'l', '', 'l', ' ', ' ', 'l', 'l', 'a', 'w'])).toEqual([
    { text: 'all', x0: 0, x1: 15, confidence: 95 },
    { text: 'law', x0: 21, x1: 33, confidence: 95 },
  ]);
});

it('lets the dictionary settle a doubtful letter, but not a clear one', () => {
  const [[doubtful], [clear]] = [0.7, 0.99].map((f) => decode([{ f, l: 1 - f }, 'a', 'w']));
  expect([doubtful.text, clear.text]).toEqual(['law', 'faw']);
  expect(Math.max(doubtful.confidence, clear.confidence)).toBeLessThan(90);
});

it('prefers a round bracket to a brace', () => {
  expect(textsOf(decode([{ '{': 0.7, '(': 0.3 }, 'l', 'a', 'w']))).toEqual(['(law']);
});

it('writes only the characters that are allowed', () => {
  expect(textsOf(decode([{ f: 0.99, w: 0.01 }, 'a'], CHARACTERS.with(5, undefined)))).toEqual(['wa']);
});

it.each([
  ['eng', ['lessee', 'Indemnify', 'NOTICE'], ['lesse3', 'indemnif', 'nOtice']],
  ['fra', ['échéance'], ['échéan']],
  ['ara', ['المحكمة'], ['ةمكحملا']],
])('finds words in the dictionary of %s', (language, known, unknown) => {
  expect([...known, ...unknown].filter(createDictionary(parseModel(readModel(language)).words))).toEqual(known);
});

describe('a second opinion', () => {
  const wordsOf = (line) =>
    line.split(' ').map((text, index) => ({
      text,
      x0: 70 * index,
      x1: 70 * index + 67,
      confidence: 95 - 30 * (text.split('?').length - 1),
    }));
  function read(first, places, ...seconds) {
    const seen = [];
    const second = ({ width }) => wordsOf(seconds[seen.push(Math.round(width / 70)) - 1]);
    return [textsOf(readInTwoSteps(blank(70 * places, 36), () => wordsOf(first), second)).join(' '), seen];
  }

  it('is asked of doubtful words with their neighbours, and taken where it is surer', () => {
    expect(read('rent is du? on day of clause 1?', 8, 'x due x', 'x ??')).toEqual([
      'rent is due on day of clause 1?',
      [3, 2],
    ]);
  });

  it('is weighed word by word', () => {
    expect(read('re?? i? du??', 3, 'rent ?? due')).toEqual(['rent i? due', [3]]);
  });

  it('reads the whole line when the first passed over ink', () => {
    expect(read('rent is', 3, 'rent is due')).toEqual(['rent is due', [3]]);
  });
});

it('gives no word, and no failure, for a long run of characters that are not allowed', () => {
  const steps = Array.from({ length: 40 }, () => Float32Array.of(0, 0, 60));
  expect(decodeWords(steps, { characters: ['', 'a', undefined], isWord: () => true })).toEqual([]);
});
