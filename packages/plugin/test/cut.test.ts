import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { openForCutting } from '../src/worker/cut.ts';
import { pagesOf, scan, write } from './files.ts';

/** The widths of the images anywhere in a file, and whether any stream in it shows text. */
async function contentsOf(bytes) {
  const objects = (await PDFDocument.load(bytes)).context.enumerateIndirectObjects();
  const streams = objects.map(([, object]) => object).filter((object) => object instanceof PDFRawStream);
  const width = ({ dict }) => dict.get(PDFName.of('Width'))?.asNumber();
  const showsText = (stream) => !width(stream) && Buffer.from(decodePDFRawStream(stream).decode()).includes(' TJ');
  return { images: streams.map(width).filter(Boolean), text: streams.some(showsText) };
}

test('a link to another page does not bring that page along', async () => {
  const linked = (pdf) => pdf.link(0, 0, 50, 50, 0) && scan(301)(pdf);
  const cut = await openForCutting(await pagesOf([write, linked, scan(302)]), 3);
  expect(await contentsOf(await cut(2))).toEqual({ images: [301], text: false });
  expect(await contentsOf(await cut(1))).toEqual({ images: [], text: true });
});

test('shared resources do not bring the scans of other pages along', async () => {
  const file = await PDFDocument.load(await pagesOf([scan(301), scan(302)]));
  const [first, second] = file.getPages().map(({ node }) => node);
  const images = (page) => page.Resources().lookup(PDFName.of('XObject'));
  for (const [name, image] of images(second).entries()) images(first).set(name, image);
  second.set(PDFName.of('Resources'), first.get(PDFName.of('Resources')));
  const cut = await openForCutting(await file.save(), 2);
  expect((await contentsOf(await cut(1))).images).toEqual([301]);
  expect((await contentsOf(await cut(2))).images).toEqual([302]);
});

test('a file that has only an owner password is cut and decrypted', async () => {
  const cut = await openForCutting(await pagesOf([scan(301), write], { ownerPassword: 'owner', pdfVersion: '1.7' }), 2);
  expect(await contentsOf(await cut(2))).toEqual({ images: [], text: true });
});
