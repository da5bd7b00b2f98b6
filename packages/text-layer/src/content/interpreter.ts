import type { Tag } from '@pdfx/core';
import { allowance, attempt } from '../allowance.ts';
import type { PdfFile } from '../file/pdf-file.ts';
import type { Font } from '../fonts/font.ts';
import { filledList } from '../lists.ts';
import type { ColorSpace } from '../pdfjs/colors.ts';
import { type Dict, dictAt } from '../pdfjs/objects.ts';
import { Canvas } from './canvas.ts';
import { END, Lexer, opcode } from './lexer.ts';
import { MARK_OPERATORS, type Mark } from './marks.ts';
import { OBJECT_OPERATORS, type XObject } from './objects.ts';
import { PATH_OPERATORS } from './paint.ts';
import { Path } from './path.ts';
import { Pose } from './pose.ts';
import { copyState, type State } from './state.ts';
import { STATE_OPERATORS } from './state-operators.ts';
import { Styles } from './styles.ts';
import { TEXT_OPERATORS } from './text.ts';
import { TextCursor } from './text-cursor.ts';

export type Operators = Record<string, (painter: Interpreter, operands: Lexer) => void>;

/** What a page names but the file does not give. */
export type Loss = 'content' | 'font' | 'asset' | 'picture';

const OPERATORS = new Map(
  [TEXT_OPERATORS, PATH_OPERATORS, STATE_OPERATORS, MARK_OPERATORS, OBJECT_OPERATORS]
    .flatMap((group) => Object.entries(group))
    .map(([keyword, operator]) => [opcode(keyword), operator]),
);

/** Those of one or two letters, which are nearly all that a page has, by opcode. */
const SHORT_OPERATORS = filledList<Operators[string] | undefined>(opcode('zz') + 1, undefined);
for (const [code, operator] of OPERATORS) if (code < SHORT_OPERATORS.length) SHORT_OPERATORS[code] = operator;

const SAVE = opcode('q');
const RESTORE = opcode('Q');
/** Past a depth that no real page reaches, each saved state is charged for its memory. */
const USUAL_DEPTH = 256;
const SAVE_COST = 8;
/** A damaged object is parsed again at each use. */
const LOST_RESOURCE_COST = 50;

/** Runs the content of one page, and records on a canvas what it paints. */
export class Interpreter {
  readonly file: PdfFile;
  readonly canvas: Canvas = new Canvas();
  readonly losses: Set<Loss> = new Set();
  readonly path: Path = new Path();
  readonly cursor: TextCursor = new TextCursor();
  readonly pose: Pose = new Pose();
  readonly styles: Styles = new Styles();
  state: State;
  resources: Dict | undefined = undefined;
  /** The marked content that is open, innermost last, and what follows from it. */
  readonly marks: Mark[] = [];
  /** Those that were open when the running form began, which it cannot close. */
  outerMarks = 0;
  tag: Tag | undefined = undefined;
  switchedOff = false;
  /** Gives the tag of a marked-content identifier in the stream that is running. */
  tagOf: (mcid: number) => Tag | undefined = () => undefined;
  /** How many forms are running. */
  nesting = 0;
  /** Parsed once a page, by the entry that names them. */
  readonly xObjects: Map<unknown, XObject> = new Map();
  readonly colorSpaces: Map<unknown, ColorSpace | undefined> = new Map();
  /** The content from the start of each. */
  readonly inlineImages: Uint8Array[] = [];
  /** The fonts that have been selected, by their resources and their names there. */
  readonly fonts: Map<Dict | undefined, Map<string, Font>> = new Map();
  private readonly saved: State[] = [];
  /** States that were restored from. Some producers save the state for every word, so they are used again. */
  private readonly spare: State[] = [];

  constructor(file: PdfFile, state: State) {
    this.file = file;
    this.state = state;
  }

  /** A named resource, or `undefined` when it is lost. */
  resource(category: string, name: string): unknown {
    const resource = attempt(() => dictAt(this.resources, category)?.get(name));
    if (resource === undefined) allowance.spendOperators(LOST_RESOURCE_COST);
    return resource;
  }

  run(streams: readonly Uint8Array[]): void {
    const operands = new Lexer(streams);
    const { saved, spare } = this;
    const outerSaves = saved.length;
    for (let code = operands.next(); code !== END; code = operands.next()) {
      allowance.spendOperators(1);
      if (code === SAVE) this.save();
      else if (code !== RESTORE)
        (code < SHORT_OPERATORS.length ? SHORT_OPERATORS[code] : OPERATORS.get(code))?.(this, operands);
      else if (saved.length > outerSaves) {
        spare.push(this.state);
        this.state = saved.pop()!;
      }
    }
    saved.length = outerSaves;
  }

  private save(): void {
    if (this.saved.push(this.state) > USUAL_DEPTH) allowance.spendOperators(SAVE_COST);
    this.state = copyState(this.state, this.spare.pop());
  }
}
