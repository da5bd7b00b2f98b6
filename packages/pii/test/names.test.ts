import { describe, expect, it } from 'vitest';
import { redact } from '../src/index.ts';
import { found } from './found.ts';

/** The text without its marks, and the people between them. */
function unmarked(marked) {
  return [marked.replace(/[⟦⟧]/g, ''), [...marked.matchAll(/⟦(.*?)⟧/gs)].map(([, name]) => `PERSON ${name}`)];
}

const finds = (cases) =>
  it.each(cases)('%s', async (marked) => {
    const [text, people] = unmarked(marked);
    expect(await found(text)).toEqual(people);
  });

const CONTRACT = `Oxbow Trading Ltd ("Seller") shall sell the goods ("Goods") to the buyer ("Buyer"), who shall pay.\n`;

describe('people without a title', () => {
  finds([
    'That winter my stepdaughter ⟦Maribel⟧ moved in with her uncle ⟦Osric⟧.',
    'It seems that ⟦Dunleavy⟧ testified first, and ⟦Achebe⟧ shouted at him.',
    'The keys were with ⟦IFEOMA BRANNIGAN⟧ all week.',
    'Witness: ⟦HALVORSEN, Annika⟧',
    'The plan was drawn by ⟦T. K. Raghunathan⟧ in 2011.',
    'Mr ⟦John Harding Price⟧ sold the boat.',
    'Appellant-⟦Devinder Grewal⟧ filed the suit.',
    'Hier, ma nièce ⟦Capucine⟧ a croisé ⟦Ouedraogo⟧ devant la mairie.',
    'Le bail est signé par ⟦LE CORRE Gwenaël⟧ et par la SARL Marchand Bois.',
    'حضر ⟦فهد بن سليمان بن عبد العزيز الدخيل⟧ أمام المحكمة.',
    'سلمت المفتاح ل⟦سميرة⟧ ثم خرجت مع ⟦طلال⟧ و⟦هيثم⟧.',
  ]);
});

describe('what only looks like a person', () => {
  finds([
    'See Okonjo v Fairweather [2011] EWCA Civ 310. In Okonjo the court held otherwise.',
    'That follows from Hargreaves v. Delgado, 301 F.3d 14 (2d Cir. 2002).',
    'The Wexler-Dunn Act applies, and a Norwich Pharmacal order was refused.',
    'The Thai office closes for Eid Al-Fitr, and the blockchain record is prima facie proof.',
    'Copies go to Marsh, Oakes & Vance and to Helen Archer Designs Ltd.',
    'The registrant is not the owner of the Mark, and reports each ICT-related incident.',
    'Team\tGrade\tStart\nSales\tSenior\t2019',
    'Die Zahlung der Miete erfolgt nach Eingang der Rechnung beim Vermieter.',
    'La loi Carrez impose de mesurer le bien avant la Toussaint.',
    'يعاقب المخالف بغرامة قدرها خمسون ألف درهم.',
    'نقل المصاب إلى مستشفى الملك فهد في جدة.',
  ]);
});

describe('the rest of the document', () => {
  finds([
    'Mrs ⟦Edith Crow⟧ owns the field. A crow sat on the gate. Later ⟦Crow⟧ sold it.',
    'The heading reads ⟦Imogen Thackeray⟧ v Oxbow Trading Ltd, and Ms ⟦Thackeray⟧ appeared in person.',
    'Mme ⟦Thi Mai Lan⟧ a signé en l’an 2020, et le bail est dans le dossier.',
    'حضر السيد ⟦محمود علي⟧ ووافق على الصلح. ثم اطلع ⟦محمود⟧ على المحضر.',
    `${CONTRACT.repeat(60)}Name: ⟦Ysolde Quenneville⟧\nTitle: Company Secretary`,
    `${CONTRACT}Oxbow shall deliver on time. Notices go to ⟦Petra Lindgren⟧, and ⟦Lindgren⟧ shall answer.`,
  ]);

  it('leaves a word that is on every line and is never introduced', async () => {
    expect(await found('Orders are sent to Zorvanta by post. '.repeat(8))).toEqual([]);
    expect(await found(`Ms Ilse Zorvanta spoke. ${'Orders are sent to Zorvanta by post. '.repeat(8)}`)).toHaveLength(9);
  });

  it('gives the words of a name the number of the name', async () => {
    const { text } = await redact('My landlord, Tobiah Crane, rang. Crane said that Tobiah was his real name.');
    expect(text).toBe('My landlord, [PERSON_1], rang. [PERSON_1b] said that [PERSON_1c] was his real name.');
  });
});

it('reads a sentence over the ends of its lines, but not a paragraph into the next', async () => {
  const wrapped = 'On the second evening of the fair I went to collect my daughter\nHope from the ground.';
  expect(await found(wrapped)).toEqual(['PERSON Hope']);
  expect(await found('Signed: Petra Lindgren\nRent is due monthly.')).toEqual(['PERSON Petra Lindgren']);
});

it('reads each language of a bilingual text with its own tagger', async () => {
  const text = 'The keys are with my cousin Aldous. Les clés sont chez ma cousine Éloïse. المفاتيح عند شقيقتي نجلاء.';
  expect(await found(text)).toEqual(['PERSON Aldous', 'PERSON Éloïse', 'PERSON نجلاء']);
});

it('takes the honorifics of an added language', async () => {
  const languages = [{ code: 'es', personalData: { honorific: ['doña'] } }];
  expect(await found('Lo ha firmado Doña Paz, con el contrato de alquiler.', { languages })).toEqual(['PERSON Paz']);
});

describe('companies, on request', () => {
  const companies = async (text) =>
    (await found(text, { companies: true })).map((value) => value.replace('COMPANY ', ''));

  it("takes a party's short name, but not its role", async () => {
    const text = `Blue Heron Foods, Inc., a Delaware corporation ("BHF"), and Red Kite Ltd ("Red Kite") and Ash Mill Ltd ("Buyer").
      BHF pays Red Kite, and a red kite flies. Buyer waits.`;
    expect(await companies(text)).toEqual([
      'Blue Heron Foods, Inc',
      'BHF',
      'Red Kite Ltd',
      'Red Kite',
      'Ash Mill Ltd',
      'BHF',
      'Red Kite',
    ]);
  });

  it('leaves what only says what a company is', async () => {
    expect(await companies('The Holding Company and the Surviving Corporation tell the Company Secretary.')).toEqual(
      [],
    );
  });

  it('takes a firm of partners, and a form that leads the name', async () => {
    expect(await companies('Write to Marsh, Oakes & Vance LLP today.')).toEqual(['Marsh, Oakes & Vance LLP']);
    expect(await companies('Le bail est au nom de la SCI Belvédère.')).toEqual(['SCI Belvédère']);
  });
});
