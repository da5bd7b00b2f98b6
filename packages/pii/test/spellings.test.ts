import { expect, it } from 'vitest';
import { redact } from '../src/index.ts';
import { found } from './found.ts';

const CARD = '4111 1111 1111 1111';

it.each([
  [`Card ${CARD}, expiry date 09/29, CVV 737.`, ['09/29', '737']],
  [`Card: ${CARD}\nExp.: March 2029\nSecurity code: 7373`, ['March 2029', '7373']],
  [`Carte ${CARD}, expire fin 09/2029, cryptogramme visuel : 737`, ['09/2029', '737']],
  [`البطاقة ${CARD} تاريخ الانتهاء ٠٩/٢٩ رمز الأمان ٧٣٧`, ['٠٩/٢٩', '٧٣٧']],
  [`Pay with ${CARD} 09/29 737 today.`, ['09/29', '737']],
  [`Card ${CARD}. The lease expires 01/09/2029, and the offer expires 3 March 2029.`, []],
])('finds the details beside a card: %s', async (text, details) => {
  expect(await found(text)).toEqual([CARD, ...details].map((value) => `CARD ${value}`));
});

it('leaves an expiry date and a code that have no card', async () => {
  expect(await found('The permit expires 09/29. The security code 737 applies.')).toEqual([]);
});

it.each(['desk [at] quay [dot] org', 'front(dot)desk(at)quay.co.uk', 'desk {AT} quay dot org', 'desk@quay[.]org'])(
  'finds the address %s',
  async (address) => expect(await found(`Write to ${address} today.`)).toEqual([`EMAIL ${address}`]),
);

it('leaves a word that a quotation puts in brackets', async () => {
  expect(await found('It was "delivered [at] noon. Then it left" for the shop at quay.org.')).toEqual([]);
});

it('gives a name one number, also with its surname first', async () => {
  const first = await redact('Nom : LE GOFF Maëlle\nMme Maëlle Le Goff a signé. Maëlle accepte.');
  expect(first.text).toBe('Nom : [PERSON_1]\nMme [PERSON_1b] a signé. [PERSON_1c] accepte.');
  const { map } = await redact('Nom : LE GOFF Maëlle');
  expect((await redact('Mme Maëlle Le Goff', { map })).text).toBe('Mme [PERSON_1b]');
});

it('keeps two people apart whose names have the same words', async () => {
  expect((await redact('Mr Martin James met Mr James Martin.')).text).toBe('Mr [PERSON_1] met Mr [PERSON_2].');
});
