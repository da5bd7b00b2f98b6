import { type Box, heightOf, type Result, type ResultPage, type Warning, widthOf } from '@pdfx/core/internal';
import { doubtfulWords, doubtsByPage } from './doubts.ts';
import { type Html, html } from './html.ts';
import { type DrawnSheet, planSheets, type SheetPlan } from './sheet-images.ts';
import { type Filling, noImage, sheetId, slotFor } from './slots.ts';
import { type Frame, uprightBox } from './turn.ts';

/** Browsers struggle with a larger file. */
const MAX_IMAGE_CHARACTERS = 200_000_000;
/** For a page whose size could not be read. */
const LETTER = { width: 612, height: 792 };

export const REDACTION_NOTE: Html = html`<p class="note">Black bars cover personal data. Grey covers what could not be checked, such as pictures, signatures and stamps.</p>`;

/** A plan with the slot that its image goes into. */
export interface SlottedPlan extends SheetPlan {
  slot: string;
}

/** The pages of one document. */
export interface Sheets {
  markup: Html;
  plans: SlottedPlan[];
}

function frameOf(page: ResultPage, { turn }: SheetPlan): Frame {
  const { width, height } = page.width > 0 ? page : LETTER;
  return turn % 2 === 0 ? { width, height, turn } : { width: height, height: width, turn };
}

function outline(box: Box): Html {
  const [x, y, width, height] = [box.x0, box.y0, widthOf(box), heightOf(box)].map((points) => points.toFixed(1));
  return html`<rect class="doubt" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}

function captionOf({ pageNum, label, source, confidence }: ResultPage, unsure: number): Html {
  const printed = label && label !== String(pageNum) && ` (${label})`;
  const how = source === 'unread' ? 'not read' : source !== 'text-layer' && `OCR, ${Math.round(confidence)}% sure`;
  const outlined = unsure > 0 && `; ${unsure} doubtful ${unsure === 1 ? 'word is' : 'words are'} outlined`;
  return html`<figcaption><span>Page ${pageNum}${printed}</span><span>${how}${outlined}</span></figcaption>`;
}

const doubtNote = ({ message }: Warning): Html => html`<p class="doubt-note">${message}</p>`;

/** A document's pages, each with a slot for its image. `document` is its place among those that the page shows. */
export function sheetsOf(result: Result, document = 0): Sheets {
  const plans = planSheets(result).map((plan) => ({ ...plan, slot: sheetId(plan.pageNum, document) }));
  const [doubts, words] = [doubtsByPage(result), doubtfulWords(result)];
  const sheets = plans.map((plan) => {
    const page = result.pages[plan.index]!;
    const frame = frameOf(page, plan);
    const unsure = words.get(page.pageNum) ?? [];
    return html`<figure id="${plan.slot}" data-document="${document}" data-page="${page.pageNum}" data-turn="${frame.turn}">${captionOf(page, unsure.length)}${doubts.get(page.pageNum)?.map(doubtNote)}
<div class="sheet">${plan.withheld ? noImage(plan.withheld) : slotFor(plan.slot)}<svg viewBox="0 0 ${frame.width} ${frame.height}" aria-hidden="true">${unsure.map((box) => outline(uprightBox(box, frame)))}</svg></div></figure>`;
  });
  return { markup: html`${sheets}`, plans };
}

/** What goes into the slots, as the images come. It asks for no more of them than the page has room for. */
export async function* fillingsOf(
  drawn: AsyncIterable<DrawnSheet>,
  plans: readonly SlottedPlan[],
): AsyncGenerator<Filling> {
  const slots = plans.flatMap(({ slot, withheld }) => (withheld ? [] : slot));
  let [filled, characters] = [0, 0];
  for await (const { pageNum, png } of drawn) {
    const { source } = png
      ? html`<img alt="Page ${pageNum}" src="data:image/png;base64,${Buffer.from(png).toString('base64')}">`
      : noImage('This page could not be drawn.');
    yield { slot: slots[filled++]!, markup: source };
    characters += source.length;
    if (characters > MAX_IMAGE_CHARACTERS) break;
  }
  const { source } = noImage('This file has room for no more images. Select fewer pages.');
  for (const slot of slots.slice(filled)) yield { slot, markup: source };
}
