/**
 * Words that behave alike around names. The tagger learns what a class means, and so knows each word of it, also those
 * that it never met in training. Each list holds single words, with spaces between them.
 */
export interface WordClasses {
  /** Stand directly before a name: "Mrs", "Sergeant". */
  titles: string;
  /** People by their tie to someone: "niece", "neighbour". */
  relatives: string;
  /** People by their work or their part in a case: "clerk", "appellant". */
  roles: string;
  /** What people do, and things do not: "testified", "died". */
  deeds: string;
  determiners: string;
  /** Stand before a place far more often than before a person. */
  locatives: string;
  /** Make the name beside them that of a body, a place, a law, or a thing that is called after someone. */
  institutions: string;
  /** Have a capital or look foreign, and are seldom people: peoples, faiths, feasts, makes, maxims. */
  things: string;
  /** Join the words of a name. */
  particles: string;
}
