/** A generator of contracts, and of edits to them. It is a function of its seed alone. */

const NOUNS =
  `barge cargo berth crane pilot tender hull mast anchor quay rope chart buoy deck hatch ballast keel rudder cabin
  galley winch beacon dredger lighter mooring tonnage manifest voyage harbour tide fender gangway hawser lantern`.split(
    /\s+/,
  );
const VERBS = 'inspect insure repair deliver store load paint secure measure record return clean tow weigh'.split(' ');
const PARTIES = ['Owner', 'Charterer', 'Agent'];

export function randomOf(seed) {
  let state = seed * 7919 + 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

export function sentence({ pick, below }) {
  const thing = () => `${pick(NOUNS)} ${pick(NOUNS)}`;
  return `The ${pick(PARTIES)} shall ${pick(VERBS)} the ${thing()} and ${pick(VERBS)} each ${thing()} within ${below(90) + 2} days of the ${thing()}.`;
}

export const clauseOf = (random) => ({ text: `${sentence(random)} ${sentence(random)}` });

export const sectionOf = (random) => ({
  caption: `${capitalised(random.pick(NOUNS))} ${capitalised(random.pick(NOUNS))} ${capitalised(random.pick(NOUNS))}`,
  clauses: Array.from({ length: 3 + random.below(3) }, () => clauseOf(random)),
});

/** Sections of clauses, some of which refer to a clause of the first section. */
export function contractOf(random, length) {
  const sections = Array.from({ length }, () => sectionOf(random));
  for (const { clauses } of sections.slice(1)) random.pick(clauses).refersTo = random.pick(sections[0].clauses);
  return sections;
}

export function printed(sections, { pageEvery = Infinity, quotes = '""' } = {}) {
  const paths = new Map(
    sections.flatMap(({ clauses }, i) => clauses.map((clause, j) => [clause, `${i + 1}.${j + 1}`])),
  );
  const paragraphs = sections.flatMap(({ caption, clauses }, index) => [
    `${index + 1}. ${caption}`,
    ...clauses.map(
      (clause) =>
        `${paths.get(clause)} ${clause.text}${clause.refersTo ? ` Clause ${paths.get(clause.refersTo)} applies.` : ''}`,
    ),
  ]);
  const opening = `This charter is made between a shipowner (the ${quotes[0]}Owner${quotes[1]}) and a trader.`;
  return [opening, ...paragraphs]
    .map((text, index) => (index % pageEvery === pageEvery - 1 ? `\f${text}` : text))
    .join('\n\n');
}
