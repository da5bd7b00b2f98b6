import { expect, test } from 'vitest';
import { read } from './read.ts';

async function languagesOf(paragraphs) {
  const { blocks } = await read((pdf) => {
    for (const [index, text] of paragraphs.entries()) pdf.text(text, 72, 120 + index * 60, { width: 468 });
  });
  return blocks.map((block) => block.language);
}

const ENGLISH =
  'The tenant shall pay the rent on the first day of each month and shall keep the premises in good repair.';
const FRENCH =
  'Le locataire doit payer le loyer au début du mois et maintenir les locaux dans un bon état pour la durée du bail.';
const SPANISH =
  'El arrendatario pagará la renta el primer día de cada mes y mantendrá el local en buen estado durante todo el plazo del contrato, salvo que las partes acuerden otra cosa por escrito.';
const DANISH =
  'Lejeren skal betale huslejen den første dag i hver måned og holde lokalerne i god stand i hele lejeperioden, medmindre parterne skriftligt har aftalt noget andet med hinanden.';

test('interleaved English and French are told apart block by block, headings too', async () => {
  expect(await languagesOf(['Rent', 'Loyer', ENGLISH, FRENCH])).toEqual(['en', 'fr', 'en', 'fr']);
});

test('a short block takes the language of the text that it heads', async () => {
  expect(await languagesOf([ENGLISH, 'Article 2', FRENCH, '12 000'])).toEqual(['en', 'fr', 'fr', 'fr']);
});

test('a French name does not make an English page bilingual', async () => {
  expect(await languagesOf([ENGLISH, 'Banque du Nord et Cie', ENGLISH])).toEqual(['en', 'en', 'en']);
});

test.each([
  ['es', SPANISH],
  ['da', DANISH],
])('another language is named as what it is: %s', async (language, text) => {
  expect(await languagesOf([text])).toEqual([language]);
  expect(await languagesOf([ENGLISH, text])).toEqual(['en', language]);
});

test('figures alone have no language', async () => {
  expect(await languagesOf(['12 400 - 13 900'])).toEqual(['und']);
});
