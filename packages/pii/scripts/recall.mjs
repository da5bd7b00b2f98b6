// Prints the share of generated values that are redacted whole, for each kind and language. Run it after a build.
import { faker, fakerAR, fakerEN_GB, fakerEN_US, fakerFR } from '@faker-js/faker';
import { redact } from '../dist/index.mjs';

const VALUES_PER_CELL = 300;
const pick = (...choices) => faker.helpers.arrayElement(choices);
/** `#` is a digit and `?` a capital. */
const code = (...shapes) => faker.helpers.replaceSymbols(pick(...shapes));
const arabicDigits = (text) =>
  pick(
    text,
    text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
  );
const birthDate = (locale) =>
  faker.date
    .between({ from: '1940-01-01', to: '2010-01-01' })
    .toLocaleDateString(locale, { dateStyle: pick('short', 'medium', 'long'), timeZone: 'UTC' });
const address = (of) =>
  `${of.location.streetAddress(pick(true, false))}, ${of.location.zipCode()} ${of.location.city()}`;

/** For each kind: a maker of values, then sentences in English, French and Arabic. The last of each has no label. */
const KINDS = {
  Address: [
    (language) =>
      language === 'ar'
        ? `${code('#', '##')} ${pick('شارع', 'طريق', 'زنقة')} ${fakerAR.person.firstName()}، ${fakerAR.location.city()}`
        : address(language === 'fr' ? fakerFR : pick(fakerEN_US, fakerEN_GB)),
    ['Home address: _', 'The tenant, residing at _, agrees.', 'The parcel reached _ late.'],
    ['Adresse : _', 'Le preneur, domicilié _, accepte.', 'Le colis est arrivé au _ hier.'],
    ['العنوان: _', 'المستأجر المقيم في _، يوافق.', 'وصل الطرد إلى _ أمس.'],
  ],
  Email: [
    () => faker.internet.email(),
    ['E-mail: _', 'Copy _, please.'],
    ['Courriel : _', 'Écrivez à _.'],
    ['البريد: _', 'راسل _ اليوم.'],
  ],
  Phone: [
    (language) =>
      language === 'ar'
        ? code('05########', '+9665########', '010########', '00971 5# ### ####', '9### ####')
        : (language === 'fr' ? fakerFR : pick(fakerEN_US, fakerEN_GB)).phone.number(),
    ['Tel. _', 'She can be reached on _ at night.', 'We tried _ twice.'],
    ['Portable : _', 'On peut la joindre au _ le soir.', 'Nous avons essayé le _ deux fois.'],
    ['الجوال: _', 'يمكن الاتصال بها على الرقم _ مساء.', 'جربنا _ مرتين.'],
  ],
  'IP address': [
    () => faker.internet.ip(),
    ['IP _', 'Seen from _.'],
    ['IP : _', 'Vu depuis _.'],
    ['IP: _', 'شوهد من _.'],
  ],
  IBAN: [
    () =>
      faker.finance.iban({ formatted: pick(true, false), countryCode: pick('GB', 'FR', 'DE', 'AE', 'SA', 'KW', 'JO') }),
    ['IBAN: _', 'Pay _ by Friday.'],
    ['IBAN : _', 'Payez sur _ avant vendredi.'],
    ['الآيبان: _', 'ادفع إلى _ قبل الجمعة.'],
  ],
  Card: [
    () => faker.finance.creditCardNumber(pick('visa', 'mastercard', 'american_express')),
    ['Card no. _', 'We charged _ today.'],
    ['Carte n° _', 'Nous avons débité _ ce jour.'],
    ['رقم البطاقة: _', 'خصمنا من _ اليوم.'],
  ],
  Account: [
    () => code('########', '###-#######-##', '#### #### ####'),
    ['Acct # _', 'The bank account of the seller is _.', 'We credited _ today.'],
    ['N° de compte : _', 'Le compte bancaire du vendeur est le _.', 'Nous avons crédité le _ ce jour.'],
    ['رقم الحساب: _', 'الحساب المصرفي للبائع هو _.', 'أودعنا في _ اليوم.'],
  ],
  'National ID': [
    (language) =>
      code(
        ...{
          en: ['2##-1#-1###', 'AB ## ## ## C'],
          fr: ['1 ## 0# ## ### ### ##', '??######'],
          ar: ['784-19##-#######-#', '28#011501#####', '1#########'],
        }[language],
      ),
    ['National ID: _', 'His identification number is _.', 'The form shows _ only.'],
    ["N° d'identité : _", "Il est titulaire de la carte d'identité nationale _.", 'Le formulaire porte _ seulement.'],
    ['رقم الهوية: _', 'يحمل بطاقة تعريف وطنية رقمها _.', 'يظهر في النموذج _ فقط.'],
  ],
  'Passport, licence': [
    () => code('?#######', '#########', '##??#####'),
    ['Passport #_', 'Her driving licence bears the number _.', 'The form shows _ only.'],
    ['N° de passeport : _', 'Son permis de conduire porte le numéro _.', 'Le formulaire porte _ seulement.'],
    ['رقم الجواز: _', 'رخصة قيادتها تحمل الرقم _.', 'يظهر في النموذج _ فقط.'],
  ],
  'Medical, insurance number': [
    () => code('#######', '???#########', '##-####-##'),
    ['Medical record no. _', 'She is insured under policy _.', 'The form shows _ only.'],
    ['N° de dossier médical : _', 'Elle est assurée sous le numéro _.', 'Le formulaire porte _ seulement.'],
    ['رقم الملف الطبي: _', 'وهي مؤمنة بموجب وثيقة تأمين رقم _.', 'يظهر في النموذج _ فقط.'],
  ],
  'Date of birth': [
    (language) => birthDate({ en: pick('en-US', 'en-GB'), fr: 'fr', ar: 'ar-EG' }[language]),
    ['Birth date: _', 'He was born in Leeds on _.', 'He arrived on _.'],
    ['Date de naissance : _', 'Il est né à Lille le _.', 'Il est arrivé le _.'],
    ['تاريخ الميلاد: _', 'ولد بتاريخ _.', 'وصل في _.'],
  ],
};

async function recall(make, language, sentences) {
  let whole = 0;
  for (let count = 0; count < VALUES_PER_CELL; count++) {
    const [before, after] = pick(...sentences).split('_');
    const made = make(language);
    const value = language === 'ar' && !/[a-z]/i.test(made) ? arabicDigits(made) : made;
    const { findings } = await redact(before + value + after);
    const isCovered = (at) => findings.some(({ start, end }) => start <= at && at < end);
    if ([...value.matchAll(/[\p{L}\p{N}]/gu)].every(({ index }) => isCovered(before.length + index))) whole++;
  }
  return (whole / VALUES_PER_CELL).toFixed(2);
}

for (const each of [faker, fakerAR, fakerEN_GB, fakerEN_US, fakerFR]) each.seed(6);
for (const [kind, [make, ...byLanguage]] of Object.entries(KINDS)) {
  const cells = [];
  for (const [index, language] of ['en', 'fr', 'ar'].entries()) {
    const sentences = byLanguage[index];
    cells.push(
      `${await recall(make, language, sentences.slice(0, -1))} / ${await recall(make, language, sentences.slice(-1))}`,
    );
  }
  console.log(`| ${kind} | ${cells.join(' | ')} |`);
}
