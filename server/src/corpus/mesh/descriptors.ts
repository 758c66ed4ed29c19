/** Reads NLM's descriptor XML or its tree list. An error's message is a reason in a user's words. */
import { decodeXML } from 'entities/decode';
import type { Source } from '../../formats/source';

export interface Descriptor {
  name: string;
  treeNumbers: string[];
  entryTerms: string[];
  /** Entry terms with their words turned about. They are understood, but not worth showing. */
  permutations: string[];
  note: string;
}

const NEITHER = 'it is neither NLM’s descriptor XML (such as desc2025.xml) nor its tree list (such as mtrees2025.bin)';
const RECORD_END = '</DescriptorRecord>';
/** The largest real one is a hundredth of this. */
const LONGEST_RECORD = 2 ** 24;
const TREE_NUMBER = /^[A-Z]\d{1,3}(?:\.\d+)*$/;
const IDENTIFIER = /^D\d{6,9}$/;

/** A descriptor of the tree list comes once for each of its places. */
export function descriptorsIn(source: Source): Iterable<Descriptor> {
  const head = source.head().toString('latin1').replaceAll('\0', '');
  if (head.startsWith('\x1f\x8b') || head.startsWith('PK\x03\x04')) {
    throw new Error('it is compressed, so unpack it and name the file inside');
  }
  if (head.includes('<DescriptorRecord')) return fromXml(source);
  if (/^[^<]{0,8}</.test(head)) throw new Error(NEITHER);
  return fromTreeList(source);
}

/** Nearly all of the file is of no use here, and an XML parser takes several times as long to pass over it. */
function* fromXml(source: Source): Generator<Descriptor> {
  let rest = '';
  for (const piece of source.pieces()) {
    const records = (rest + piece).split(RECORD_END);
    rest = records.pop()!;
    if (rest.length > LONGEST_RECORD) throw new Error(NEITHER);
    for (const record of records) yield descriptorOf(record);
  }
  if (!rest.includes('</DescriptorRecordSet>')) throw new Error('it is cut short, so download it again');
}

function descriptorOf(record: string): Descriptor {
  // Other descriptors are named further on, as related ones.
  const name = textIn(/<DescriptorName>\s*<String>([^<]*)/.exec(record)?.[1]);
  if (!name || record.match(/<DescriptorRecord[\s>]/g)?.length !== 1) {
    throw new Error(`it is damaged${name && ` near “${name}”`}, so download it again`);
  }
  const treeNumbers = Array.from(record.matchAll(/<TreeNumber>([^<]*)/g), ([, number]) => textIn(number));
  const descriptor: Descriptor = {
    name, treeNumbers, entryTerms: [], permutations: [], note: textIn(/<ScopeNote>([^<]*)/.exec(record)?.[1]),
  };
  for (const [, attributes, written] of record.matchAll(/<Term(\s[^>]*)?>\s*(?:<TermUI>[^<]*<\/TermUI>\s*)?<String>([^<]*)/g)) {
    const term = textIn(written);
    if (term !== name) (/IsPermutedTermYN\s*=\s*["']Y/.test(attributes ?? '') ? descriptor.permutations : descriptor.entryTerms).push(term);
  }
  return descriptor;
}

/** A copy, since a slice would keep its whole piece of the file in memory. */
function textIn(xml = ''): string {
  return Buffer.from(decodeXML(xml).replace(/\s+/g, ' ').trim()).toString();
}

/** `Abdomen;A01.923.047`, or the columns of NLM's table: tree number, identifier and name. A spreadsheet may have saved either. */
function* fromTreeList(source: Source): Generator<Descriptor> {
  let [number, isUnderWay] = [0, false];
  for (const line of source.lines()) {
    number++;
    if (line === undefined) throw new Error(NEITHER);
    if (/^[-\s;]*$|^"?Tree Number/i.test(line)) continue;
    const cells = line.split(line.includes('\t') ? '\t' : /;(?![^(;]{0,40}\))/).map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
    const treeNumbers = cells.filter((cell) => TREE_NUMBER.test(cell));
    const names = cells.filter((cell) => cell !== '' && !TREE_NUMBER.test(cell) && !IDENTIFIER.test(cell));
    if (treeNumbers.length === 0 || names.length !== 1) {
      throw new Error(isUnderWay ? `line ${number} is not a heading and its tree number, as in Abdomen;A01.923.047` : NEITHER);
    }
    isUnderWay = true;
    yield { name: names[0], treeNumbers, entryTerms: [], permutations: [], note: '' };
  }
}
