import { type Clause, documentsOf, PdfxError, type Result } from '@pdfx/extract';
import { cite, clauseText, findClause, toMarkdown } from '@pdfx/extract/results';

export const MOST_PAGES_A_CALL = 25;

const clauseLines = (clause: Clause, levels: number, indent = ''): string[] => [
  `${indent}- ${cite(clause)}${clause.heading ? `: ${clause.heading}` : ''}`,
  ...(levels > 1 ? clause.children.flatMap((child) => clauseLines(child, levels - 1, `${indent}  `)) : []),
];

/** The file itself for 0, and otherwise the attachment with that number in the outline. */
export function documentAt(file: Result, attachment: number): Result {
  const found = documentsOf(file)[attachment];
  if (!found) throw new PdfxError('INVALID_OPTIONS', 'There is no such attachment. The outline lists them.');
  return attachment === 0 ? { ...found.document, attachments: file.attachments } : found.document;
}

const attachmentLines = (file: Result): string[] =>
  documentsOf(file)
    .map(({ name, document }, number) => `- attachment ${number}: ${name} (${document.metadata.pages} pages)`)
    .slice(1);

/** A model that asks only a portfolio's cover must learn where the content is. */
export function withAttachmentList(answer: string, document: Result): string {
  const lines = attachmentLines(document);
  return lines.length === 0
    ? answer
    : [`${answer}\n\nThis file holds documents. Pass a number as attachment:`, ...lines].join('\n');
}

const warningLine = ({ message, page, attachment }: Result['warnings'][number]): string =>
  `- ${attachment ? `${attachment}: ` : ''}${message}${page ? ` (p. ${page})` : ''}`;

export function outline({ metadata, structure, qualityRating, warnings }: Result, levels: number): string {
  const sections: [string, string[]][] = [
    ['Warnings', warnings.map(warningLine)],
    ['Parties', structure.parties.map(({ name, role }) => `- ${name}${role ? ` (${role})` : ''}`)],
    ['Headings', structure.headings.map(({ text, level, page }) => `${'  '.repeat(level - 1)}- ${text} (p. ${page})`)],
    ['Clauses', structure.clauses.flatMap((clause) => clauseLines(clause, levels))],
    ['Schedules', structure.schedules.map(({ title, page }) => `- ${title} (p. ${page})`)],
    ['Defined terms', structure.definitions.map(({ term, page }) => `- ${term} (p. ${page})`)],
  ];
  return [
    `${metadata.title ?? 'Untitled'}: ${metadata.pages} pages, language ${metadata.language}, quality ${qualityRating}`,
    ...sections.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [`${title}:`, ...lines].join('\n')),
  ].join('\n\n');
}

/** A paragraph that starts or ends on these pages comes whole, with its page marks. */
export function pageRange(result: Result, first: number, last: number): string {
  if (first > result.metadata.pages || last < first || last - first >= MOST_PAGES_A_CALL) {
    throw new PdfxError(
      'INVALID_OPTIONS',
      `Ask for at most ${MOST_PAGES_A_CALL} pages, from 1 to ${result.metadata.pages}.`,
    );
  }
  const wanted = (page: number | undefined): boolean => page !== undefined && page >= first && page <= last;
  const markdown = toMarkdown({
    blocks: result.blocks.filter(({ page, boxes }) => wanted(page) || boxes.some((box) => wanted(box.page))),
    pages: result.pages.filter(({ pageNum }) => wanted(pageNum)),
  });
  const warnings = result.warnings
    .filter(({ page }) => wanted(page))
    .map(({ message, page }) => `Warning, p. ${page}: ${message}\n`);
  return [...warnings, markdown].join('\n');
}

export function clauses(result: Result, path: string): string {
  const found = findClause(result, path).map((clause) => `${cite(clause)}\n${clauseText(result, clause)}`);
  return found.join('\n\n') || 'No clause has that path. The outline lists the paths.';
}
