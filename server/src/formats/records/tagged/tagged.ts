/** Formats where each value starts a line with a tag. */
import type { Reader } from '../../format';
import { type Source, TOO_MUCH_TEXT } from '../../source';
import { type ChosenField, type Found, recordReader, TWO_TITLES } from '../read-records';
import { MappedRecord } from '../record';
import { MOST_RECORD_TEXT } from '../stretches';

export type Tagged = [tag: string, text: string];

export interface TaggedFormat {
  name: string;
  /** The tag and text of a line that has a tag. `opening` is its record's first line, if one is open. */
  split(line: string, opening: string | undefined): Tagged | undefined;
  /** A record has this tag once, so another starts the next record. */
  firstTag: string;
  lastTag?: string;
  /** Where no tag ends a record: a second of these below a blank line belongs to a record that lacks its first tag. */
  titleTag?: string;
  /** Tags of the file, not of a record. */
  fileTags?: string[];
  /** Tags where each further line is another value. */
  listTags: string[];
  /** The tag whose line ends are kept. */
  notesTag?: string;
  fieldOf(tag: string): string;
  /** Adds what only the whole record shows. */
  complete?(record: MappedRecord, entries: Tagged[]): void;
}

/** What databases write between records. */
const NOTE = /^(?:<?\d+[.>]?$|Record #?\d|(?:Provider|Content|Database): |Link to )/;
/** Where files were joined together: a byte-order mark, perhaps after a last line that had no end. */
const SEAM = /^(?:ER *-? *(?=\ufeff|TY {1,2}- )\ufeff?|\ufeff)/;
const LONGEST_WRAPPED_LINE = 120;

export function taggedReader(format: TaggedFormat): Reader {
  return recordReader((source, chosenField) => findRecords(source, format, chosenField));
}

function* findRecords(source: Source, format: TaggedFormat, chosenField: ChosenField): Generator<Found> {
  let entries: Tagged[] = [];
  let opening: string | undefined;
  let [number, start, previous] = [-1, 0, ''];
  let [hasFirstTag, hasTags, hasText] = [false, false, false];
  /** The record's last tag below a blank line, if its title is above that. */
  let gap: { entry: number; line: number } | undefined;
  let [titles, length, isBelowGap] = [0, 0, false];

  function* finish(): Generator<Found> {
    const problem = titles > 1 ? TWO_TITLES : undefined;
    if (entries.length > 0) yield { line: start, record: recordOf(entries, format, chosenField), problem };
    [entries, opening, gap, hasFirstTag, titles, length] = [[], undefined, undefined, false, 0, 0];
  }

  for (const written of source.lines()) {
    number++;
    if (written === undefined) yield { line: number, problem: TOO_MUCH_TEXT };
    const line = (written ?? '').replace(SEAM, '').replaceAll('\u00a0', ' ').trimEnd();
    if (opening && (length += line.length) > MOST_RECORD_TEXT) throw new Error(`line ${start + 1}: ${TOO_MUCH_TEXT}; the rest is not read`);
    const entry = format.split(line, opening);
    hasText ||= line !== '';
    hasTags ||= entry !== undefined;
    if (!entry) {
      if (line && opening && (previous || !NOTE.test(line))) continueValue(entries, line.trim(), previous, format);
    } else if (entry[0] === format.lastTag || format.fileTags?.includes(entry[0])) yield* finish();
    else {
      if (entry[0] === format.firstTag && hasFirstTag) yield* finish();
      if (titles > 0 && isBelowGap) gap = { entry: entries.length, line: number };
      if (entry[0] === format.titleTag && gap) {
        const [own, ownStart] = [entries.splice(gap.entry), gap.line];
        yield* finish();
        [entries, opening, start] = [own, line, ownStart];
        hasFirstTag = own.some(([tag]) => tag === format.firstTag);
      }
      if (entry[0] === format.titleTag) titles++;
      if (opening === undefined) [opening, start] = [line, number];
      hasFirstTag ||= entry[0] === format.firstTag;
      entries.push(entry);
    }
    isBelowGap = !entry && (isBelowGap || line === '');
    previous = line;
  }
  yield* finish();
  if (hasText && !hasTags) throw new Error(`it holds no ${format.name} records; if it is plain text, name it .txt`);
}

function continueValue(entries: Tagged[], line: string, previous: string, { listTags, notesTag }: TaggedFormat): void {
  const last = entries.at(-1)!;
  if (listTags.includes(last[0])) entries.push([last[0], line]);
  else if (last[1] === '') last[1] = line;
  else if (last[0] === notesTag) last[1] += `\n${line}`;
  else last[1] += (previous === '' || (previous.length > LONGEST_WRAPPED_LINE && /[.?!]/.test(previous.at(-1)!)) ? '\n' : ' ') + line;
}

function recordOf(entries: Tagged[], format: TaggedFormat, chosenField: ChosenField): MappedRecord {
  const record = new MappedRecord();
  for (const [tag, text] of entries) record.addText(chosenField(tag) ?? format.fieldOf(tag), text, tag);
  format.complete?.(record, entries);
  return record;
}
