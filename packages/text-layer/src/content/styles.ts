import type { TextStyle } from '@pdfx/core';
import { NO_COLOR } from './canvas.ts';
import type { Pose } from './pose.ts';
import type { State } from './state.ts';

/** A page goes back and forth among this many styles, which are found sooner by comparing than by their keys. */
const RECENT_STYLES = 12;

export function opacityOf(state: State): number {
  const mode = state.textMode & 3;
  if (mode === 3) return 0;
  const fill = mode === 1 || state.fillColor === NO_COLOR ? 0 : state.fillAlpha;
  const stroke = mode === 0 || state.strokeColor === NO_COLOR ? 0 : state.strokeAlpha;
  return state.groupAlpha * Math.max(fill, stroke);
}

/** Equal to no style. Its fractions fix how V8 lays styles out, so that the first turned or faint text deoptimises nothing. */
const NO_STYLE: TextStyle = {
  font: '',
  size: Number.NaN,
  bold: false,
  italic: false,
  monospace: false,
  color: 0,
  opacity: 0.5,
  angle: 0.5,
};

/** A copy made by spreading would have another layout. */
export const repainted = (
  { font, size, italic, monospace, angle }: TextStyle,
  bold: boolean,
  color: number,
  opacity: number,
): TextStyle => ({ font, size, bold, italic, monospace, color, opacity, angle });

/** The styles of a page. Text that looks the same shares one. */
export class Styles {
  private readonly byLook = new Map<string, TextStyle>();
  /** The newest first. */
  private readonly recent: TextStyle[] = [NO_STYLE];

  of(state: State, { size: exactSize, angle, leans }: Pose): TextStyle {
    const { recent } = this;
    const { face } = state.font;
    const size = Math.round(exactSize * 100) / 100;
    const color = Math.max(0, (state.textMode & 3) === 1 ? state.strokeColor : state.fillColor);
    const bold = face.bold || (state.textMode & 3) === 2;
    const italic = face.italic || leans;
    const opacity = Math.min(1, Math.max(0, opacityOf(state)));
    for (let i = 0; i < recent.length; i++) {
      const style = recent[i]!;
      const sameLook =
        style.size === size && style.color === color && style.opacity === opacity && style.angle === angle;
      if (sameLook && style.font === face.name && style.bold === bold && style.italic === italic) return style;
    }
    return this.share({ font: face.name, size, bold, italic, monospace: face.monospace, color, opacity, angle });
  }

  private share(look: TextStyle): TextStyle {
    const { font, size, color, opacity, angle, bold, italic } = look;
    const key = `${font} ${size} ${color} ${opacity} ${angle} ${bold} ${italic}`;
    const style = this.byLook.get(key) ?? look;
    this.byLook.set(key, style);
    if (this.recent.unshift(style) > RECENT_STYLES) this.recent.pop();
    return style;
  }
}
