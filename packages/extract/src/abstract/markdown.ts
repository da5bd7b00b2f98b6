import { abstractRows, type Entry, type Row } from '@pdfx/abstract';
import { escapeLineStart, escapeWhole } from '@pdfx/formats/internal';
import { type AbstractEntry, byDocument, statusOf } from './entries.ts';

const inline = (text: string): string => escapeWhole(text.replace(/\s+/g, ' '));
const cell = (text: string): string => inline(text).replaceAll('|', '\\|');

function factLines({ label, entries }: Row): string[] {
  if (entries.length === 0) return [`| ${label} | Not found | | |`];
  return entries.map(({ text, note, citation, quote }) => {
    const cells = [note ? `${text}. ${note}` : text, citation, quote];
    return `| ${label} | ${cells.map(cell).join(' | ')} |`;
  });
}

const provisionLines = ({ citation, confidence, quote }: Entry): string =>
  `${escapeLineStart(inline(citation))}, confidence ${confidence}:\n\n> ${escapeLineStart(inline(quote))}`;

function sectionsOf(entry: AbstractEntry): string[] {
  const head = [`# ${inline(entry.file)}`, inline(statusOf(entry))];
  if ('error' in entry) return head;
  const { facts, provisions } = abstractRows(entry.abstract);
  const table = ['| Fact | Value | Citation | Quote |', '| --- | --- | --- | --- |', ...facts.flatMap(factLines)];
  return [
    ...head,
    table.join('\n'),
    ...provisions.flatMap(({ label, entries }) => [`## ${label}`, ...entries.map(provisionLines)]),
  ];
}

export const abstractsMarkdown = (entries: readonly AbstractEntry[]): string =>
  `${byDocument(entries).flatMap(sectionsOf).join('\n\n')}\n`;
