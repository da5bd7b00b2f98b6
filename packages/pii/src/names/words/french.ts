import type { NameWords } from './name-words.ts';

export const french: NameWords = {
  cues: {
    honorific:
      'm, mm, mme, mmes, mlle, mlles, me, mes, monsieur, madame, mademoiselle, messieurs, maître, docteur, pr, sieur',
    nameField: 'prénom, prénoms, nom de famille, nom de naissance, nom complet, nom du patient, nom du salarié',
    nameLabel: `nom, noms, par, signataire, témoin, patiente, salarié,
      salariée, titulaire, locataire, bailleur, demandeur, défendeur, bénéficiaire, médecin, auteur`,
    beforeName: `représenté par, représentée par, signé par, soussigné, soussignée, à l'attention de, m'appelle, nommé,
      nommée, dénommé, dénommée, prénommé, prénommée, cher, chère, bonjour, fils, fille, époux, épouse, veuve, née, père,
      mère, frère, sœur, juge, requérant, requérante, professeur`,
  },
  words: {
    grammar: `les, un, une, et, ou, au, aux, en, dans, par, pour, sur, avec, ce, cet, cette, ces, il, elle, ils, nous, vous,
      je, sa, ses, qui, que, est, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, mme, mmes, mlle, mm, monsieur,
      madame, né, née, nom, prénom, tél, courriel, directeur, directrice, ministre, maire`,
    legalForms: 's.a, sa, sas, s.a.s, sasu, sarl, s.a.r.l, eurl, sci, snc, cie',
    institutions: `loi, cour, banque, société, groupe, fondation, institut, université, lycée, école, hôpital, clinique,
      sainte, rue, place, prix, royaume, éditions`,
    beforeThing: 'le, la, les, l, un, une, en, au, aux, du, des, dans',
    afterName: 'né, née, demeurant, domicilié, domiciliée, agissant, épouse, déclare',
    particles: 'de, du, des, la, le, d, l, ait, sur',
  },
};
