/** The ways in which people name a document that they know. */
import { distance } from 'fastest-levenshtein';
import { fold } from '../../text/characters';

export interface Known {
  /** For messages. */
  label: string;
  /** A path or a record's id. */
  name?: string;
  /** In lower case, without a prefix. */
  doi?: string;
  pmid?: string;
  title?: string;
  year?: number;
}

const DOI = /(?<=^|[\s:([<"=]|\.org\/|\/doi\/(?:[a-z]+\/)?)10\.\d{4,9}(?:\.\d+)*(?:\/|%2f)(?:(?![,;|]10\.\d{4})[^\s"|])+/gi;
const PMID =
  /(?:\b(?:pmid|pubmed(?: id)?)\s*[:#=-]?\s*|pubmed\.ncbi\.nlm\.nih\.gov\/|\.gov\/pubmed\/)(\d{1,9})\b|\b(\d{1,9})\s*\[(?:pmid|uid)\]/gi;
const NUMBERS = /^\d+(?:\.0)?(?:(?:[\s,;|]|\bOR\b)+\d+(?:\.0)?)*[\s,;.]*$/i;
/** A PMID in a cell that is formatted with thousands. */
const GROUPED = /^\d{1,2}([,.' ])\d{3}\1\d{3}$/;
/** The share of a title's letters that may differ between two databases. */
const TITLE_SLACK = 0.2;
const LONGEST_COMPARED = 200;

/** Without what a link or the sentence around it adds. A DOI may hold brackets of its own. */
export function plainDoi(written: string): string {
  let doi = written
    .slice(0, 300)
    .toLowerCase()
    .replace(/%([2-7][\da-f])/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  doi = doi.replace(/\[(?:doi|aid|lid)\].*|\?\w+=.*|\/(?:full|abstract|e?pdf)$/, '');
  const isUnopened = (close: string): boolean => doi.split(close).length > doi.split('([<'[')]>'.indexOf(close)]).length;
  while (/[.,;:'/]$/.test(doi) || (/[)\]>]$/.test(doi) && isUnopened(doi.at(-1)!))) doi = doi.slice(0, -1);
  return doi;
}

/** A spreadsheet may have written it as `1234.0`, `1.234E+03` or `12,345,678`. */
export function plainPmid(written: string): string {
  const text = written
    .normalize('NFKC')
    .replace(/^\s*pmid:?/i, '')
    .trim();
  if (GROUPED.test(text)) return text.replace(/\D/g, '');
  return /^\d/.test(text) && Number.isSafeInteger(Number(text)) ? String(Number(text)) : text;
}

/** The DOIs and PMIDs in some text. One of each is taken for a citation, which names one record. */
export function identifiedIn(text: string): Known[] {
  const trimmed = text.normalize('NFKC').trim();
  if (GROUPED.test(trimmed)) return [{ label: trimmed, pmid: plainPmid(trimmed) }];
  if (NUMBERS.test(trimmed)) return trimmed.match(/\d+(?:\.0)?/g)!.map((label) => ({ label, name: label, pmid: plainPmid(label) }));
  const dois = [...new Set(Array.from(text.matchAll(DOI), ([doi]) => plainDoi(doi)))];
  const pmids = [...new Set(Array.from(text.matchAll(PMID), ([, labelled, tagged]) => plainPmid(labelled ?? tagged)))];
  if (dois.length === 1 && pmids.length === 1) return [{ label: dois[0], doi: dois[0], pmid: pmids[0] }];
  return [...dois.map((doi) => ({ label: doi, doi })), ...pmids.map((pmid) => ({ label: `PMID ${pmid}`, pmid }))];
}

/** What one item after `@expect` may mean. A path can look like an identifier, so it stays a name too. */
export function knownBy(written: string): Known[] {
  const identified = identifiedIn(written);
  return identified.length > 1 ? identified : [{ ...identified[0], label: written, name: written }];
}

export const titleWords = (title: string): string[] => (title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).map(fold);

export const plainTitle = (title: string): string => titleWords(title).join('');

/** One database may leave out a subtitle. */
export function areTitlesAlike(first: string, second: string): boolean {
  const [a, b] = [first, second].map(plainTitle);
  const length = Math.min(a.length, b.length, LONGEST_COMPARED);
  return distance(a.slice(0, length), b.slice(0, length)) <= length * TITLE_SLACK;
}
