/** Databases export BibTeX that BibTeX would refuse (spaces in names, bare `%` and `$`), so this takes more than its grammar does. */
import { fieldFor } from '../field-names';
import { recordReader, TWO_TITLES } from '../read-records';
import { MappedRecord } from '../record';
import { stretchesOf } from '../stretches';
import { fromLatex } from './latex';

/** An entry starts a line, or follows the brace that ends another. */
const ENTRY_START = /@(?<=(?:^|[\r\n\ufeff}])[ \t]*@)[a-z]{2,30}\s{0,20}[{(]/gi;
const OPENING = /^@([a-z]+)\s*[{(]\s*(?:([^,=]*),)?/i;
const NAME = /(?:[\s,]|%.*(?!.))*([^\s=,{}"%][^=,{}"\r\n]*)=\s*/y;
const BARE_VALUE = /[^,#})\r\n]*/y;
const JOINT = /\s*#\s*/y;
const ENDING = /^(?:[\s,]|%.*(?!.))*[})]/;
/** The first field of most entries. An entry that is commented out has `%` before it. */
const STRAY_FIELD = /^[ \t]*(?:title|author)[ \t]*=/im;
const LOST_START = 'some fields after this are in no entry, so they are not indexed; an entry starts like @article{';
const UNMATCHED = 'the entry has an unmatched brace or quote; its words are indexed, but some may be in the wrong field';
const MOST_GROWTH = 20;
const VERBATIM = new Set(['url', 'doi', 'file', 'eprint']);

export const bibtex = recordReader(function* (source, chosenField) {
  const strings = new Abbreviations(source.size);
  let hasEntries = false;
  for (const { line, text } of stretchesOf(source, ENTRY_START)) {
    const [opening, written, key = ''] = OPENING.exec(text) ?? [];
    const type = written?.toLowerCase();
    hasEntries ||= opening !== undefined;
    if (opening === undefined && STRAY_FIELD.test(text)) yield { line, problem: LOST_START };
    if (opening === undefined || type === 'comment' || type === 'preamble') continue;
    const { fields, rest } = parseFields(text, opening.length, strings);
    if (ENDING.test(rest) && STRAY_FIELD.test(rest)) yield { line, problem: LOST_START };
    if (type === 'string') {
      for (const [name, value] of fields) strings.define(name, value);
      continue;
    }
    const record = new MappedRecord({ type, key: key.trim() });
    for (const [name, value] of fields) addField(record, chosenField(name) ?? fieldFor(name), name, value);
    const isWhole = ENDING.test(rest) && !/^[\s,})]*[\w-]+\s*=/.test(rest);
    if (!isWhole) record.addText('text', fromLatex(rest));
    const isJoined = fields.filter(([name]) => /^title$/i.test(name)).length > 1;
    yield { line, record, problem: !isWhole ? UNMATCHED : isJoined ? TWO_TITLES : undefined };
  }
  if (!hasEntries && source.text().trim()) throw new Error('it holds no BibTeX entries; if it is plain text, name it .txt');
});

/** What `@string` defines. One may use another twice, so thirty lines could stand for more text than memory holds. */
class Abbreviations {
  private readonly texts = new Map<string, string>();
  private room: number;

  constructor(fileSize: number) {
    this.room = MOST_GROWTH * fileSize;
  }

  define(name: string, text: string): void {
    this.texts.set(name.toLowerCase(), text);
  }

  expand(word: string): string {
    const text = this.texts.get(word.toLowerCase()) ?? word;
    if ((this.room -= text.length) >= 0) return text;
    throw new Error(`its @string abbreviations stand for more than ${MOST_GROWTH} times its size, the limit, so the rest is not read`);
  }
}

function parseFields(text: string, from: number, strings: Abbreviations): { fields: [name: string, value: string][]; rest: string } {
  const fields: [string, string][] = [];
  let at = from;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) at = pattern.lastIndex;
    return match;
  };
  for (let name = take(NAME); name; name = take(NAME)) {
    let value = '';
    do {
      if (text[at] === '{' || text[at] === '"') {
        const end = endOfValue(text, at);
        value += text.slice(at + 1, end);
        at = end + 1;
      } else {
        const word = take(BARE_VALUE)?.[0].trim() ?? '';
        value += strings.expand(word);
      }
    } while (take(JOINT));
    fields.push([name[1].trim(), value]);
  }
  return { fields, rest: text.slice(at) };
}

/** The offset of the brace or quote that closes the one at `start`. */
function endOfValue(text: string, start: number): number {
  const closer = text[start] === '{' ? '}' : '"';
  let depth = 0;
  for (let at = start + 1; at < text.length; at++) {
    const sign = text[at];
    if (sign === '\\') at++;
    else if (sign === closer && depth <= 0) return at;
    else if (sign === '{') depth++;
    else if (sign === '}') depth--;
  }
  return text.length;
}

function addField(record: MappedRecord, field: string, name: string, value: string): void {
  if (VERBATIM.has(field)) return record.addText(field, value.replace(/[{}\\]/g, ''), name);
  // "and" inside braces is part of an organisation's name.
  const items = field === 'author' || field === 'editor'
    ? value.replace(/^\{(.*\sand\s.*,.*)\}$/s, '$1').split(/\sand\s(?![^{}]{0,200}\})/)
    : [value];
  for (const text of items.map(fromLatex)) {
    record.addText(field, field === 'keyword' && !text.includes(';') ? text.replace(/,(?!\d)/g, ';') : text, name);
  }
}
