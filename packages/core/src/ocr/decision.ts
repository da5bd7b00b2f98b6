import type { PageGeometry } from '../model/geometry.ts';

export type OcrMode = 'auto' | 'off' | 'force';

export interface OcrDecision {
  needsOcr: boolean;
  reason: string;
}

export const DEFAULT_TEXT_DENSITY_THRESHOLD = 50;

export function decideOcr(page: PageGeometry, textDensityThreshold: number): OcrDecision {
  let characters = 0;
  for (const span of page.spans) characters += span.text.length;
  if (characters >= textDensityThreshold) return { needsOcr: false, reason: 'good-text' };
  if (page.images.length > 0 || page.drawings.length > 0) return { needsOcr: true, reason: 'sparse-text' };
  return { needsOcr: false, reason: characters === 0 ? 'blank' : 'good-text' };
}
