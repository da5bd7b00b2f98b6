import type { Warning } from '@pdfx/core';
import type { Loss } from '../content/painter.ts';
import type { Concealed } from '../visible/concealed.ts';
import type { Concealment } from '../visible/point.ts';

const HIDDEN: Record<Exclude<Concealment, 'covered' | 'barred'>, string> = {
  invisible: 'invisible',
  'same-color': 'in the colour of its background',
  tiny: 'too small to see',
  'off-page': 'off the page',
  clipped: 'clipped away',
  'switched-off': 'in a layer that is switched off',
};

const LOST: Record<Loss, Omit<Warning, 'page'>> = {
  content: { code: 'DAMAGED_FILE', message: "Part of the page's content is damaged or missing." },
  picture: { code: 'DAMAGED_FILE', message: 'An image or a form that the page draws is damaged or missing.' },
  font: { code: 'DAMAGED_FILE', message: 'A font of the page is damaged or missing, so its text may be wrong.' },
  asset: {
    code: 'GARBLED_TEXT',
    message:
      'The page needs a data file of pdfjs-dist, which was not found. Install @pdfx/text-layer beside the bundle.',
  },
};

export const lossWarnings = (losses: ReadonlySet<Loss>, page: number): Warning[] =>
  [...losses].map((loss) => ({ ...LOST[loss], page }));

export function concealmentWarnings({ reasons, unchecked }: Concealed, page: number): Warning[] {
  const warnings: Warning[] = [];
  const hidden = [...reasons].flatMap((reason) => (reason === 'covered' || reason === 'barred' ? [] : HIDDEN[reason]));
  if (hidden.length > 0)
    warnings.push({ code: 'HIDDEN_TEXT', message: `Hidden text was withheld (${hidden.join(', ')}).`, page });
  if (reasons.has('covered') || reasons.has('barred'))
    warnings.push({
      code: 'COVERED_TEXT',
      message: 'Text under a box, an image or a redaction mark was withheld. It is still in the file.',
      page,
    });
  if (unchecked)
    warnings.push({
      code: 'VISIBILITY_UNCHECKED',
      message:
        'The page could not be rendered to see whether some of its text shows. Text that may be covered or masked was withheld; text that may only match its background was kept.',
      page,
    });
  return warnings;
}
