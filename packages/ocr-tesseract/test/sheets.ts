import type { OcrPage, OcrReading } from '@pdfx/core';
import { type Pen, scanSheet } from '@pdfx/fixtures/scan';

/** A sheet that is drawn at whatever resolution the backend asks for. */
export function sheetPage(draw: (pen: Pen) => void, turn = 0): OcrPage {
  const { width, height } = scanSheet(() => {}, { turn, dpi: 72 });
  return {
    pageNum: 1,
    width,
    height,
    async render(dpi) {
      const canvas = scanSheet(draw, { turn, dpi });
      const rgba = canvas.data();
      const data = new Uint8Array(rgba.length / 4).map((_, at) => rgba[4 * at + 1]!);
      return { data, width: canvas.width, height: canvas.height, dpi };
    },
  };
}

/** The backend gives the words of each line from left to right. */
export const wordsOf = ({ spans }: OcrReading): string[] => spans.map((span) => span.text);
export const textOf = (reading: OcrReading): string => wordsOf(reading).join(' ');

export const LEASE = [
  'The tenant shall keep the garden in good order',
  'and pay 1,250.75 dollars on the first working day',
  'of every quarter, without any deduction.',
];
export const lease = ({ write }: Pen): void => write(LEASE, 50, 80);
