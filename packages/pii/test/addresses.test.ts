import { describe, expect, it } from 'vitest';
import { marked } from './found.ts';

const CASES = {
  'Britain and Ireland': [
    'I, Edna Thorley, of ⟦Wren Cottage, 3 Orchard Rise, Ludlow SY8 1PQ⟧, say this.',
    'I appoint Colin Marsh of ⟦Fernlea, 19 Station Road, Ilkley⟧ to act.',
    'She lives at ⟦The Old Dairy, Pound Lane, Sherborne⟧ with her son.',
    'I appoint Alma Reid of ⟦Wren Cottage, Ambleside⟧, and Colin Marsh of Random House.',
    'The keys of ⟦Flat 2B, Albion Mansions, 40 Quay Street, Cardiff CF10 1EA⟧ were returned.',
    'He was seen at ⟦27 Ashgrove, Naas, Co. Kildare, W91 X2R7⟧ twice.',
    'At ⟦14 Elm Road⟧, Anna waited for an hour.',
    'It was let as ⟦9 Canal Walk⟧, 3 March 2021 being the first day.',
    'Notices go to the Bank of Scotia, ⟦44 King Street⟧.',
  ],
  'North America': [
    'Serve her at ⟦1203-88 Harbour Crescent, Victoria, BC V8W 2H4⟧ by noon.',
    'The code is ⟦K1A 0B1⟧ there.',
    'He resides at ⟦RR 2, Site 4, Box 17, Olds, Alberta T4H 1P3⟧.',
    'Mail it to ⟦415 W. 23rd St., Apt. 6F, New York, NY 10011⟧ (Landlord).',
    'domiciliée au ⟦2280, rue Galt Ouest, app. 5, Sherbrooke (Québec) J1K 1K6⟧, demanderesse',
    'Il habite au ⟦310, 4e Rue, Shawinigan⟧ avec elle.',
  ],
  'Asia, Africa and the Pacific': [
    'the accused, R/o ⟦House No. 77-B, Block D, Sector 21, Noida-201301⟧, was absent',
    'She owns ⟦B-16, Shanti Nagar, Jaipur 302 006⟧ and a car.',
    'residing at ⟦No. 12/4, 3rd Cross, Jayanagar, Bengaluru⟧, who signs',
    'He is of ⟦House 9, Street 14, Sector F-7/2, Islamabad⟧.',
    'The defendant, of ⟦Plot 18, Adeola Close, Ikeja⟧, denies it.',
    'Write to ⟦Private Bag X31, Polokwane, 0700⟧ or ⟦P.O. Box 3021-00100, Nairobi⟧.',
    'The land at ⟦Plot 5, Gwarinpa, Abuja⟧ was sold.',
    'It is ⟦Flat No. 31, Malad (West), Mumbai - 400 064⟧.',
    'They own ⟦Erf 2210, Extension 4, Soweto⟧ jointly.',
    'She lives at ⟦Blk 412 Bedok North Avenue 2, #09-118, Singapore 460412⟧.',
    'The tenant of ⟦Unit 7/52 Banksia Parade, Manly NSW 2095⟧ left.',
    'He lives in ⟦Villa 31, Street 6, Al Barsha 2, Dubai⟧, and works nearby.',
  ],
  French: [
    'demeurant ⟦Résidence Les Mimosas, bât. B, 7 allée des Pins, 06600 Antibes⟧, ci-après le preneur',
    'demeurant à ⟦TOURS (37000), 21 rue Colbert⟧, célibataire',
    'domicilié ⟦lieu-dit Le Grand Pré, 24200 Sarlat⟧, agriculteur',
    'Elle loue au ⟦5 ter, impasse du Lavoir, 3e étage, 29200 Brest⟧ un studio.',
    'domicilié ⟦chaussée de Wavre 212, boîte 3, à 1050 Ixelles⟧, qui accepte',
    'domiciliée ⟦chemin des Vignes 8, 1009 Pully⟧, comparaît',
    "Il loge au ⟦n° 12 de l'avenue Lumumba⟧, puis au ⟦90, boulevard Laurier Est, bureau 30⟧, NAS ⟦271 884 093⟧.",
    'Il vend le ⟦16 rue du 11 Novembre⟧ à Jean Morel.',
    'demeurant ⟦Hay Riad, secteur 9, villa 14, Rabat⟧, titulaire du bail',
    'demeurant à ⟦Cocody Riviera 3, îlot 12, lot 140⟧, commerçante',
    'sise ⟦Cité des 200 Logements, bloc C, Blida⟧, représentée par son gérant',
  ],
  Arabic: [
    'المقيم في ⟦٢٣ ش عباس العقاد، الدور الثالث، شقة ٧، مدينة نصر⟧، رقم قومي ⟦٢٨٥٠١٠١٠١٢٣٤٥٦⟧',
    'وعنوانها: ⟦إربد، الحي الشرقي، شارع الهاشمي، عمارة 8⟧، هاتف ⟦0791234567⟧.',
    'الساكن ب⟦تجزئة الأمل، زنقة 12، رقم 40، فاس⟧، الحامل للبطاقة',
    'ويسكن في ⟦السالمية، قطعة 10، شارع 5، منزل 22⟧، ويعمل مهندسا.',
    'وهو يقيم في ⟦حي الملقا، شارع أنس بن مالك، فيلا 6، الرياض⟧.',
    'وصل إلى ⟦شارع الجمهورية⟧ فوجد الباب مغلقا.',
    'القاطن ب⟦9 نهج ابن خلدون، صفاقس⟧، صاحب الدكان.',
    'المراسلات على ⟦ص.ب: 2210 المنامة⟧، وتعد صحيحة.',
    'تقيم في ⟦مبنى 120، طريق 3305، مجمع 333⟧ منذ سنة.',
  ],
  'no address': [
    'Phase 1, Phase 2 and Level 3 end in Block 4 of the works.',
    'The House of Lords and Companies House were told.',
    'Wall Street fell, and the Road Traffic Act 1988 applies.',
    'He lives in Leeds, and the Estate passes under Section 12.',
    'Le cours de Mme Roy a lieu à la place de Paul le 3 mars.',
    'La Cour de cassation casse. Le lot 2 et la tranche 3 sont attribués.',
    'يعاقب كل من قاد مركبة في الطريق العام أو عن طريق الخطأ في منطقة سكنية.',
    'تتكون الدار من ثلاث غرف، ويكون الدور الأول للمالك.',
  ],
};

describe.each(Object.entries(CASES))('%s', (_, sentences) => {
  it.each(sentences)('%s', async (sentence) => expect(await marked(sentence)).toBe(sentence));
});

it('takes the pieces of an address wherever else they stand', async () => {
  const text = 'She is at ⟦6 Mill Fold, Dayton, Ohio 45402⟧. The sign at ⟦6 Mill Fold⟧ says ⟦OHIO 45402⟧, not 45402.';
  expect(await marked(text)).toBe(text);
});
