import type { Change, Comparison } from '@pdfx/core';
import { Html, html } from '../review/html.ts';
import { DOUBT_NOTE, kindOf, redlineOf, type Stretch, summaryOf, warningLines } from './redline.ts';

const STYLE = new Html(`
:root { color-scheme: light dark; --soft: light-dark(#57606a, #9da7b1); --line: light-dark(#d0d7de, #3d444d); }
body { max-width: 50rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.55 system-ui, sans-serif; }
section { border-top: 1px solid var(--line); padding: 0.75rem 0; break-inside: avoid; }
h2 { margin: 0; font-size: 1rem; }
dl { display: flex; flex-wrap: wrap; gap: 0 0.4rem; margin: 0; color: var(--soft); font-size: 0.9rem; }
dd { margin: 0 1rem 0 0; }
section p { margin: 0.5rem 0 0; white-space: pre-wrap; overflow-wrap: anywhere; unicode-bidi: plaintext; font-family: Georgia, serif; }
del { color: light-dark(#a40e26, #ff9492); background: light-dark(#ffebe9, #3c1618); }
ins { color: light-dark(#0a4ea3, #8fc6ff); background: light-dark(#e3f1ff, #10294a); }
.doubtful { outline: 1px dashed currentColor; background: none; }
h2 small, .warning { color: light-dark(#7d4e00, #e3b341); font-weight: normal; }
`);

export function marked({ op, text, doubtful }: Stretch): Html {
  const doubt = doubtful && html` class="doubtful" title="${DOUBT_NOTE}"`;
  if (!op) return html`${text}`;
  return op === 'delete' ? html`<del${doubt}>${text}</del>` : html`<ins${doubt}>${text}</ins>`;
}

const sectionOf = (change: Change): Html => html`<section class="${change.kind}">
<h2>${kindOf(change)}${change.doubtful && html` <small>${DOUBT_NOTE}</small>`}</h2>
<dl>${change.before && html`<dt>Before:</dt><dd><bdi>${change.before.citation}</bdi></dd>`}${change.after && html`<dt>After:</dt><dd><bdi>${change.after.citation}</bdi></dd>`}</dl>
<p>${redlineOf(change).map(marked)}</p>
</section>
`;

/** A redline of the changes, each with both citations: one page that runs no script and loads nothing. */
export function comparisonToHtml(comparison: Comparison): string {
  const hasDoubt = comparison.changes.some(({ edits }) => edits.some(({ doubtful }) => doubtful));
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Comparison</title>
<style>${STYLE}</style>
<main>
<h1>Comparison</h1>
<p>${summaryOf(comparison)}${hasDoubt && ' A dashed box marks words that OCR may have misread.'}</p>
${warningLines(comparison).map((line) => html`<p class="warning">${line}</p>\n`)}${comparison.changes.map(sectionOf)}</main>
</html>
`.source;
}
