import { counted, list, named } from '../../lists.ts';
import type { CalendarWords } from './words.ts';

export const en: CalendarWords = {
  cardinals: {
    ...counted(`one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
      sixteen, seventeen, eighteen, nineteen`),
    ...counted('twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred', 20, 10),
    thousand: 1000,
  },
  ordinals: {
    ...counted(`first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth,
      fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth`),
    thirtieth: 30,
  },
  scales: { thousand: 1e3, million: 1e6, billion: 1e9 },
  joiners: list('and'),
  ordinalEndings: list('st, nd, rd, th'),
  months: counted(`january/jan, february/feb, march/mar, april/apr, may, june/jun, july/jul, august/aug,
    september/sep/sept, october/oct, november/nov, december/dec`),
  hijriMonths: counted(`muharram, safar, rabi al awwal/rabi i, rabi al thani/rabi al akhir/rabi ii,
    jumada al ula/jumada al awwal/jumada i, jumada al akhirah/jumada al thani/jumada ii, rajab, shaban/sha ban/shaaban,
    ramadan, shawwal, dhu al qidah/dhu al qadah/dhul qadah, dhu al hijjah/dhul hijjah`),
  dateFillers: list('day, of, the, in the year, year'),
  eras: list('ah, ad'),
  units: { ...counted('day/days, week/weeks', 1, 6), ...counted('month/months, year/years', 30, 330) },
  singleLeads: list('a, an, another, additional, further'),
  unitQualifiers: list(
    'calendar, consecutive, full, clear, whole, complete, contract, additional, successive, further',
  ),
  workingQualifiers: list('business, working'),
  halves: list('and a half, and one half'),
  anniversaries: list('anniversary, annual anniversary, year anniversary'),
  currencies: named(`dollar/dollar/dollars/$, euro/euro/euros/€, pound/pound/pounds/sterling/£, franc/franc/francs,
    dirham/dirham/dirhams/dh/dhs, dinar/dinar/dinars/kd/bd/jd, riyal/riyal/riyals/rial/rials/sr/qr, yen/yen,
    yuan/yuan/renminbi/rmb, rupee/rupee/rupees/₹, lira/lira/liras`),
  currencyCountries: named(`US/us/u.s./united states/american, CA/canadian, AU/australian, NZ/new zealand, SG/singapore,
    HK/hong kong/hk, GB/british/sterling, CH/swiss, AE/uae/u.a.e./emirati, MA/moroccan, DZ/algerian, TN/tunisian, LY/libyan,
    EG/egyptian, SD/sudanese, JO/jordanian, IQ/iraqi, KW/kuwaiti, BH/bahraini, SA/saudi, QA/qatari, OM/omani, YE/yemeni,
    LB/lebanese, SY/syrian, TR/turkish, IN/indian, PK/pakistani`),
};
