import { has, Is } from '../lexicon.ts';
import { CONTEXT, type Run } from '../tokens.ts';
import { mix, type Traits, traitsOf } from './traits.ts';

/** Weights fit only the features that they were trained on. Raise it with any change to those, and train again. */
export const FEATURES_VERSION = 1;
/** Features are hashed into so many places. Four times as many gain nothing that can be measured. */
export const FEATURE_PLACES: number = 2 ** 17;

/** Training gives this `id` to some names, so that the tagger learns to do without having met them. */
export const HIDDEN = -1;

const LINE_END = traitsOf({ text: '\n', prefix: '', flags: 0 });
/** Classes that tell of a name even from a few words away. */
const TELLING = [
  Is.Title,
  Is.Relative,
  Is.Role,
  Is.Deed,
  Is.Determiner,
  Is.Institution,
  Is.LegalForm,
  Is.Thing,
  Is.Given,
];
const MAX_COUNTED_WORDS = 4;

/** The places of the features of one token of a run. */
export function featuresOf({ tokens, from, to }: Run, index: number): number[] {
  const at = (position: number): Traits => tokens[position]?.word ?? LINE_END;
  const [word, before, after] = [at(index), at(index - 1), at(index + 1)];
  const [before2, after2] = [at(index - 2), at(index + 2)];
  const places: number[] = [];
  let template = 0;
  const add = (first: number, second = 0, third = 0): void => {
    template++;
    if (first !== HIDDEN && second !== HIDDEN)
      places.push(mix(mix(mix(template, first), second), third) % FEATURE_PLACES);
  };
  const addClasses = (start: number, end: number): void => {
    let flags = 0;
    for (let position = start; position < end; position++) flags |= at(position).flags;
    for (const flag of TELLING) {
      if (flags & flag) add(flag);
      else template++;
    }
  };

  add(0);
  add(word.id);
  add(word.id, word.sort);
  add(word.sort);
  for (const near of [before, after, before2, after2]) {
    add(near.id, near.prefix.length);
    add(near.sort);
    add(near.sort, word.sort);
  }
  add(before.id, word.sort);
  add(word.sort, after.id);
  add(before.sort, word.id);
  add(word.id, after.sort);
  add(before2.id, before.id);
  add(after.id, after2.id);
  add(before2.sort, before.id);
  add(after.id, after2.sort);
  add(before2.sort, before.sort);
  add(after.sort, after2.sort);
  add(before.sort, after.sort);
  add(before.sort, word.sort, after.sort);

  if (has(word, Is.Arabic)) {
    addClasses(index - CONTEXT, index - 1);
    addClasses(index + 2, index + CONTEXT);
    add(before.own[0] ?? 0);
    add(after.own[0] ?? 0);
  } else {
    const [opener, closer] = [at(from - 1), at(to)];
    add(Math.min(index - from, MAX_COUNTED_WORDS), Math.min(to - index, MAX_COUNTED_WORDS));
    add(Math.min(to - from, MAX_COUNTED_WORDS), word.sort);
    add(opener.id);
    add(closer.id);
    add(opener.sort, closer.sort);
    add(at(from - 2).sort, opener.id);
    add(closer.id, at(to + 1).sort);
    add(at(from - 3).sort, at(from - 2).sort, opener.sort);
    add(closer.sort, at(to + 1).sort, at(to + 2).sort);
    add(index > from ? at(from).sort : 0);
    add(index < to - 1 ? at(to - 1).sort : 0);
    addClasses(from - CONTEXT, from);
    addClasses(from, index);
    addClasses(index + 1, to);
    addClasses(to, to + CONTEXT);
  }
  for (const trait of word.own) places.push(trait % FEATURE_PLACES);
  return places;
}
