/** Which values of a record are subject headings, and their labels. */
import { LRUCache } from 'lru-cache';
import {
  ANY_HEADING, ANY_MAJOR_HEADING, ANY_SUBHEADING, headingLabel, HEADINGS_AS_KEYWORDS, nameKey, subheadingKey, vocabularyLabel,
} from '../../query/labels';
import type { Vocabulary } from '../../query/model';
import { subheadingCode } from '../../query/subheadings';
import type { FieldValue } from '../../text/document';
import { isMajor, isMarked, readHeading, type WrittenHeading } from './written-heading';

const LONGEST_LIST = 2000;
const MOST_PARTS_OF_A_NAME = 4;

/** Databases by name, and the headings that nearly all their records have. */
const VOCABULARIES: [Vocabulary, database: RegExp, commonest: RegExp][] = [
  ['mesh', /ovid medline|pubmed|\bnlm\b|^(?:cmedm|mdc|mnh)$/i, /^(?:humans|animals)$/i],
  ['emtree', /embase/i, /^(?:nonhuman|controlled study|major clinical study|priority journal|article)$/i],
  ['cinahl', /cinahl|^(?:ccm|rzh|c8h|cin20|jlh|cul)$/i, /^funding source$/i],
  ['other', /psyc(?:info|articles)|^psyh$|\beric\b|academic search/i, /^$/],
];

interface Reading {
  key: string;
  labels: string[];
  /** Those that it would have with a star on its name. */
  starredLabels: string[];
  isMarked: boolean;
  isStarredAlone: boolean;
}

/** The same headings come with record after record. */
const remembered = new LRUCache<string, Reading>({
  maxSize: 2_000_000,
  sizeCalculation: (_, key) => key.length,
  memoMethod: (key) => read(key.slice(1), key[0] === 'h'),
});

function read(text: string, isCertain: boolean): Reading {
  const heading = readHeading(text, isCertain);
  // The slash may have been part of the name after all.
  const otherNames = heading.subheadings.some((subheading) => !subheadingCode(subheading.name)) ? [text] : namesInList(heading.name);
  const others = otherNames.map((name) => headingLabel(nameKey(name), undefined, false));
  const [labels, starredLabels] = [heading, { ...heading, major: true }].map((form) => [...new Set([...labelsFor(form), ...others])]);
  const isStarredAlone = heading.major && heading.subheadings.length === 0;
  return { key: nameKey(heading.name), labels, starredLabels, isMarked: isMarked(heading), isStarredAlone };
}

function labelsFor(heading: WrittenHeading): string[] {
  const name = nameKey(heading.name);
  const labels = [ANY_HEADING, headingLabel(name, undefined, false)];
  if (isMajor(heading)) labels.push(ANY_MAJOR_HEADING, headingLabel(name, undefined, true));
  for (const subheading of heading.subheadings) {
    const key = subheadingKey(subheading.name);
    labels.push(ANY_SUBHEADING, headingLabel(name, key, false), headingLabel('', key, false));
    if (heading.major || subheading.major) labels.push(headingLabel(name, key, true), headingLabel('', key, true));
  }
  return labels;
}

/** No name has more than a few commas, so a text with more is a list. Nothing shows where its names end, so each run of parts is one. */
function namesInList(text: string): string[] {
  const parts = text.split(', ');
  if (parts.length <= MOST_PARTS_OF_A_NAME) return [];
  return parts.flatMap((_, first) =>
    parts.slice(first, first + MOST_PARTS_OF_A_NAME).map((_, last, run) => run.slice(0, last + 1).join(' ')));
}

/** By the index of the value. Keywords are headings unless they are the authors', or the record lists its headings apart. */
export function headingLabelsOf(values: FieldValue[]): string[][] {
  const listsHeadings = values.some(({ field }) => field === 'heading');
  const readings = values.map(({ field, text, scheme, major }, index) => {
    if ((field !== 'heading' && field !== 'keyword') || text.length > LONGEST_LIST) return undefined;
    const reading = remembered.memo(field === 'heading' ? `h${major ? '*' : ''}${text}` : `k${unwrapped(text, values[index + 1])}`);
    return field === 'heading' || reading.isMarked || (!listsHeadings && scheme !== 'authors') ? reading : undefined;
  });
  // Ovid writes MEDLINE's `*Ozone/analysis` as two keywords, `*Ozone` and `Ozone/an`.
  const starred = new Set(listsHeadings ? [] : readings.map((reading) => reading?.isStarredAlone && reading.key));
  const labels = readings.map((reading) => (reading && starred.has(reading.key) ? reading.starredLabels : (reading?.labels ?? [])));
  const first = readings.findIndex(Boolean);
  if (first < 0) return labels;
  const vocabularies = vocabulariesOf(values);
  const areKeywords = !listsHeadings && (vocabularies.length > 0 || readings.some((reading) => reading?.isMarked));
  return labels.with(first, [...labels[first], ...vocabularies.map(vocabularyLabel), ...(areKeywords ? [HEADINGS_AS_KEYWORDS] : [])]);
}

/** EndNote makes two keywords of a heading that PubMed wrapped: `Aspirin/adverse` and `effects/*toxicity`. */
function unwrapped(text: string, next: FieldValue | undefined): string {
  const last = text.lastIndexOf('/') + 1;
  if (last === 0 || next?.field !== 'keyword' || !/^[a-z&]/.test(next.text)) return text;
  const [head, joined] = [text.slice(last), `${text.slice(last)} ${next.text.split('/')[0]}`];
  return head.trim() !== '' && subheadingCode(joined) ? `${text} ${next.text}` : text;
}

/** Those that the record shows a sign of. Scopus and Cochrane give two. */
function vocabulariesOf(values: FieldValue[]): Vocabulary[] {
  const shows = ([vocabulary, database, commonest]: (typeof VOCABULARIES)[number]): boolean =>
    values.some(({ field, text, scheme }) => {
      if (field === 'database') return database.test(text);
      return scheme ? scheme === vocabulary : (field === 'heading' || field === 'keyword') && commonest.test(text);
    });
  return VOCABULARIES.filter(shows).map(([vocabulary]) => vocabulary);
}
