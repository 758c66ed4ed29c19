/** A subject heading as an export writes it. */
import { LRUCache } from 'lru-cache';
import { knownSubheading, subheadingCode } from '../../query/subheadings';

export interface WrittenHeading {
  name: string;
  /** The star is on the name, and so on each of its subheadings. */
  major: boolean;
  subheadings: { name: string; major: boolean }[];
}

type Split = [name: string, subheadings: string[]];

const bare = (part: string): string => part.replaceAll('*', '').trim();
const isCode = (part: string): boolean => bare(part).length === 2;
const isNamed = (part: string): boolean => !isCode(part) && subheadingCode(part) !== undefined;
/** Emtree has dozens of routes. */
const OTHERS_OF_EMTREE = /(?:drug administration|pharmacovigilance|drug treatment|device economics)$/;
const isOfEmtree = (part: string): boolean => part === part.toLowerCase() && (isNamed(part) || OTHERS_OF_EMTREE.test(part));

/** Each gives nothing unless it is sure, since a slash or bracket may also be part of a name. */
const FORMS: ((text: string) => Split | undefined)[] = [
  // Ovid: Asthma/dt, th [Drug Therapy, Therapy]
  splitOvid,
  // Cochrane: Asthma [*drug therapy, therapy]
  (text) => listAfter(/^(.+) \[([^[\]]+)\]$/, text, isNamed),
  // Embase: asthma (drug therapy, side effect). MeSH's Inhibition (Psychology) is one name.
  (text) => listAfter(/^(.+) \(([^()]+)\)$/, text, (part) => isOfEmtree(part) && part !== 'psychology'),
  // EBSCO: Asthma -- Drug Therapy -- In Infancy and Childhood
  (text) => splitAt(text.split(/ ?-- ?/), '', () => true),
  // MEDLINE: Asthma/*drug therapy/etiology. PET/CT is one name.
  (text) =>
    splitAt(text.split('/'), '/', (part) => isNamed(part) || (isCode(part) && knownSubheading(part) !== undefined && /[a-z]/.test(text))),
];

function splitOvid(text: string): Split | undefined {
  const [, name, codes, list] = /^(.+)\/ ?([a-z]{2}(?:, ?[a-z]{2})*) ?\[([^[\]]*)\]$/i.exec(text) ?? [];
  if (list === undefined) return undefined;
  const names = list.split(',');
  return [name, codes.toLowerCase().split(/, ?/).map((code, index) => (subheadingCode(names[index] ?? '') === code ? names[index] : code))];
}

function listAfter(form: RegExp, text: string, isSubheading: (part: string) => boolean): Split | undefined {
  const [, name, list] = form.exec(text) ?? [];
  const parts = list?.split(',').map((part) => part.trim());
  return parts?.some(isSubheading) ? [name, parts] : undefined;
}

function splitAt(parts: string[], joint: string, isSubheading: (part: string) => boolean): Split | undefined {
  const first = parts.findIndex((part, index) => index > 0 && isSubheading(part));
  return first > 0 ? [parts.slice(0, first).join(joint), parts.slice(first)] : undefined;
}

/** The same headings come with record after record. A key's first letter is `isCertain`. */
const remembered = new LRUCache<string, WrittenHeading>({
  maxSize: 2_000_000,
  sizeCalculation: (_, key) => key.length,
  memoMethod: (key) => read(key.slice(1), key[0] === 'y'),
});

/** `isCertain` is for a field that holds only headings, where whatever follows a slash is a subheading. */
export function readHeading(written: string, isCertain = false): Readonly<WrittenHeading> {
  return remembered.memo(`${isCertain ? 'y' : 'n'}${written}`);
}

function read(written: string, isCertain: boolean): WrittenHeading {
  const text = written.trim();
  let split: Split | undefined;
  if (/[/[(]|--/.test(text)) for (const form of FORMS) split ??= form(text);
  const [name, subheadings] = split ?? (isCertain ? splitAt(text.split('/'), '/', () => true) : undefined) ?? [text, []];
  const isStarred = (part: string): boolean => /^\s*\*|\*\s*$/.test(part);
  const readPart = (part: string): WrittenHeading['subheadings'][number] => ({ name: bare(part), major: isStarred(part) });
  return { ...readPart(name), subheadings: subheadings.filter(bare).map(readPart) };
}

export function isMajor({ major, subheadings }: WrittenHeading): boolean {
  return major || subheadings.some((subheading) => subheading.major);
}

/** Whether it shows by itself that it is a heading, and no author's keyword. */
export function isMarked({ major, subheadings }: WrittenHeading): boolean {
  return major || subheadings.length > 0;
}
