declare const dictionaries: Readonly<Record<string, () => { words: string }>>;
export = dictionaries;
