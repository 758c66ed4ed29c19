/** What is written under one key, as the values that are searched. */
import { knownField } from '../../query/fields';
import type { FieldValue } from '../../text/document';
import { readPatentNumber, spellingsOf } from '../../text/patent-number';
import { isMajor, readHeading } from '../labels/written-heading';
import { withoutMarkup } from './markup';
import { splitSymbols } from './symbols';

const LISTS = new Set(['author', 'inventor', 'assignee', 'keyword', 'heading', 'type', 'language']);
/** A semicolon, but not the one that ends `&amp;`. */
const LIST_SEPARATOR = /;(?<!&#?\w{1,8};)/;
/** Embase lists its headings with commas, each with its subheadings in brackets. */
const EMTREE_ITEM = /(?:\([^()]*\)|,(?! )|[^,])+/g;
/** What the name of a column or tag says about its values. */
const SCHEMES: [field: string, names: RegExp, FieldValue['scheme']][] = [
  ['keyword', /author|keywords.?plus/i, 'authors'],
  ['heading', /emtree/i, 'emtree'],
  ['heading', /mesh/i, 'mesh'],
  ['type', /^(?:TY|%0|ref-type|(?:item|reference).?type)$/i, 'references'],
];
/** MEDLINE's `059QF0KO0R (Water)`, where 0 stands for no number. */
const REGISTERED = /^(0|(?=[A-Z]*\d)[A-Z\d]{10}|EC [\d.-]+|\d+-\d\d-\d) \((.+)\)$/;
const IDENTIFIERS = new Set(['doi', 'pmid', 'accession_number']);
/** What R and pandas write in an empty cell. */
const MISSING = /^(?:NA|N\/A|NaN|null|None)$/i;
const DOI_PREFIX = /^\s*(?:https?:\/\/(?:dx\.)?doi\.org\/|doi:\s*)/i;

export function valuesIn(field: string, written: string, name: string): FieldValue[] {
  const text = withoutMarkup(written);
  if (IDENTIFIERS.has(field) && MISSING.test(text)) return [];
  if (field === 'doi') return doiValues(text.replace(DOI_PREFIX, ''));
  if (field === 'pmid') return [{ field, text: text.replace(/\.0$/, '') }];
  if (field === 'pn') return itemsOf(text).flatMap(numberSpellings).map((spelling) => ({ field, text: spelling }));
  if (knownField(field)?.holds === 'symbols') return splitSymbols(field, text).map((symbol) => ({ field, text: symbol }));
  if (field === 'substance' || field === 'registry') {
    return itemsOf(text).flatMap((item) => substanceValues(item) ?? [{ field, text: item }]);
  }
  if (!LISTS.has(field)) return [{ field, text }];
  const scheme = SCHEMES.find(([schemed, names]) => schemed === field && names.test(name))?.[2];
  const star = /major/i.test(name) ? '*' : '';
  const values = (scheme === 'emtree' && !text.includes(';') ? (text.match(EMTREE_ITEM) ?? []) : itemsOf(text)).flatMap((item) => {
    if (field === 'heading') return headingValues(star + item.trim());
    // Ovid lists a record's substances among its keywords.
    return [{ field, text: item }, ...((field === 'keyword' && substanceValues(item)) || [])];
  });
  return scheme ? values.map((value) => (value.field === field ? { ...value, scheme } : value)) : values;
}

function itemsOf(text: string): string[] {
  const separator = text.includes(';') ? LIST_SEPARATOR : /[\r\n|]+/;
  return text.split(separator).map((item) => item.trim()).filter(Boolean);
}

function numberSpellings(item: string): string[] {
  const whole = readPatentNumber(item);
  // A family's numbers may have only commas or spaces between.
  const numbers = whole ? [whole] : item.split(/,? +/).flatMap((part) => readPatentNumber(part) ?? []);
  const spellings = numbers.flatMap(spellingsOf);
  return [...new Set(spellings.includes(item) ? spellings : [item, ...spellings])];
}

function substanceValues(item: string): FieldValue[] | undefined {
  const [, registry, substance] = REGISTERED.exec(item) ?? [];
  return substance ? [{ field: 'registry', text: registry }, { field: 'substance', text: substance }] : undefined;
}

/** The DOI alone comes first, since it may become the record's id. */
function doiValues(text: string): FieldValue[] {
  const [, ...parts] = /^(10\.\S+)\s+(\S.*)/s.exec(text) ?? [text, text];
  return parts.map((part) => ({ field: 'doi', text: part }));
}

/** `Asthma/*therapy` is the heading by itself, so that its whole value can be asked for, and with each subheading. */
function headingValues(written: string): FieldValue[] {
  const heading = readHeading(written, true);
  const valueOf = (text: string, major: boolean): FieldValue => ({ field: 'heading', text, ...(major && { major }) });
  const values = [valueOf(heading.name, isMajor(heading))];
  for (const { name, major } of heading.subheadings) {
    values.push(valueOf(`${heading.name}/${name}`, major || heading.major), { field: 'subheading', text: name });
  }
  if (isMajor(heading)) values.push({ field: 'major_heading', text: heading.name });
  return values;
}
