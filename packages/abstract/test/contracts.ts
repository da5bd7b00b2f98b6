export const ENGLISH = `Exhibit 10.4

KILN SUPPLY AGREEMENT

This Kiln Supply Agreement (this "Agreement") is made on 3 February 2025 between Marl Kilns Limited, a company registered in England (the "Supplier"), and Osier Pottery LLC, a limited liability company organized under the laws of the State of Vermont (the "Customer").

1. Definitions. "Start Date" means 1 April 2025.

2. Term.

2.1 This Agreement shall commence on the Start Date and shall continue for an initial term of thirty-six (36) months.

2.2 This Agreement shall automatically renew for successive one (1) year terms unless either party gives the other written notice of non-renewal at least ninety (90) days prior to the end of the then-current term.
\f
3. Insurance. The Supplier shall maintain at its own expense commercial general liability insurance of not less than $2,000,000 per occurrence, and shall name the Customer as an additional insured.

4. Assignment. Neither party may assign or transfer this Agreement without the prior written consent of the other party.

5. Force Majeure. Neither party is liable for a delay caused by fire, flood, war, acts of God or any other event beyond its reasonable control.

6. Governing Law. This Agreement shall be governed by and construed in accordance with the laws of the State of New York. The parties submit to the exclusive jurisdiction of the state and federal courts in Kings County, New York.`;

export const FRENCH = `CONTRAT DE MAINTENANCE DE FOURS

Entre les soussignés :

La société Fours du Jura, SAS au capital de 9 000 euros, dont le siège est à Dole, ci-après dénommée « le Prestataire »,

et

La société Poterie de l'Osier, SARL au capital de 500 euros, dont le siège est à Arbois, ci-après dénommée « le Client ».

Il a été convenu ce qui suit :

Article 1 – Durée

Le présent contrat prend effet le 1er mars 2025 pour une durée de deux (2) ans. Il se renouvelle ensuite par tacite reconduction pour des périodes d'un an, sauf dénonciation par lettre recommandée trois mois avant son échéance.

Article 2 – Confidentialité

Chaque partie s'engage à ne pas divulguer les recettes d'émail de l'autre.

Article 3 – Droit applicable

Le présent contrat est soumis au droit français. Tout litige sera porté devant le tribunal de commerce de Besançon.

Fait à Dole, le 14/02/2025, en deux exemplaires.

Signature : ________`;

export const ARABIC = `عقد توريد أفران

حرر هذا العقد في يوم 10 رجب 1446هـ بين كل من:

الطرف الأول: شركة أفران الواحة، ومقرها الرياض

الطرف الثاني: مؤسسة فخار النخيل، ومقرها الدمام

المادة 1: مدة العقد

مدة هذا العقد سنتان تبدأ من تاريخ توقيعه. ويتجدد تلقائياً لمدة مماثلة ما لم يخطر أحد الطرفين الآخر بعدم رغبته في التجديد قبل ستين (60) يوماً من انتهائه.

المادة 2: القوة القاهرة

لا يسأل أي من الطرفين عن تأخير سببه قوة قاهرة خارجة عن إرادته.

المادة 3: القانون الواجب التطبيق

يخضع هذا العقد لأنظمة المملكة العربية السعودية. وتختص محاكم الرياض بالفصل في أي نزاع ينشأ عنه.`;
