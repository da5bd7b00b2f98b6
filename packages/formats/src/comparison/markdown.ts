import type { Change, Comparison } from '@pdfx/core';
import { escapeLineStart, escapePiece, escapeWhole } from '../markdown/escape.ts';
import { DOUBT_NOTE, kindOf, redlineOf, type Stretch, summaryOf, warningLines } from './redline.ts';

const TAGS = { delete: 'del', insert: 'ins' };

/** A tag is closed at each line's end, since Markdown ends it with its paragraph. */
function marked({ op, text, doubtful }: Stretch): string {
  const lines = text.split('\n').map((line) => escapePiece(line).replaceAll('\t', ' \\| '));
  if (!op) return lines.join('\n');
  return lines.map((line) => `<${TAGS[op]}>${line}</${TAGS[op]}>`).join('\n') + (doubtful ? '<sup>?</sup>' : '');
}

function sectionOf(change: Change): string {
  const citations = [change.before, change.after].flatMap((passage) =>
    passage ? escapeWhole(passage.citation.replace(/\s+/g, ' ')) : [],
  );
  const heading = `## ${kindOf(change)}: ${citations.join(' → ')}${change.doubtful ? ` (${DOUBT_NOTE})` : ''}`;
  const paragraphs = redlineOf(change).map(marked).join('').split('\n');
  return [heading, ...paragraphs.map((paragraph) => escapeLineStart(paragraph.trim()))].join('\n\n');
}

/** A section for each change, with both citations and the words in `<del>` and `<ins>`. */
export function comparisonToMarkdown(comparison: Comparison): string {
  const hasDoubt = comparison.changes.some(({ edits }) => edits.some(({ doubtful }) => doubtful));
  const summary = summaryOf(comparison) + (hasDoubt ? ' A raised ? follows words that OCR may have misread.' : '');
  const warnings = warningLines(comparison).map((line) => `> ${escapeWhole(line)}`);
  return `${['# Comparison', summary, ...warnings, ...comparison.changes.map(sectionOf)].join('\n\n')}\n`;
}
