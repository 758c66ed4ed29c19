/** Whether two records cite one publication. Merging two studies loses one, so any doubt leaves them apart. */
import { distance } from 'fastest-levenshtein';
import type { Citation } from '../../corpus/questions/duplicates';
import { plainDoi, plainPmid, plainTitle, titleWords } from '../testing/known';

/** A citation in the form in which it is compared. */
export interface Work extends Citation {
  /** The words of its title that tell it from a companion: a part's number, or "erratum". */
  marks: string;
  /** Every word of the first author's name, since "Okafor Ngozi" does not say which is the surname. */
  names: string[];
}

export interface Likeness {
  isSure: boolean;
  reason: string;
}

const MARK = /^(?:[ivx]{1,4}|errat(?:um|a)|corrigendum|correction|retract(?:ion|ed)|reply|re|comment(?:ary)?|protocol|updated?)$|\d/;
/** "Editorial" and "Author's reply" name many works. */
const FEWEST_LETTERS = 25;
const MOST_NAMES = 4;
const FEWEST_ACCESSION_DIGITS = 6;
/** The shares of letters that may differ. */
const SLACK = { title: 0.1, abstract: 0.25 };
const ABSTRACT_LETTERS = { fewest: 80, most: 300 };

export function workOf(citation: Citation): Work {
  const words = titleWords(citation.title.replace(/<\/?(?:i|b|em|su[bp]|inf)>|(?<=\]\.?) *\[\p{L}+\]\.?$/giu, ''));
  const [doi, pmid] = [/10\.\d{4}.+/.exec(citation.doi)?.[0], plainPmid(citation.pmid)];
  return {
    ...citation,
    title: words.join(''),
    marks: words.filter((word) => MARK.test(word)).join(''),
    author: surnameOf(citation.author),
    names: titleWords(citation.author.split(';')[0]).slice(0, MOST_NAMES),
    doi: doi ? plainDoi(doi) : '',
    pmid: /^[1-9]\d*$/.test(pmid) ? pmid : '',
    accession: accessionOf(citation.accession) || (/^[1-9]\d{5,}$/.test(pmid) ? pmid : ''),
    volume: /\d+/.exec(citation.volume)?.[0] ?? '',
    pages: /[a-z]?\d+/.exec(citation.pages.toLowerCase())?.[0] ?? '',
  };
}

/** Without the prefix that only some platforms write. A short one may be a mere row number. */
function accessionOf(written: string): string {
  const plain = written.toLowerCase().replace(/^(?:wos:|isi:|medline:|l(?=\d+$))|\.\s.*/gs, '');
  return plain.replace(/\D/g, '').length >= FEWEST_ACCESSION_DIGITS ? plain : '';
}

/** Of "Okafor, Ngozi", "Okafor NA", "N. Okafor" and "Ngozi Okafor" alike. */
function surnameOf(author: string): string {
  const name = author.split(/[,;]/)[0].replace(/(?: +(?:\p{Lu}[.-]*){1,3})+$/u, '');
  return titleWords(name).at(-1) ?? '';
}

type Key = 'doi' | 'pmid' | 'accession' | 'year' | 'volume' | 'pages';
const agree = (a: Work, b: Work, key: Key): boolean => Boolean(a[key]) && a[key] === b[key];
const differ = (a: Work, b: Work, key: Key): boolean => Boolean(a[key] && b[key]) && a[key] !== b[key];

/** Undefined unless both have one. */
function authorsAgree(a: Work, b: Work): boolean | undefined {
  return a.author && b.author ? a.author === b.author || (a.names.includes(b.author) && b.names.includes(a.author)) : undefined;
}

function isClose(a: string, b: string, slack: number): boolean {
  const most = Math.max(a.length, b.length) * slack;
  return a === b || (Math.abs(a.length - b.length) <= most && distance(a, b) <= most);
}

/** Such records are never in one group, even by way of a third that resembles both. */
export function conflict(a: Work, b: Work): boolean {
  if (agree(a, b, 'pmid')) return false;
  if (differ(a, b, 'pmid') || differ(a, b, 'doi') || a.marks !== b.marks) return true;
  if (differ(a, b, 'pages') || differ(a, b, 'volume')) return true;
  if (authorsAgree(a, b) === false || (differ(a, b, 'year') && Math.abs(a.year! - b.year!) > 1)) return true;
  return !agree(a, b, 'doi') && !agree(a, b, 'accession') && abstractsAgree(a, b) === false;
}

/** Undefined unless both have one. */
function abstractsAgree(a: Work, b: Work): boolean | undefined {
  const [first, second] = [plainTitle(a.abstract), plainTitle(b.abstract)];
  const length = Math.min(first.length, second.length, ABSTRACT_LETTERS.most);
  return length < ABSTRACT_LETTERS.fewest ? undefined : isClose(first.slice(0, length), second.slice(0, length), SLACK.abstract);
}

export function compare(a: Work, b: Work): Likeness | undefined {
  const sure = (reason: string): Likeness => ({ isSure: true, reason });
  const possible = (reason: string): Likeness => ({ isSure: false, reason });
  if (differ(a, b, 'pmid')) return undefined;
  const areTitlesClose = isClose(a.title, b.title, SLACK.title);
  if (agree(a, b, 'pmid')) return areTitlesClose ? sure('Same PMID') : possible('Same PMID, but another title');
  if (!areTitlesClose || !a.title) return undefined;
  const [isSameTitle, isTelling] = [a.title === b.title || differInSpelling(a.title, b.title), a.title.length >= FEWEST_LETTERS];
  const isSamePlace = agree(a, b, 'volume') && agree(a, b, 'pages');
  const authors = authorsAgree(a, b);
  if (!conflict(a, b)) {
    // The abstracts of a conference may share a DOI and a page, and differ in one word of their titles.
    if (agree(a, b, 'doi') && isSameTitle && (isTelling || authors)) return sure('Same DOI and title');
    if (agree(a, b, 'accession') && isSameTitle) return sure('Same accession number and title');
    const abstracts = abstractsAgree(a, b);
    if (isSameTitle && isTelling && abstracts !== false) {
      if (authors && isSamePlace) return sure('Same title, first author, volume and page');
      if (authors && agree(a, b, 'year')) return sure('Same title, first author and year');
      if (abstracts && !differ(a, b, 'year')) return sure('Same title and abstract');
    }
  }
  if (agree(a, b, 'doi')) return possible('Same DOI and a like title');
  if (agree(a, b, 'accession')) return possible('Same accession number and a like title');
  if (a.marks !== b.marks) return undefined;
  if (!isTelling) return isSameTitle && authors && !conflict(a, b) ? possible('Same short title and first author') : undefined;
  return isSameTitle ? possible('Same title') : authors === false ? undefined : possible('A like title');
}

function differInSpelling(a: string, b: string): boolean {
  const american = (title: string): string =>
    title.replace(/[ao]+e/g, 'e').replaceAll('our', 'or').replaceAll('z', 's').replace(/l+/g, 'l');
  return american(a) === american(b);
}
