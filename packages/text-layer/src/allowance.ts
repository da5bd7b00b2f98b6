import { DEFAULT_LIMITS, isPdfxError, type Limits, PdfxError } from '@pdfx/core';

export const pastLimit = (what: string, limit: keyof Limits, limits: Limits): PdfxError =>
  new PdfxError('LIMIT_EXCEEDED', `${what} than the limit (${limit}) of ${limits[limit]}.`);

/** What the work in hand may still use. It is renewed for each page, and for each look at the file as a whole. */
class Allowance {
  limits: Limits = DEFAULT_LIMITS;
  bytesLeft = 0;
  private operatorsLeft = 0;

  renew(limits: Limits): void {
    this.limits = limits;
    this.bytesLeft = limits.maxInflatedBytes;
    this.operatorsLeft = limits.maxOperators;
  }

  spendBytes(count: number): void {
    this.bytesLeft -= count;
    this.check();
  }

  spendOperators(count: number): void {
    this.operatorsLeft -= count;
    if (this.operatorsLeft < 0) this.check();
  }

  /** Throws once anything is overspent. Code that swallows errors, as pdf.js does, is followed by this. */
  check(): void {
    if (this.bytesLeft < 0) throw pastLimit('The streams inflate to more bytes', 'maxInflatedBytes', this.limits);
    if (this.operatorsLeft < 0) throw pastLimit('The page has more operators', 'maxOperators', this.limits);
  }
}

/** One serves the thread: reading is synchronous, and pdf.js's filters cannot be handed a context. */
export const allowance: Allowance = new Allowance();

/** Reads a part that the rest can do without. Damage there gives `undefined`; a limit still ends the work. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (isPdfxError(error)) throw error;
    allowance.check();
    return undefined;
  }
}
