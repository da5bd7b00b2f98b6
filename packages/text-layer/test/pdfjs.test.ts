/** pdf.js promises nothing about its internals, so each one that `core.d.ts` declares is looked for in the real thing. */
import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { cffFont } from '@pdfx/fixtures/cff';
import { rawPdf, stream } from '@pdfx/fixtures/raw';
import * as pdfjs from 'pdfjs-dist/build/pdf.worker.mjs';
import { expect, test } from 'vitest';
import { createXref, setUpPdfjs } from '../src/pdfjs/xref.ts';
import { readWords } from './read.ts';

setUpPdfjs();

const DECLARATIONS = readFileSync(new URL('../src/pdfjs/core.d.ts', import.meta.url), 'utf8');
const BLOCK = /^ {2}export (?:class|interface|const) (\w+)[^{\n]*\{(?:\}|$([\s\S]*?)^ {2}\})/gm;
/** Those that are marked as optional are set only by some files. */
const MEMBER = /^ {4}(static )?(?!constructor)(\w+)[(:]/gm;

function parsed(object, parse) {
  parse(object);
  return object;
}

const xref = parsed(createXref(rawPdf(''), 0, 0), (it) => it.parse(true));
const flate = new pdfjs.FlateStream(new pdfjs.Stream(Uint8Array.of(0x78, 0x9c)));

/** For each declared type whose members are not all on a prototype: one of it, as we meet it. */
const SAMPLES = {
  Name: pdfjs.Name.get('Page'),
  Ref: pdfjs.Ref.get(1, 0),
  Dict: xref.root,
  BaseStream: xref.fetchIfRef(pdfjs.Ref.get(4, 0)),
  Stream: flate.stream,
  Lexer: new pdfjs.Lexer(new pdfjs.Stream(Uint8Array.of(47))),
  DecodeStream: flate,
  DecryptStream: new pdfjs.DecryptStream(flate, 0, (data) => data),
  XRef: xref,
  XRefEntry: xref.entries[1],
  CMap: new pdfjs.CMap(),
  ColorSpace: pdfjs.ColorSpaceUtils.rgb,
  ColorSpaceUtils: pdfjs.ColorSpaceUtils,
  JpegImage: parsed(new pdfjs.JpegImage(), (it) => it.parse(createCanvas(8, 8).toBuffer('image/jpeg'))),
};

const exported = { ...pdfjs };
const members = [...DECLARATIONS.matchAll(BLOCK)].flatMap(([, owner, body = '']) =>
  [...body.matchAll(MEMBER)].map(([, isStatic, name]) => ({
    owner,
    name,
    holder: isStatic ? exported[owner] : (SAMPLES[owner] ?? exported[owner]?.prototype),
  })),
);

test('the patch exports what is declared, and nothing else', () => {
  const declared = [...DECLARATIONS.matchAll(/^ {2}export (?:class|function|const) (\w+)/gm)].map(([, name]) => name);
  expect(Object.keys(pdfjs).sort()).toEqual(declared.sort());
});

test('each member that is declared is there', () => {
  const names = (list) => list.map(({ owner, name }) => `${owner}.${name}`);
  expect(names(members)).toEqual(expect.arrayContaining(['Dict.getRaw', 'Name.get', 'ColorSpaceUtils.parse']));
  expect(names(members.filter(({ holder, name }) => !(name in Object(holder))))).toEqual([]);
  expect(Object.keys(xref)).toEqual(expect.arrayContaining(['trailer', 'root']));
});

test("the steps that we take of the CFF parser lead to a program's own encoding", async () => {
  const font = '/Subtype /Type1 /BaseFont /Own /FontDescriptor <</FontFile3 10 0 R>>';
  const objects = { 10: stream('/Subtype /Type1C', cffFont({ 65: 'section', 66: 'f_f', 67: 'eacute' })) };
  const pdf = rawPdf('BT /F 10 Tf 72 700 Td (CBA) Tj ET', { fonts: `/F <<${font}>>`, objects });
  expect(await readWords(pdf)).toEqual(['éff§']);
});

test.each([
  'LICENSE',
  'cmaps/LICENSE',
  'standard_fonts/LICENSE_FOXIT',
  ...['JBIG2', 'OPENJPEG', 'QCMS', 'PDFJS_OPENJPEG', 'PDFJS_QCMS'].map((name) => `wasm/LICENSE_${name}`),
])('NOTICE has the text of %s', (path) => {
  const wordsOf = (file) =>
    readFileSync(new URL(file, import.meta.url), 'utf8')
      .replace(/\s+/g, ' ')
      .trim();
  expect(wordsOf('../NOTICE')).toContain(wordsOf(`../node_modules/pdfjs-dist/${path}`));
});
