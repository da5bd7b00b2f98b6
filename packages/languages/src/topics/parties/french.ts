import { list } from '../../lists.ts';
import type { PartyWords } from './words.ts';

export const fr: PartyWords = {
  roles:
    list(`bailleur, bailleresse, preneur, locataire, vendeur, acheteur, acquéreur, fournisseur, client, prestataire,
    sous-traitant, employeur, salarié, salariée, concédant, licencié, prêteur, emprunteur, caution, garant, franchiseur,
    franchisé, distributeur, mandant, mandataire, cédant, cessionnaire, propriétaire, titulaire, bénéficiaire, société,
    maître d'ouvrage, entrepreneur, consultant`),
  standIns: list(
    'soussigné, soussignés, soussignée, soussignées, partie, parties, nom, prénom, contrat, convention, adresse',
  ),
  finalForms: list('sa, s.a, sas, s.a.s, sarl, sasu, eurl, sci, snc, scop, selarl, sprl, gie'),
  bodyWords: list(`société, banque, association, fondation, université, institut, agence, ministère, commune, ville,
    région, groupe, compagnie, établissements, caisse, office, état`),
  particles: list("de, du, des, la, le, les, d', l', pour, en, ben, el"),
  honorifics: list('m, mme, mlle, me, monsieur, madame, mademoiselle, maître, docteur'),
  descriptors: list(`société, association, au capital, dont, ayant, immatriculée, immatriculé, inscrite, représentée,
    représenté, agissant, demeurant, domicilié, domiciliée, sis, sise, située, situé, né, née, de nationalité, ci-après,
    dénommé, dénommée, titulaire, d'une part, d'autre part`),
  addressWords: list('rue, avenue, boulevard, place, allée, impasse, chemin, route, quai, cedex'),
  signerLeads: list('pour la société, pour le compte de, pour'),
  offices: list('président, présidente, directeur, directrice, gérant, gérante, qualité, fonction, témoin'),
  nameFields: list('nom, raison sociale, dénomination'),
};
