/** Made-up sentences, by kind and language. The value to find stands between ⟦ and ⟧. */
export const SAMPLES = {
  PERSON: {
    en: [
      'The notice was handed to Mrs ⟦Okonkwo⟧ at noon.',
      'Payment goes to ⟦Hannah R. Lindqvist⟧ each month.',
      'By: /s/ ⟦Tevita Fonoti⟧',
      'Attention: ⟦Priya Raman⟧, General Counsel',
      'Attn: ⟦Dun Zhao⟧',
      'Login by \u001b[32m⟦Hannah Lindqvist⟧\u001b[0m failed.',
      'Report to ⟦Mark Green⟧ weekly.',
      'Patient: ⟦BAKER, ROSE⟧',
      '⟦Smith, John A.⟧ attended.',
      'WITNESS: ⟦GRACE ADEYEMI⟧',
      'Surname: ⟦Young⟧',
      'We met ⟦Pieter van der Molen⟧ there.',
      'my name is ⟦dmitri volkov⟧ and i need help',
      'It was signed by ⟦Margaret\nWhitlock⟧ on Friday.',
      'Ask ⟦Jose\u0301 Nu\u0301n\u0303ez⟧ first.',
    ],
    fr: [
      'Le bail est consenti à M. ⟦Thibault de La Roche⟧ pour la durée du chantier.',
      'La société est représentée par ⟦Anne-Sophie Marchand⟧, qui accepte.',
      'Maître ⟦Benjelloun⟧ plaide pour la défense.',
      'Le témoin est ⟦Claire Fontaine⟧ pour la partie adverse.',
      'Elle est une épouse ⟦Blanc⟧ par alliance.',
      'Nom : ⟦DURAND⟧',
      'Le tribunal a entendu Mme⟦Leclerc⟧ dans la matinée.',
    ],
    ar: [
      'حضر السيد/ ⟦خالد بن سعيد الحارثي⟧ أمام المحكمة.',
      'وقع ⟦محمد عبد الرحمن الشامي⟧ على العقد.',
      'الاسم: ⟦فاطمة الزهراء بنعلي⟧',
      'أبرمت الشركة العقد مع ⟦ريتشارد هولدنبرغ⟧ في دبي.',
      'وافق ⟦مُحَمَّـد علي⟧ على ذلك.',
    ],
  },
  ADDRESS: {
    en: [
      'She lives at ⟦48 Larkspur Lane, Apt. 3B, Dayton, OH 45402⟧. Rent is due monthly.',
      '⟦7 Harbour Road\nWhitby\nYO21 3EX⟧\nDear tenant,',
      'It reached ⟦637 Larkspur Mills, Dayton, OH 45402⟧ late.',
      'Serve it at ⟦1200 Avenue of the Pines⟧ first.',
      'Its seat is ⟦Old Mill, King Street, Whitby YO21 3EX⟧.',
      'It is in ⟦Dayton, Ohio 45402⟧ now.',
      'He is of ⟦Flat 4, 22 Mill Road, London NW8 8JX⟧.',
      'Write to ⟦P.O. Box 5512, Dubai⟧ for a copy.',
      'The branch is at ⟦Lindenstrasse 14, 10969 Berlin⟧ now.',
    ],
    fr: [
      'demeurant ⟦12 bis rue des Tilleuls, 69003 Lyon⟧, ci-après le preneur',
      'Livrer au ⟦8 Clos Fleuri, 84000 Avignon⟧ demain.',
      'Écrire à ⟦BP 1204, Rabat⟧ avant lundi.',
    ],
    ar: ['يقيم في ⟦١٥ شارع التحرير، الدقي، الجيزة⟧.', 'المراسلات إلى ⟦ص.ب 4410، مسقط⟧.'],
  },
  EMAIL: {
    en: ['Write to ⟦o.brien+hr@mail.example.co.uk⟧.', 'Write to ⟦ada.king@\nquill.example⟧ today.'],
    fr: ['Courriel : ⟦hélène@société.example⟧'],
    ar: ['البريد: ⟦huda@mail.example⟧'],
  },
  PHONE: {
    en: ['Ring ⟦(202) 555-0143⟧ first.', 'It is ⟦+44 20 7946 0958⟧.', 'Mobile: ⟦9472 1100⟧', '⟦555 01 342⟧ (fax)'],
    fr: ['Elle répond au ⟦06 39 98 12 34⟧ le soir.', 'Tél. : ⟦05.22.00.11.22⟧'],
    ar: ['هاتف: ⟦٠٥٠١٢٣٤٥٦٧⟧', 'للتواصل ⟦+٩٧١ ٥٠ ١٢٣ ٤٥٦٧⟧ مساء'],
  },
  IP_ADDRESS: {
    en: ['A login from ⟦203.0.113.77⟧ failed.', 'It came from ⟦2001:db8::8a2e:370:7334⟧.', 'IP: ⟦10.1.2.3⟧'],
    fr: ['Adresse IP : ⟦192.0.2.14⟧'],
    ar: ['من العنوان ⟦١٩٨.٥١.١٠٠.٧⟧ فقط'],
  },
  IBAN: {
    en: ['Pay ⟦GB82 WEST 1234 5698 7654 32⟧ EUR 500 monthly.', 'IBAN: ⟦GB00 WEST 1234 5698 7654 32⟧'],
    fr: ['Virement sur ⟦FR14 2004 1010 0505 0001\n3M02 606⟧ avant le terme.'],
    ar: ['يحول إلى ⟦AE07 0331 2345 6789 0123 456⟧ شهريا'],
  },
  ACCOUNT: {
    en: ['Account No. ⟦44920316⟧', 'ABA routing number: ⟦021000021⟧', 'Sort code ⟦20-11-08⟧'],
    fr: ['RIB : ⟦011 780 0000 123456789012 34⟧'],
    ar: ['رقم الحساب ⟦٠١٢٣٤٥٦٧٨٩٠١⟧ لدى المصرف'],
  },
  CARD: {
    en: [
      'Use ⟦4111 1111 1111 1111⟧ today.',
      'The card ending in ⟦4417⟧ was charged.',
      'Card number ⟦4111 1111 1111 1112⟧',
      'Use ⟦4111\u200b1111\u00ad1111\u200e1111⟧.',
    ],
    fr: ['La carte se terminant par ⟦4417⟧ a expiré.'],
    ar: ['البطاقة المنتهية بالأرقام ⟦٤٤١٧⟧ ملغاة', 'دفع بواسطة ⟦۴۱۱۱ ۱۱۱۱ ۱۱۱۱ ۱۱۱۱⟧'],
  },
  NATIONAL_ID: {
    en: [
      'It reads ⟦219-09-9998⟧ there.',
      'It reads ⟦219-09-\n9998⟧ there.',
      'SSN ⟦219099998⟧',
      '7,⟦219-09-9998⟧,1985',
      'It reads ⟦AB 12 34 56 C⟧ there.',
      'It reads ⟦784-1985-1234567-1⟧ there.',
      'It reads ⟦1000000008⟧ there.',
      'It reads ⟦285010100015⟧ there.',
      'QID: ⟦28563400123⟧',
      'CPR No. ⟦850101234⟧',
    ],
    fr: [
      'On lit ⟦1 85 05 78 006 084 91⟧ en marge.',
      'N° de sécurité sociale : ⟦1 85 05 2A 006 084 00⟧',
      'titulaire de la CIN n° ⟦BK 123456⟧, qui accepte',
    ],
    ar: [
      'ورد ⟦٢٨٥٠١٠١٠١٢٣٤٥٦⟧ في الطلب',
      'الرقم الوطني: ⟦٩٨٥١٠١٢٣٤٥⟧',
      'بموجب هوية رقم ⟦١٠٢٣٤٥٦٧٨٠⟧',
      'وبالرقم المدني ⟦12345678⟧',
      'رقم السجل المدني ⟦000012345678⟧',
    ],
  },
  PASSPORT: {
    en: ['holder of British passport number ⟦533401122⟧', 'Passport No.:\n⟦X1234567⟧'],
    fr: ['Passeport n° ⟦12AB34567⟧'],
    ar: ['جواز سفر رقم ⟦A١٢٣٤٥٦٧٨⟧'],
  },
  DRIVING_LICENCE: {
    en: ["Driver's license: ⟦D123-4567-8901⟧", 'Driving licence ⟦MORGA657054SM9IJ⟧'],
    fr: ['Permis de conduire n° ⟦13AA00002⟧'],
    ar: ['رخصة القيادة رقم ⟦٤٥٥١٢٣٩⟧'],
  },
  BIRTH_DATE: {
    en: ['DOB: ⟦03/14/1982⟧', 'She was born on ⟦14 March 1982⟧ at home.', 'Date of birth: ⟦March 14, 1982⟧'],
    fr: ['née le ⟦1er août 1975⟧ en mer', 'né à Fès le ⟦02.11.1990⟧'],
    ar: ['تاريخ الميلاد: ⟦١٩٨٢/٠٣/١٤⟧', 'المولود في ⟦٥ تشرين الأول ١٩٧٠⟧'],
  },
  MEDICAL_ID: {
    en: ['MRN: ⟦00482913⟧', 'NHS number ⟦943 476 5919⟧'],
    fr: ['Dossier médical n° ⟦2291-884⟧'],
    ar: ['رقم الملف الطبي: ⟦٧٧٣٤٠٢⟧'],
  },
  INSURANCE_ID: {
    en: ['Member ID: ⟦XJH448120937⟧'],
    fr: ["Numéro d'assuré : ⟦88213407⟧"],
    ar: ['رقم التأمين ⟦٥٥٠١٢٩٨⟧'],
  },
  DIAGNOSIS: {
    en: ['Diagnosis: ⟦type 2 diabetes, poorly controlled⟧. Review in May.', 'He was diagnosed with ⟦asthma⟧.'],
    fr: ['Diagnostic principal : ⟦insuffisance rénale⟧'],
    ar: ['التشخيص: ⟦التهاب رئوي حاد⟧'],
  },
  SALARY: {
    en: ['an annual base salary of ⟦$142,500⟧, paid monthly', 'Net pay: ⟦3,210.55⟧'],
    fr: ['un salaire mensuel brut de ⟦3 200 euros⟧'],
    ar: ['براتب شهري قدره ⟦١٢٠٠٠ درهم⟧'],
  },
};

export const ALL_SAMPLES = Object.entries(SAMPLES).flatMap(([kind, byLanguage]) =>
  Object.values(byLanguage)
    .flat()
    .map((marked) => ({ kind, text: marked.replace(/[⟦⟧]/g, ''), value: marked.split(/[⟦⟧]/)[1] })),
);

/** What lawyers need, and other near misses. */
export const INNOCENT = [
  'See Clause 14.2.1.3 and Section 10.1.2.4(a) of Schedule 2.',
  'The fee is $1,250,000.00, or AED 1000000008, due on 14 March 2026.',
  'Case No. 1:21-cv-04512 is before the United States District Court for the Southern District of New York.',
  'The Sarbanes-Oxley Act and 15 U.S.C. § 78j apply, as does Regulation (EU) 2016/679.',
  '"Purchase Price" means the sum in Exhibit A. The Buyer shall pay the Purchase Price in May.',
  'Morgan Keller LLC and Hartley & Vance Ltd are Delaware companies.',
  'Exhibit filed at 412 District Court under the Corporations Code, Section 31125.',
  'QRX ("QRX") ships.\nBy: QRX Latin America',
  'The account shall be settled within 30 days, for the years 2024-2026.',
  'The account was opened on 03/14/2019.',
  'The fiscal year ending 2025 closes in December.',
  'On 3 June 1998 High Court proceedings began.',
  'Invoice 4111 1111 1111 1112 is overdue.',
  'Patients diagnosed with asthma may take part.',
  'Le dahir n° 1-03-194 du 14 rejeb 1424 fixe une amende de 25 000 dirhams pour la saisie du salaire.',
  'La requête no 20022/92 a été déférée à la Cour de cassation le 11 février 1992.',
  'Le compte est arrêté à 1 250 000 euros. Monsieur le Président lève la séance.',
  'تنص المادة ١٢٣ من القانون رقم ١٥٩ لسنة ١٩٨١ على غرامة قدرها ٥٠٠٠٠٠ جنيه.',
  'يخضع إبرام العقد لموافقة السيد رئيس المحكمة، ويودع المستأجر تأمينا كاملا.',
  'تقع جامعة محمد الخامس في الرباط.',
];
