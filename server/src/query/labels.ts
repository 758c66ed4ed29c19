/** The labels by which whole values are indexed and searched. Documents and queries get theirs from here. */
import { fold } from '../text/characters';
import type { Vocabulary } from './model';
import { subheadingCode } from './subheadings';

export const ANY_HEADING = 'any heading';
export const ANY_MAJOR_HEADING = 'any major heading';
export const ANY_SUBHEADING = 'any subheading';
/** On a record from an indexed database whose export keeps the headings among the keywords. */
export const HEADINGS_AS_KEYWORDS = 'headings as keywords';
/** More than the kind of reference, such as JOUR. */
export const ANY_TYPE = 'any type';
/** On the types of a record that would say so if it were a trial or another kind of study. */
export const TYPED_BY_STUDY = 'typed by study';
/** Followed by the number. */
export const NUMBER = 'n:';
/** Followed by the name as it is written. Every term report lists them, and need not read each document for that. */
export const CUSTODIAN = 'c:';

/** A name without its case, accents and punctuation. */
export function nameKey(name: string): string {
  const words = name.replace(/['’‘ʼ`´]/g, '').replace(/&(?:amp;)?/g, ' and ').match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return words.map(fold).join(' ');
}

export function subheadingKey(written: string): string {
  return subheadingCode(written) ?? nameKey(written);
}

/** Of keys. Without a name, it is the subheading on any heading. */
export function headingLabel(name: string, subheading: string | undefined, major: boolean): string {
  return `${major ? 'm' : 'h'}:${name}${subheading ? `/${subheading}` : ''}`;
}

export function vocabularyLabel(vocabulary: Vocabulary): string {
  return `v:${vocabulary}`;
}

export function typeLabel(type: string): string {
  return `t:${typeKey(type)}`;
}

/** NLM has renamed some types, and old strategies and records keep the old names. */
export function typeKey(type: string): string {
  return nameKey(type).replace('randomised', 'randomized').replace('multicentre', 'multicenter')
    .replace(/ studies$/, ' study').replace(/^(case report|congress)(?:s|es)$/, '$1');
}

let languageNames: Intl.DisplayNames | undefined;

/** `eng`, `en`, `en-GB` and `English` are one language. */
export function languageLabel(language: string): string {
  const code = /^\s*([a-z]{2,3})(?:[-_][a-z]{2})?\s*$/i.exec(language)?.[1];
  const name = code && (languageNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })).of(code);
  return `l:${nameKey(name ?? language).replace(/ language$/, '')}`;
}
