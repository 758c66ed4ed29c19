/** Cuts a JSON file into its records without parsing it, so that it streams and one bad record costs no other. */
import { knownField } from '../../../query/fields';
import { type Source, TOO_MUCH_TEXT } from '../../source';
import { fieldFor } from '../field-names';
import { countLineEnds, MOST_RECORD_TEXT } from '../stretches';

export interface JsonPart {
  line: number;
  text: string;
  /** What is left of a value whose list of records has been taken out. */
  isWrapper: boolean;
}

export const CONTENT_FIELDS = ['title', 'abstract', 'text'];
export const LIST_KEYS = /^(?:results?|records|items|data|documents|docs|articles|hits|entries|rows|studies|papers|works|cases|value)$/i;
/** These hold the parts of one record. */
const PART_KEYS = /^(?:(?:sub_)?opinions|sections|paragraphs|pages|chapters|passages|body_text|blocks|notes|footnotes|comments)$/i;
const DEEPEST_LIST = 3;
/** How far from a list's start to look for the keys of a record. */
const LOOK_AROUND = 2000;

function namesContent(json: string): boolean {
  for (const [, key] of json.matchAll(/"([\w -]{1,40})"\s*:\s*["[]/g)) if (CONTENT_FIELDS.includes(fieldFor(key))) return true;
  return false;
}

export function* partsOf(source: Source): Generator<JsonPart> {
  /** The outermost value without its records, and the record that is open. */
  let outer: JsonPart = { line: 0, text: '', isWrapper: false };
  let record: JsonPart | undefined;
  let [depth, listDepth, line] = [0, 0, 0];
  /** Whether the outermost value has a title or text of its own. */
  let isOwnRecord = false;
  let tail = '';
  const scanner = new BracketScanner();

  for (const piece of source.pieces()) {
    let from = 0;
    const keep = (to: number): void => {
      const [part, text] = [record ?? outer, piece.slice(from, to)];
      if (!part.text) part.line = line;
      if (part.text.length + text.length > MOST_RECORD_TEXT) throw new Error(`line ${part.line + 1}: ${TOO_MUCH_TEXT}`);
      // The commas between records would be left over.
      if (record || !listDepth || /[^\s,]/.test(text)) part.text += text;
      // A CR and its LF may be in different pieces.
      line += countLineEnds(to === piece.length && text.endsWith('\r') ? text.slice(0, -1) : text);
      from = to;
    };
    for (const at of scanner.bracketsIn(piece)) {
      const sign = piece[at];
      if (sign === '{' || sign === '[') {
        if (depth === 0 || (sign === '{' && depth === listDepth)) keep(at);
        if (depth === 0 && !outer.text.trim()) outer.text = '';
        if (sign === '{' && listDepth && depth === listDepth) record = { line, text: '', isWrapper: false };
        if (sign === '[' && !listDepth && depth < DEEPEST_LIST) {
          const before = at < LOOK_AROUND ? tail + piece.slice(0, at) : piece.slice(at - LOOK_AROUND, at);
          isOwnRecord ||= depth > 0 && !outer.isWrapper && namesContent(before);
          if (depth === 0 || startsRecords(before, piece.slice(at, at + LOOK_AROUND), isOwnRecord)) {
            keep(at + 1);
            [listDepth, outer.isWrapper] = [depth + 1, true];
          }
        }
        depth++;
      } else if (depth > 0) {
        depth--;
        if (record && depth === listDepth) {
          keep(at + 1);
          yield record;
          record = undefined;
        } else if (depth < listDepth) {
          keep(at);
          listDepth = 0;
        }
        if (depth > 0) continue;
        keep(at + 1);
        yield outer;
        [outer, isOwnRecord] = [{ line, text: '', isWrapper: false }, false];
      }
    }
    keep(piece.length);
    tail = piece.slice(-LOOK_AROUND);
  }
  if (record ?? outer.text.trim()) yield record ?? outer;
}

/** Whether a list inside an object holds the file's records, as under "results". */
function startsRecords(before: string, list: string, isOwnRecord: boolean): boolean {
  const key = /"([^"]*)"\s*:\s*$/.exec(before.slice(-100))?.[1];
  if (key === undefined || PART_KEYS.test(key) || !/^\[\s*(?:\{|\]|$)/.test(list)) return false;
  if (LIST_KEYS.test(key)) return !isOwnRecord || namesContent(list);
  return !isOwnRecord && !knownField(fieldFor(key)) && namesContent(list.split(']', 1)[0]);
}

/** Finds the brackets outside strings, in a text that comes in pieces. */
class BracketScanner {
  private isInString = false;
  /** 1 if the last piece ended in a backslash. */
  private skip = 0;

  *bracketsIn(piece: string): Generator<number> {
    // No string runs over a line end, so a stray quote spoils only its own line.
    const [inString, outside] = [/["\\\n]/g, /["[\]{}]/g];
    let at = this.skip;
    while (at < piece.length) {
      const pattern = this.isInString ? inString : outside;
      pattern.lastIndex = at;
      if (!pattern.test(piece)) break;
      at = pattern.lastIndex;
      const sign = piece[at - 1];
      if (sign === '\\') at++;
      else if (sign === '"' || sign === '\n') this.isInString = !this.isInString;
      else yield at - 1;
    }
    this.skip = at > piece.length ? 1 : 0;
  }
}
