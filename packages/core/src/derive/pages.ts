import { extended, mapLazily } from '../lists.ts';
import { isBody } from '../model/block.ts';
import type { Document } from '../model/document.ts';
import type { Result, ResultPage } from '../model/result.ts';
import type { Heading } from '../model/structure.ts';
import { pageRuns } from '../text/page-map.ts';

/** Characters of each language. */
type LanguageTally = Map<string, number>;

/** A language with less of a page than this is a quotation or a name, not a section. */
const MIN_SECTION_SHARE = 0.15;

function count(tally: LanguageTally, language: string, characters: number): void {
  if (language !== 'und') tally.set(language, (tally.get(language) ?? 0) + characters);
}

const mainLanguage = (tally: LanguageTally): string => [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'und';

function sectionsOf(tallies: ReadonlyMap<number, { languages: LanguageTally }>): Result['bilingualSections'] {
  const sections = new Map<string, number[]>();
  for (const [page, { languages }] of tallies) {
    const total = [...languages.values()].reduce((sum, characters) => sum + characters, 0);
    for (const [language, characters] of languages) {
      if (characters < MIN_SECTION_SHARE * total) continue;
      if (!sections.has(language)) sections.set(language, []);
      sections.get(language)!.push(page);
    }
  }
  return sections.size > 1 ? [...sections].map(([language, pages]) => ({ language, pages })) : [];
}

export interface DerivedPages extends Pick<Result, 'bilingualSections'> {
  pages: Iterable<ResultPage>;
  language: string;
}

export function derivePages({ pages, blocks, info }: Document, headings: readonly Heading[]): DerivedPages {
  const contents = new Map(
    pages.map(({ pageNum }) => [pageNum, { texts: [] as string[], headings: [] as Heading[], languages: new Map() }]),
  );
  const languages: LanguageTally = new Map();
  for (const block of blocks.filter(isBody)) {
    count(languages, block.language, block.text.length);
    for (const { page, start, end } of pageRuns(block)) {
      const content = contents.get(page)!;
      content.texts.push(block.text.slice(start, end).trim());
      count(content.languages, block.language, end - start);
    }
  }
  for (const heading of headings) contents.get(heading.page)!.headings.push(heading);
  const derivePage = (page: Document['pages'][number]): ResultPage => {
    const content = contents.get(page.pageNum)!;
    return extended(page, {
      text: content.texts.join('\n\n'),
      headings: content.headings,
      language: mainLanguage(content.languages),
      label: info.pageLabels[page.pageNum - 1] || null,
    });
  };
  return {
    pages: mapLazily(pages, derivePage),
    bilingualSections: sectionsOf(contents),
    language: mainLanguage(languages),
  };
}
