/** Opens a file with PDF.js, as the `unpdf` package builds it. */
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import type { TextItem } from './runs';

export type PdfFile = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<PdfFile['getPage']>>;

const GLYPH_CLASSES = String.raw`^(\s)|(\p{Mn})|(\p{Cf})$`;
const GLYPH_CLASSES_KEEPING_HYPHENS = String.raw`^(\s)|(\p{Mn})|((?!\xad)\p{Cf})$`;

/**
 * PDF.js drops soft hyphens as invisible, yet many PDFs print their line-end hyphens with them, and "com-plaint"
 * would become two words. It has no option for this, so its pattern is exchanged while it loads.
 */
async function loadKeepingSoftHyphens(): ReturnType<typeof getResolvedPDFJS> {
  const original = RegExp;
  globalThis.RegExp = new Proxy(original, {
    construct: (_, [pattern, flags]) => new original(pattern === GLYPH_CLASSES ? GLYPH_CLASSES_KEEPING_HYPHENS : pattern, flags),
  });
  try {
    return await getResolvedPDFJS();
  } finally {
    globalThis.RegExp = original;
  }
}

export const { OPS, VerbosityLevel } = await loadKeepingSoftHyphens();

const LOST_CONTENT =
  /ignoring errors|ignoring sub-stream|Invalid stream|Empty "FlateDecode"|Filter ".*" is not supported|Unknown command|Unterminated|loadFont - (?!.*not shipped)/;
let losses = 0;

// PDF.js passes over what it cannot read, and tells only the console. Its warnings are counted here, and never printed.
const warn = console.warn;
console.warn = (...parts: unknown[]): void => {
  if (typeof parts[0] !== 'string' || !parts[0].startsWith('Warning: ')) warn(...parts);
  else if (LOST_CONTENT.test(parts[0])) losses++;
};

/** The text of a page, and whether the library had to pass over some of it. */
export async function textItemsOf(page: PdfPage): Promise<{ items: TextItem[]; isWhole: boolean }> {
  const before = losses;
  const items = (await page.getTextContent()).items as TextItem[];
  // A soft hyphen that is printed is a hyphen.
  for (const item of items) if (item.str.includes('\u00ad')) item.str = item.str.replace(/-?\u00ad/g, '-');
  return { items, isWhole: losses === before };
}

/** `onMissingMap` is told when a font needs one of Adobe's character maps, which are not shipped. */
export async function openPdf(bytes: Buffer, onMissingMap: () => void): Promise<PdfFile> {
  class NothingToFetch {
    async fetch({ kind }: { kind: string }): Promise<never> {
      if (kind === 'cMapUrl') onMissingMap();
      throw new Error('not shipped');
    }
  }
  // Pictures are never decoded.
  const options = {
    BinaryDataFactory: NothingToFetch, useWorkerFetch: false, useWasm: false, disableFontFace: true, maxImageSize: 0,
    verbosity: VerbosityLevel.WARNINGS,
  };
  // The library takes the memory for its own, and a small Buffer shares it with others.
  const data = bytes.length === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
  try {
    return await getDocumentProxy(data, options);
  } catch (error) {
    throw new Error(reasonNotOpened(error as Error), { cause: error });
  }
}

function reasonNotOpened({ name, message }: Error): string {
  if (name === 'PasswordException') return 'it is encrypted, and needs a password';
  return /encrypt/i.test(message) ? 'it is encrypted in a way that is not supported' : 'it is damaged, or is not a PDF';
}
