import type { Tag } from '@pdfx/core';
import { allowance, attempt } from '../allowance.ts';
import type { PdfFile } from '../file/pdf-file.ts';
import type { Element } from '../file/tags.ts';
import type { Font } from '../fonts/font.ts';
import type { ColorSpace } from '../pdfjs/colors.ts';
import { type BaseStream, type Dict, dictAt } from '../pdfjs/objects.ts';
import { Canvas } from './canvas.ts';
import type { Lexer } from './lexer.ts';
import type { Matrix } from './matrix.ts';
import { Path } from './path.ts';
import { Pose } from './pose.ts';
import type { State } from './state.ts';
import { Styles } from './styles.ts';
import { TextCursor } from './text-cursor.ts';

export type Operators = Record<string, (painter: Painter, operands: Lexer) => void>;

/** What a page names but the file does not give. */
export type Loss = 'content' | 'font' | 'asset' | 'picture';

/** An open sequence of marked content. */
export interface Mark {
  /** What held outside it. */
  tag: Tag | undefined;
  switchedOff: boolean;
  actualText: string | undefined;
  /** The structure element whose `/ActualText` stands for its content. */
  replacedBy: Dict | undefined;
  firstGlyph: number;
}

/** The colour of the state, or colours of its own (an image's or a shading's), or one colour of its own. */
export type Ink = 'fill' | 'stroke' | 'mixed' | number;

/** What is known of an image without its pixels. */
export interface Image {
  /** An inline image has none. */
  stream: BaseStream | undefined;
  pixels: number;
  opaque: boolean;
  ink: Ink;
}

export interface Gradient {
  /** The colours that it runs through. */
  tones: number[];
  /** It leaves no part of what it fills unpainted. */
  endless: boolean;
}

export interface Form {
  dict: Dict;
  content: Uint8Array;
}

export type XObject = Form | Image;

/** A damaged object is parsed again at each use. */
const LOST_RESOURCE_COST = 50;

/** What the operators of one page work on. They record on its canvas what they paint. */
export abstract class Painter {
  readonly file: PdfFile;
  readonly canvas: Canvas = new Canvas();
  readonly losses: Set<Loss> = new Set();
  path: Path = new Path();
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
  /** Gives the element of a marked-content identifier in the stream that is running. */
  elementOf: (mcid: number) => Element | undefined = () => undefined;
  /** The glyphs of each structure element that has an `/ActualText`. */
  readonly replaced: Map<Dict, number[]> = new Map();
  /** The forms that are running, outermost first. */
  readonly running: Form[] = [];
  /** Where the running stream began, which is where its patterns are anchored. */
  patternSpace: Matrix;
  /** Parsed once a page, by the entry that names them. */
  readonly xObjects: Map<unknown, XObject> = new Map();
  readonly tiles: Map<unknown, Form | undefined> = new Map();
  readonly gradients: Map<unknown, Gradient | undefined> = new Map();
  readonly colorSpaces: Map<unknown, ColorSpace | undefined> = new Map();
  /** The content from the start of each. */
  readonly inlineImages: Uint8Array[] = [];
  /** The fonts that have been selected, by their resources and their names there. */
  readonly fonts: Map<Dict | undefined, Map<string, Font>> = new Map();

  constructor(file: PdfFile, state: State) {
    this.file = file;
    this.state = state;
    this.patternSpace = state.ctm;
  }

  /** A named resource, or `undefined` when it is lost. */
  resource(category: string, name: string): unknown {
    const resource = attempt(() => dictAt(this.resources, category)?.get(name));
    if (resource === undefined) allowance.spendOperators(LOST_RESOURCE_COST);
    return resource;
  }

  abstract run(streams: readonly Uint8Array[]): void;
}
