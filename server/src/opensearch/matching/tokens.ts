/**
 * How a document's slots are written for the cluster. Each slot takes a position, and so does each joint between two slots.
 * A boundary is a mark on a joint, so it is plainly inside or outside any stretch of words.
 */
import { createHash } from 'node:crypto';

/** The field with positions, and the field that lists the same words so that they can be looked up. */
export const WORDS = 'words';
export const VOCABULARY = 'vocabulary';

/** Keeps a token within Lucene's 32,766 bytes. */
export const LONGEST_WORD = 8000;

export const JOINT = {
  begin: '%begin',
  end: '%end',
  value: '%v',
  paragraph: '%p',
  sentence: '%s',
  /** Only in a document with a word that is broken at a line end. Such a word has none inside it. */
  word: '%w',
  /** Starts a value that is a subject heading, in whichever field. */
  heading: '%h',
  /** Around each run of slots that has a capital and no lower-case letter. */
  upperStart: '%u',
  upperEnd: '%l',
};

export const SLOT = {
  first: '%a',
  last: '%z',
  capital: '%c',
  /** A later slot of a joined word. */
  joined: '%j',
  /** Part of a word that is broken at a line end. */
  broken: '%b',
  /** In place of a word that is too long for the cluster. */
  overlong: '%o',
};

/** A field may have any name, of any length. */
export const fieldMark = (field: string): string => `%f${createHash('sha1').update(field).digest('hex').slice(0, 12)}`;

export interface Reading {
  word: string;
  /** How many slots it covers. */
  width: number;
  /** It is a second reading, such as a joined word. */
  isExtra: boolean;
  /** It is in a field that bare terms skip. */
  isOnRequest: boolean;
  /** Fits its word and the others that one pattern stands for, and no other word of the vocabulary. */
  expression?: string;
}

export const ON_REQUEST_SIGN = '_';
export const WIDTH_SIGN = '=';
const END_SIGN = ';';
/** No word has these, and every mark starts with the last. */
export const SIGNS = `${ON_REQUEST_SIGN}${WIDTH_SIGN}${END_SIGN}%`;

/** The token on a reading's first slot. */
export const tokenOf = ({ word, width, isExtra, isOnRequest }: Reading): string =>
  `${isOnRequest ? ON_REQUEST_SIGN : ''}${word}${isExtra ? WIDTH_SIGN + width : ''}`;

/** The token on its last slot. */
export const lastTokenOf = (reading: Reading): string =>
  reading.width > 1 ? `${tokenOf({ ...reading, isExtra: false })}${END_SIGN}` : tokenOf(reading);

/** Some words as they stand in a text, in any field. */
export const plainReadingsOf = (words: readonly string[]): Reading[] =>
  words.flatMap((word) => [false, true].map((isOnRequest) => ({ word, width: 1, isExtra: false, isOnRequest })));

export function readingOf(token: string): Reading {
  const isOnRequest = token.startsWith(ON_REQUEST_SIGN);
  const [word, width] = token.slice(Number(isOnRequest)).split(WIDTH_SIGN);
  return { word, width: Number(width ?? 1), isExtra: width !== undefined, isOnRequest };
}
