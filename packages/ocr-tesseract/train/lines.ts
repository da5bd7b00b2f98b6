// Writes one of Tesseract's networks, and then made-up lines without end, for tune.py. docs/ocr.md has the command.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readModel } from '../src/engine/models.ts';
import { connect } from '../src/image/blobs.ts';
import { blank, CELL } from '../src/image/grey.ts';
import { findRuns } from '../src/image/pixels.ts';
import { measureLine } from '../src/lines/measure.ts';
import { cutStrip } from '../src/lines/strip.ts';
import { levelsOf } from '../src/network/network.ts';
import { parseModel } from '../src/network/traineddata.ts';
import { encodeWeights, type Weights } from '../src/network/weights.ts';
import { arabic } from './arabic/script.ts';
import { latin } from './latin/script.ts';
import { between, chance } from './random.ts';
import type { Script } from './script.ts';

const [name, fonts, ...texts] = process.argv.slice(2);
const script: Script = { arabic, latin }[name as 'arabic' | 'latin'];
const print = script.createPrinter(
  fonts!,
  texts.map((file) => readFileSync(file, 'utf8')),
);

/** Tesseract's network with an output for each of the script's characters. The blank, which writes nothing, is first. */
function firstNetwork(): Weights {
  const { layers, characters: known } = parseModel(readModel(script.model));
  const starts = new Map(script.starts.split(' ').map((pair) => [pair[0], pair[1]!]));
  const characters = ['', ...script.characters];
  const rows = characters.map((each) => known.indexOf(starts.get(each) ?? each));
  const { inputs, weights, scales } = layers.at(-1)!.matrices[0]!;
  const output = {
    inputs,
    weights: Int8Array.from(rows.flatMap((row) => [...weights.subarray(row * (inputs + 1), (row + 1) * (inputs + 1))])),
    scales: rows.map((row) => scales[row]!),
  };
  return { layers: layers.with(-1, { matrices: [output], backwards: false }), characters };
}

/** A line of JSON and the levels of a strip, which is cut as those of a page are. */
function makeSample(): Buffer {
  const { image, label } = print();
  const thresholds = blank(Math.ceil(image.width / CELL), Math.ceil(image.height / CELL), between(170, 205));
  const blobs = connect(findRuns(image, thresholds)).filter((blob) => blob.area > 1);
  if (blobs.length === 0) return makeSample();
  const line = measureLine(blobs.sort((a, b) => a.x0 - b.x0));
  // On a page, the measures of a line are less sure.
  line.ascent *= between(0.9, 1.12);
  if (chance(0.3)) line.baseline += between(-0.1, 0.1) * line.ascent;
  const strip = cutStrip(image, line, line.blobs, script.framing);
  const levels = levelsOf(strip);
  const header = Buffer.from(`${JSON.stringify({ label, width: strip.width, height: strip.height })}\n`);
  return Buffer.concat([header, strip.data.map((shade) => levels[shade]!)]);
}

process.stdout.on('error', () => process.exit());
process.stdout.write(encodeWeights(firstNetwork()));
for (;;) {
  if (!process.stdout.write(makeSample())) await once(process.stdout, 'drain');
  // The canvas frees its pixels only between turns of the event loop.
  await new Promise(setImmediate);
}
