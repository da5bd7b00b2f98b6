import type { Comparison, Result } from '@pdfx/core';
import { comparisonToHtml } from '../comparison/html.ts';
import { comparisonToMarkdown } from '../comparison/markdown.ts';
import { summaryOf } from '../comparison/redline.ts';
import { html } from './html.ts';
import { downloadButton, redactionBadge, writePage } from './page.ts';
import { changePanel } from './panels/changes.ts';
import { joinPanels } from './panels/items.ts';
import { warningPanel } from './panels/warnings.ts';
import { type SlottedPlan, sheetsOf } from './sheets.ts';

/** A comparison before its images are drawn, with the plans of each version's. */
export interface ComparisonDraft {
  page: string;
  plans: SlottedPlan[][];
}

/** The changes, beside the pages of both versions. */
export function draftComparison(comparison: Comparison, before: Result, after: Result): ComparisonDraft {
  const versions = [
    { name: 'Earlier version', result: before },
    { name: 'Later version', result: after },
  ].map(({ name, result }, document) => ({ name, panels: [warningPanel(result)], ...sheetsOf(result, document) }));
  const page = writePage({
    title: 'Comparison',
    badges: html`<span class="badge">${summaryOf(comparison)}</span>${redactionBadge(after)}`,
    downloads: [
      downloadButton('redline', 'Redline'),
      downloadButton('markdown', 'Markdown'),
      downloadButton('json', 'JSON'),
    ],
    panels: [changePanel(comparison, before, after), ...joinPanels(versions)],
    columns: versions.map(({ name, markup }) => ({ name, sheets: html`<h2>${name}</h2>${markup}` })),
    stored: {
      files: {
        redline: { suffix: '.redline.html', content: comparisonToHtml(comparison) },
        markdown: { suffix: '.md', content: comparisonToMarkdown(comparison) },
        json: { suffix: '.json', content: `${JSON.stringify(comparison)}\n` },
      },
    },
  });
  return { page, plans: versions.map(({ plans }) => plans) };
}
