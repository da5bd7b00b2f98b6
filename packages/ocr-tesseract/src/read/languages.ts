/** The models for each script, the first reader first. */
export interface Models {
  arabic: readonly string[];
  latin: readonly string[];
}

/**
 * The French model has every English letter and is a third faster than the English one, which therefore only gives
 * second opinions. Arabic text always needs a Latin model, for its names and its Western digits.
 */
const DEFAULT_LATIN = ['fra', 'eng'];

/** Every language other than Arabic is read as the Latin ones are: line by line, with no help for its digits. */
export function chooseModels(languages: readonly string[]): Models {
  const others = languages.filter((language) => language !== 'ara');
  return {
    arabic: languages.length === 0 || languages.includes('ara') ? ['ara'] : [],
    latin: others.length > 0 ? others : DEFAULT_LATIN,
  };
}
