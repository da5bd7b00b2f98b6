import { attempt } from '../allowance.ts';
import { type Dict, nameAt, streamAt } from '../pdfjs/objects.ts';
import { tablesOf, type Witness } from './arabic/witness.ts';
import { TrueType } from './truetype.ts';

const TATWEEL = '\u0640';
/** A kashida is a stroke along the baseline: it stays within this many ems of it. */
const KASHIDA = { lowest: -0.05, highest: 0.2 };

/** Computes on first use. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** A font's embedded program. It is inflated only when it is asked something. */
export class Program {
  private readonly font: () => TrueType | undefined;
  private readonly characters = once(() => attempt(() => this.font()?.charactersByGlyph()));
  private readonly glyphs = once(() => attempt(() => this.font()?.glyphsByCode()));

  constructor(descriptor: Dict | undefined) {
    this.font = once(() =>
      attempt(() => {
        const compact = streamAt(descriptor, 'FontFile3');
        // An OpenType program has CFF outlines beside the same tables.
        const isOpenType = nameAt(compact?.dict, 'Subtype') === 'OpenType';
        const stream = isOpenType ? compact : streamAt(descriptor, 'FontFile2');
        return stream && new TrueType(stream.getBytes());
      }),
    );
  }

  witness(): Witness | undefined {
    const font = this.font();
    return font && tablesOf(font);
  }

  style(): { bold: boolean; italic: boolean } | undefined {
    return attempt(() => this.font()?.style());
  }

  glyphOfCode(code: number): number | undefined {
    return this.glyphs()?.get(code);
  }

  textOfCode(code: number, arabic: () => boolean): string | undefined {
    const glyph = this.glyphOfCode(code);
    return glyph ? this.textOfGlyph(glyph, arabic) : undefined;
  }

  /** Word processors justify Arabic with kashidas for which they give no text. */
  textOfGlyph(glyph: number, arabic: () => boolean): string | undefined {
    const character = this.characters()?.get(glyph);
    if (character) return String.fromCharCode(character);
    return attempt(() => {
      const font = this.font();
      if (!font || glyph === 0) return undefined;
      const extent = font.extent(glyph);
      if (!extent) return ' ';
      return extent.y0 >= KASHIDA.lowest && extent.y1 <= KASHIDA.highest && arabic() ? TATWEEL : undefined;
    });
  }
}
