import {
  type ColorSpace,
  ColorSpaceUtils,
  type Dict,
  GlobalColorSpaceCache,
  LocalColorSpaceCache,
  PDFFunctionFactory,
  type PdfFunction,
  type XRef,
} from 'pdfjs-dist/build/pdf.worker.mjs';

export type { ColorSpace };

/** By the number of components. */
export function deviceSpace(components: number): ColorSpace {
  if (components === 1) return ColorSpaceUtils.gray;
  return components === 3 ? ColorSpaceUtils.rgb : ColorSpaceUtils.cmyk;
}

/** The spaces that each file's pages share. */
const parsed = new WeakMap<XRef, GlobalColorSpaceCache>();

export function parseColorSpace(cs: unknown, resources: Dict | undefined, xref: XRef): ColorSpace {
  const globalColorSpaceCache = parsed.get(xref) ?? new GlobalColorSpaceCache();
  parsed.set(xref, globalColorSpaceCache);
  return ColorSpaceUtils.parse({
    cs,
    xref,
    resources,
    pdfFunctionFactory: new PDFFunctionFactory({ xref }),
    globalColorSpaceCache,
    localColorSpaceCache: new LocalColorSpaceCache(),
  });
}

export const parseFunction = (source: unknown, xref: XRef): PdfFunction =>
  new PDFFunctionFactory({ xref }).create(source, true);
