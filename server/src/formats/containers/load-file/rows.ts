import iconv from 'iconv-lite';
import { Source, TOO_MUCH_TEXT } from '../../source';

const QUOTE = 'þ';
const LINE_BREAK = '®';
/** Concordance shows its delimiter as a pilcrow, and some programs write what it shows. */
const DELIMITERS = ['\x14', '¶'];
const MOST_ROW_LENGTH = 256 * 2 ** 20;
export const NO_LOAD_FILE = 'it is not a Concordance load file, and other DAT files are not supported';

/** How the quote that opens the file is written tells the encoding for sure. */
const ENCODINGS = [
  [/^(?:\xef\xbb\xbf|\s*\xc3\xbe)/, 'utf8'],
  [/^(?:\xff\xfe|\xfe\0)/, 'utf16le'],
  [/^(?:\xfe\xff|\0\xfe)/, 'utf16be'],
  [/^\s*\xfe/, 'windows1252'],
] as const;

export interface Row {
  /** From 0. */
  line: number;
  /** Or the reason why there are none. */
  cells: string[] | string;
}

/**
 * The rows of a load file, its header first. A CSV parser does not fit: a þ inside a value is not
 * escaped, so a quote counts only beside a delimiter or a line end.
 */
export function* rowsOf(source: Source): Generator<Row> {
  let delimiter: string | undefined;
  let open: { line: number; text: string } | undefined;
  let line = -1;
  const close = (): Row => {
    const row = { line: open!.line, cells: open!.text.split(delimiter!).map(unquote) };
    open = undefined;
    return row;
  };
  for (const written of new LoadFileText(source).lines()) {
    line++;
    if (written === undefined || written.length + (open?.text.length ?? 0) > MOST_ROW_LENGTH) {
      yield { line: open?.line ?? line, cells: TOO_MUCH_TEXT };
      open = undefined;
      continue;
    }
    // Joined files have byte-order marks inside, and old ones end with DOS's end-of-file mark.
    const text = written[0] === '\ufeff' || written === '\x1a' ? written.slice(1) : written;
    if (!open && text.trim() === '') continue;
    delimiter ??= delimiterIn(text);
    if (open && startsRow(text, delimiter)) yield close();
    const lastCell = text.slice(text.lastIndexOf(delimiter) + 1).trimEnd();
    const isContinued = open !== undefined && !text.includes(delimiter);
    const isQuoteOpen = isContinued ? !lastCell.endsWith(QUOTE) : lastCell.startsWith(QUOTE) && !lastCell.slice(1).endsWith(QUOTE);
    open = open ? { line: open.line, text: `${open.text}\n${text}` } : { line, text };
    if (!isQuoteOpen) yield close();
  }
  if (open) yield close();
}

function delimiterIn(header: string): string {
  const delimiter = DELIMITERS.find((candidate) => header.includes(QUOTE + candidate + QUOTE)) ??
    (/^[\w ]+$/.test(header.split(DELIMITERS[0], 1)[0]) && DELIMITERS[0]);
  if (!delimiter || !header.includes(delimiter)) throw new Error(NO_LOAD_FILE);
  return delimiter;
}

/** So that a row which was cut short does not swallow the next. */
function startsRow(text: string, delimiter: string): boolean {
  return text[0] === QUOTE && text[1] !== delimiter && text.includes(QUOTE + delimiter);
}

function unquote(cell: string): string {
  const text = cell.trim();
  return text.slice(text[0] === QUOTE ? 1 : 0, text.endsWith(QUOTE) ? -1 : undefined).replaceAll(LINE_BREAK, '\n').trim();
}

/** So many þ mislead a guess at the encoding. */
class LoadFileText extends Source {
  constructor(private readonly file: Source) {
    super(file.path, file.surroundings);
  }

  get size(): number {
    return this.file.size;
  }

  chunks(): Iterable<Buffer> {
    return this.file.chunks();
  }

  override *pieces(): Generator<string> {
    const head = this.head().toString('latin1');
    const encoding = ENCODINGS.find(([start]) => start.test(head))?.[1];
    if (!encoding && head.includes('\0')) throw new Error(NO_LOAD_FILE);
    if (!encoding) return yield* super.pieces();
    const decoder = iconv.getDecoder(encoding);
    for (const chunk of this.chunks()) yield decoder.write(chunk);
  }
}
