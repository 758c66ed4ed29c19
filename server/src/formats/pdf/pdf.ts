import type { Document } from '../../text/document';
import { readCaption, withCaption } from '../caption';
import type { Reader } from '../format';
import { namingValues } from '../plain-text';
import type { Source } from '../source';
import { openPdf, type PdfFile } from './library';
import { textOfPages } from './page-text';
import { type Fault, type Page, readPage } from './pages';

interface Properties {
  Title?: unknown;
  IsXFAPresent?: boolean;
  IsAcroFormPresent?: boolean;
}

const FAULTS: Record<Fault, string> = {
  scanned: 'scanned with no text layer',
  garbled: 'written in fonts that cannot be mapped to letters',
  damaged: 'damaged',
};
const MISSING_MAP = 'text in a Chinese, Japanese or Korean font cannot be read without a character map (CMap) that the file does not hold';

export const pdf: Reader = {
  async *read(source) {
    const bytes = source.bytes();
    const problems = new Set<string>();
    if (!bytes.includes('%%EOF', bytes.length >> 1)) problems.add('it is damaged: its end is missing');
    const file = await openPdf(bytes, () => problems.add(MISSING_MAP));
    try {
      const pages: Page[] = [];
      for (let number = 1; number <= file.numPages; number++) {
        pages.push(await readPage(file, number));
        source.surroundings.keepAlive();
      }
      const properties: Properties = (await file.getMetadata().catch(() => undefined))?.info ?? {};
      for (const problem of [...describeFaults(pages), ...(await unreadParts(file, properties))]) problems.add(problem);
      const hasText = pages.some(({ directions, remarks, fault }) =>
        (directions.length > 0 && fault !== 'garbled') || remarks.some(Boolean));
      if (hasText) yield { document: documentOf(source, pages, properties) };
      else if (problems.size === 0) problems.add('it has no text');
      for (const problem of problems) yield { problem };
    } finally {
      await file.destroy();
    }
  },
};

function documentOf(source: Source, pages: Page[], { Title }: Properties): Document {
  const value = textOfPages(pages);
  const values = [{ field: 'title', text: source.name }, value, ...namingValues(source)];
  const caption = readCaption(value.text) ?? { title: printedTitle(Title, value.text) };
  return withCaption({ id: source.path, title: source.name, values, dates: [] }, caption);
}

/** The title among a file's properties is often a template's or a file name, so it counts only if the text begins with it too. */
function printedTitle(title: unknown, text: string): string | undefined {
  if (typeof title !== 'string' || !/\S\s+\S/.test(title)) return undefined;
  const [wanted, opening] = [title, text.slice(0, 2000)].map((words) => words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ''));
  return wanted !== '' && opening.includes(wanted) ? title.replace(/\s+/g, ' ').trim() : undefined;
}

function describeFaults(pages: Page[]): string[] {
  return Object.entries(FAULTS).flatMap(([fault, reason]) => {
    const numbers = pages.flatMap((page, index) => (page.fault === fault ? index + 1 : []));
    if (numbers.length === 0) return [];
    if (numbers.length === pages.length) return `it is ${reason}`;
    return numbers.length === 1 ? `page ${numbers[0]} is ${reason}` : `pages ${rangesOf(numbers)} are ${reason}`;
  });
}

/** As in "2-5, 9". */
function rangesOf(numbers: number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(', ');
}

async function unreadParts(file: PdfFile, { IsXFAPresent, IsAcroFormPresent }: Properties): Promise<string[]> {
  const attached = Object.values<{ filename: string }>((await file.getAttachments().catch(() => undefined)) ?? {})
    .map(({ filename }) => filename);
  const parts = attached.length > 0 ? [`the files attached to it are not read: ${attached.join(', ')}`] : [];
  return IsXFAPresent && !IsAcroFormPresent ? [...parts, 'it is a dynamic (XFA) form, whose content is not read'] : parts;
}
