// Writes Tesseract's Arabic network, and then made-up lines without end, for tune.py. docs/ocr.md has the command.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readModel } from '../../src/engine/models.ts';
import { connect } from '../../src/image/blobs.ts';
import { blank, CELL } from '../../src/image/grey.ts';
import { findRuns } from '../../src/image/pixels.ts';
import { measureLine } from '../../src/lines/measure.ts';
import { cutStrip } from '../../src/lines/strip.ts';
import { levelsOf } from '../../src/network/network.ts';
import { parseModel } from '../../src/network/traineddata.ts';
import { encodeWeights } from '../../src/network/weights.ts';
import { ARABIC } from '../../src/read/words.ts';
import { loadFonts } from '../fonts.ts';
import { between, chance } from '../random.ts';
import { printLine } from './print.ts';
import { makeLine } from './text.ts';

const [folder, ...texts] = process.argv.slice(2);
const fonts = loadFonts(folder!);
const vocabulary = texts.map((file) => readFileSync(file, 'utf8').match(/[ء-غف-ي]{2,12}/g)!);

/** A line of JSON and the levels of a strip, which is cut as those of a page are. */
function makeSample(): Buffer {
  const { image, label } = printLine(makeLine(vocabulary), fonts);
  const thresholds = blank(Math.ceil(image.width / CELL), Math.ceil(image.height / CELL), between(170, 205));
  const blobs = connect(findRuns(image, thresholds)).filter((blob) => blob.area > 1);
  if (blobs.length === 0) return makeSample();
  const line = measureLine(blobs.sort((a, b) => a.x0 - b.x0));
  // On a page, the measures of a line are less sure.
  line.ascent *= between(0.9, 1.12);
  if (chance(0.3)) line.baseline += between(-0.1, 0.1) * line.ascent;
  const strip = cutStrip(image, line, line.blobs, ARABIC);
  const levels = levelsOf(strip);
  const header = Buffer.from(`${JSON.stringify({ label, width: strip.width })}\n`);
  return Buffer.concat([header, strip.data.map((shade) => levels[shade]!)]);
}

process.stdout.on('error', () => process.exit());
process.stdout.write(encodeWeights(parseModel(readModel('ara'))));
for (;;) {
  if (!process.stdout.write(makeSample())) await once(process.stdout, 'drain');
  // The canvas frees its pixels only between turns of the event loop.
  await new Promise(setImmediate);
}
