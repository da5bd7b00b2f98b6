import { type Clause, detectStructure } from '../src/index.ts';

export const flatten = (clauses: readonly Clause[]): Clause[] =>
  clauses.flatMap((clause) => [clause, ...flatten(clause.children)]);

export const read = (...paragraphs: string[]) => detectStructure(paragraphs.join('\n\n'));
/** The same, as if OCR had read it. */
export const scan = (...paragraphs: string[]) =>
  detectStructure(read(...paragraphs).blocks.map((block) => ({ ...block, confidence: 90 })));
export const idsIn = ({ clauses }) =>
  flatten(clauses)
    .map(({ id }) => id)
    .join(' ');
export const clausesOf = (...paragraphs: string[]) => flatten(read(...paragraphs).clauses);
export const pathsOf = (...paragraphs: string[]) => clausesOf(...paragraphs).map(({ path }) => path);

export const ENGLISH = `BEEHIVE RENTAL AGREEMENT

This agreement (the "Agreement") is made between Larkspur Apiaries, Inc., an Oregon corporation
(the "Keeper"), and Tall Fir Orchards Ltd, a company with its office in Hood River (the "Grower").

WHEREAS:

A. The Keeper rents out colonies of honey bees.

B. The Grower wants its pear trees pollinated.

1. Definitions

   "Bloom" means the weeks in which a tenth or more of the blossoms are open.

   "Hive" or "Colony" means a box of bees that has:

      (a) a laying queen; and

      (b) eight frames of brood.

   "Orchard" means the land that Schedule 1 describes.

2. Delivery

   2.1 Timing. The Keeper shall place forty Hives in the Orchard before the Bloom, subject to
       Section 3.2 and to the weather.

   2.2 Access. The Grower shall:

       (a) keep the tracks open; and

       (b) give two days of warning before it sprays:

           (i) any insecticide; or

           (ii) any fungicide,

       and shall pay for every Hive that is lost because it did not.
\f
3. Payment

   3.1 Rent. (a) The rent is $1.50 a day for each Hive (the "Rent").

       (b) The Rent falls due under Sections 2.1 and 2.2(a) when the Hives arrive.

   3.2 Late Payment. Interest runs as Section 82.010 of the Revised Statutes provides, and
       Section 7.4 applies to any dispute about it.

IN WITNESS WHEREOF the parties have signed this Agreement.

Larkspur Apiaries, Inc.
By: ______________
Title: President
\f
SCHEDULE 1 - THE ORCHARD

1. The north block has nine acres of pears.

2. The south block has four acres, less the land in paragraph 1.
`;

export const FRENCH = `CONTRAT DE LOCATION DE RUCHES

Entre les soussignés :

La société Miel du Vercors, SARL au capital de 8 000 euros, dont le siège est à Die, ci-après dénommée « l'Apiculteur »,

et

Madame Odile Ferrandon, demeurant à Crest (ci-après le Producteur).

Il a été convenu ce qui suit :

Article 1er – Définitions

« Floraison » désigne les semaines pendant lesquelles les fleurs sont ouvertes.

Ruche : une caisse peuplée d'abeilles.

Article 2 – Livraison des ruches

2.1 L'Apiculteur livre quarante Ruches avant la Floraison.

2.2 Le Producteur doit :

1° ouvrir les chemins ;

2° prévenir avant tout traitement.

Article 2 bis – Prix

Le prix est fixé à l'annexe 1, sous réserve de l'article 2.2 du présent contrat et de l'article 1231-5 du Code civil.

Article 3

Le contrat est conclu pour une saison.

Fait à Die, en deux exemplaires.

Signature : __________
\f
ANNEXE 1 : TARIF

Article 1 – Loyer

Le loyer est de deux euros par jour.
`;

export const ARABIC = `عقد تأجير خلايا نحل

أبرم هذا العقد بين كل من:

1- شركة مناحل الوادي، ومقرها الفيوم (ويشار إليها فيما بعد بـ "المؤجر")

2- شركة بساتين الدلتا، ومقرها طنطا (ويشار إليها فيما بعد بـ "المستأجر")

المادة الأولى: التعريفات

يكون للكلمات التالية المعاني المبينة أمام كل منها:

الخلية: صندوق يسكنه النحل وفيه ملكة.

"موسم الإزهار" يعني الأسابيع التي تتفتح فيها الأزهار.

المادة الثانية: التسليم

أولاً: يسلم المؤجر أربعين خلية قبل موسم الإزهار.

ثانياً: يلتزم المستأجر بما يأتي:

(أ) فتح الطرق إلى البستان.

(ب) إخطار المؤجر قبل الرش.

(ج) توفير الماء للنحل.

المادة الثالثة: الأجرة

تستحق الأجرة عند التسليم وفقاً للمادة (٢) من هذا العقد، مع مراعاة المادة (٢٢٦) من القانون المدني.
`;
