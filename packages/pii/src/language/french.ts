import type { Language } from './language.ts';

export const french: Language = {
  cues: {
    PHONE: 'téléphone, tél, portable, télécopie, télécopieur, gsm, joignable, appelez',
    ACCOUNT: 'compte, rib, ccp',
    CARD: 'carte bancaire, carte de crédit, carte bleue, numéro de carte, cb',
    cardCode: 'cryptogramme, code de sécurité, code de vérification',
    cardExpiry: 'expire, expirant, validité, valable',
    cardEnding: 'se terminant par, finissant par',
    NATIONAL_ID: `sécurité sociale, sécu, n° ss, nir, insee, cin, c.i.n, cnie, cni, carte nationale, carte d'identité,
      pièce d'identité, n° d'identité, numéro d'identité, numéro national, titre de séjour, carte de séjour, numéro fiscal, cnss`,
    PASSPORT: 'passeport, passeports',
    DRIVING_LICENCE: 'permis de conduire',
    BIRTH_DATE:
      'date de naissance, date de naiss, date et lieu de naissance, né le, née le, né(e) le, nés le, né à, née à, né en, née en',
    MEDICAL_ID: 'dossier médical, numéro de patient, n° patient, ipp',
    INSURANCE_ID: "assuré, assurée, police d'assurance, numéro de police, police n°, numéro d'adhérent, mutuelle",
    DIAGNOSIS: "diagnostic, pathologie, antécédents, motif d'hospitalisation, motif de consultation",
    SALARY: 'salaire, rémunération, net à payer, traitement brut, taux horaire',
    postcode: 'code postal',
    addressLabel: 'adresse, demeurant, domicilié, domiciliée, domicile, résidant, habite, sis, sise',
    street: 'rue',
    crossing: 'angle de, angle des',
    streetBefore: ` avenue, av, boulevard, bd, allée, impasse, chemin, voie, route, quai, place, passage, square,
      faubourg, lotissement, résidence, cité, hay, derb`,
    flat: 'appartement, appt',
    unit: 'bâtiment, bât, immeuble, imm',
    postBox: 'bp, b.p, boîte postale, case postale',
    recordTitle: `certificat médical, compte rendu d'hospitalisation, compte rendu de consultation, compte rendu opératoire,
      dossier médical, rapport médical, ordonnance médicale, arrêt de travail, bulletin de paie, bulletin de salaire,
      fiche de paie, contrat de travail, attestation de salaire, attestation de travail, certificat de travail,
      lettre de licenciement, promesse d'embauche, entretien annuel`,
    recordField: `patiente, nom du patient, diagnostic, antécédents, médecin traitant, groupe sanguin, salarié, salariée,
      matricule, date d'embauche, salaire, salaire brut, salaire de base, net à payer, situation familiale`,
  },
  words: {
    months:
      'janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre, janv, févr, avr, juil, moharrem, safar, rabii, joumada, rajab, rejeb, chaabane, chaoual, kaada, hija',
    nameHeaders: 'nom, noms',
    headerFillers: 'de, du, des, la, et, votre, complet, usuel, par',
    noValue: 'néant, aucun, aucune, inconnu, inconnue, oui, non, sous-total',
    inAddress: 'n°, étage, bis, sous, lès',
    citations:
      'loi, décret, dahir, arrêté, ordonnance, requête, affaire, pourvoi, arrêt, alinéa, facture, rcs, siret, siren, rg',
    currencies: 'euro, francs, dirham, dh, dhs, mad',
  },
};
