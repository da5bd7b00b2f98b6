import { encodePng } from '@pdfx/core';
import { makePdf } from '@pdfx/fixtures';
import { serve } from '@pdfx/fixtures/loopback';
import { onTestFinished } from 'vitest';

export const EMAIL = 'imogen@larkmoor.example';
export const TEXT = `The tenant shall keep the premises in good repair, and shall send all notices to ${EMAIL} at once.`;

export function write(pdf) {
  for (let paragraph = 0; paragraph < 4; paragraph++) pdf.text(TEXT).moveDown();
}

/** A picture that fills the page. Its width tells it from others. */
export const scan = (width) => (pdf) => {
  const data = Uint8Array.from({ length: width * 400 }, (_, at) => (at % 7 === 0 ? 0 : 255));
  pdf.image(Buffer.from(encodePng({ data, width, height: 400 })), 0, 0, { width: 612, height: 792 });
};

export const pagesOf = (draws, options = {}) =>
  makePdf(
    (pdf) => {
      for (const draw of draws) draw(pdf.addPage());
    },
    { ...options, autoFirstPage: false },
  );

export async function urlOf(bytes) {
  const server = await serve((_, response) => response.end(bytes));
  onTestFinished(server.close);
  return `${server.url}/files/Lease.PDF?token=secret`;
}
