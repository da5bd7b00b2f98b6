import { counted, list } from '../../lists.ts';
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
};
