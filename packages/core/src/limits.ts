export interface Limits {
  /** The size of the file. */
  maxBytes: number;
  /** Pages read from one file. */
  maxPages: number;
  /** What the streams of one page may inflate to. */
  maxInflatedBytes: number;
  /** Content operators on one page, counting each use of a form. */
  maxOperators: number;
  /** Forms within forms. */
  maxNesting: number;
  /** Pixels of one image, or of one rendered page. */
  maxPixels: number;
}

export const DEFAULT_LIMITS: Readonly<Limits> = {
  maxBytes: 500_000_000,
  maxPages: 10_000,
  maxInflatedBytes: 128_000_000,
  maxOperators: 3_000_000,
  maxNesting: 32,
  maxPixels: 50_000_000,
};
