import { CONTAINER_FORMATS } from './containers/formats';
import type { Clues, Format } from './format';
import { OFFICE_FORMATS } from './office/formats';
import { PATENT_FORMATS } from './patents/formats';
import { PDF_FORMATS } from './pdf/formats';
import { plainText } from './plain-text';
import { RECORD_FORMATS } from './records/formats';
import type { Source } from './source';

const TEXT_FORMATS: Format[] = [
  { name: 'Plain text', extensions: ['.txt', '.text', ''], isQuickToReread: true, load: async () => plainText },
  {
    name: 'Markdown',
    extensions: ['.md', '.markdown'],
    isQuickToReread: true,
    load: async () => (await import('./markdown/markdown')).markdown,
  },
];

/** Where two recognise a file, the earlier reads it. */
const FORMATS = [...PDF_FORMATS, ...PATENT_FORMATS, ...RECORD_FORMATS, ...OFFICE_FORMATS, ...CONTAINER_FORMATS, ...TEXT_FORMATS];

export function formatNamed(name: string | undefined): Format | undefined {
  return FORMATS.find((format) => format.name === name);
}

export function formatWithExtension(extension: string): Format | undefined {
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}

/** By what the file holds, since exports often carry the wrong extension; failing that, by its extension. */
export async function formatOf(source: Source): Promise<Format | undefined> {
  const { extension } = source;
  const bytes = source.head();
  const head = bytes.toString('latin1').replace(/^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)/, '');
  const isBinary = head.includes('\0');
  const binaryType = isBinary ? (await (await import('file-type')).fileTypeFromBuffer(bytes))?.ext : undefined;
  const clues: Clues = { extension, binaryType, head: isBinary ? head.replaceAll('\0', '') : head };
  return FORMATS.find((format) => format.recognizes?.(clues)) ?? formatWithExtension(extension);
}
