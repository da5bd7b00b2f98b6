import { counted, list, named } from '../../lists.ts';
import type { CalendarWords } from './words.ts';

export const fr: CalendarWords = {
  cardinals: {
    ...counted(
      'un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize',
    ),
    ...counted(
      'vingt, trente, quarante, cinquante, soixante, septante, quatre vingt/quatre vingts/huitante, nonante, cent/cents',
      20,
      10,
    ),
    ...counted('mille/mil', 1000),
  },
  ordinals: counted(
    'premier/première, deuxième/second, troisième, quatrième, cinquième, sixième, septième, huitième, neuvième, dixième',
  ),
  scales: { mille: 1e3, million: 1e6, millions: 1e6, milliard: 1e9, milliards: 1e9 },
  joiners: list('et'),
  ordinalEndings: list('er, re, ère, e, ème'),
  months: counted(`janvier/janv, février/févr/fév, mars, avril/avr, mai, juin, juillet/juil, août, septembre, octobre,
    novembre, décembre/déc`),
  hijriMonths: counted(`moharrem/mouharram, safar, rabii i/rabia i, rabii ii/rabia ii, joumada i, joumada ii, rejeb,
    chaabane/chaâbane, ramadan, chaoual, kaada/dhou el kaada, hija/dhou el hidja`),
  dateFillers: list("de l'an, de l'année"),
  units: { ...counted('jour/jours, semaine/semaines', 1, 6), ...counted('mois, an/ans/année/années', 30, 330) },
  workingQualifiers: list('ouvré, ouvrés, ouvrable, ouvrables'),
  halves: list('et demi, et demie'),
  anniversaries: list('anniversaire'),
  currencies: named('pound/livre/livres, rupee/roupie/roupies, yen/yens, yuan/yuans, franc/fcfa'),
  currencyCountries: named(`US/américain/américains/des États-Unis, CA/canadien/canadiens, AU/australien/australiens,
    CH/suisse/suisses, AE/émirati/émiratis/des Émirats, MA/marocain/marocains, DZ/algérien/algériens, TN/tunisien/tunisiens,
    LY/libyen/libyens, EG/égyptienne/égyptiennes, JO/jordanien/jordaniens, KW/koweïtien/koweïtiens, SA/saoudien/saoudiens,
    QA/qatari/qataris, LB/libanaise/libanaises`),
};
