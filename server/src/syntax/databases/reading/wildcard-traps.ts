/** Wildcards that the database would refuse, ignore or read otherwise than they were meant. */
import { rewrite, shown } from '../../problems';
import type { WildcardAt } from '../../terms/words';
import type { Scope, Value } from './scope';

/** Signs that are wildcards somewhere, in places where they are hardly ever punctuation. */
const SIGNS = /(?<=[a-z])(?:\$\d?|[?#](?=[a-z]))/gi;
const SIGNS_OUTSIDE_QUOTES = /(?<=[a-z])(?:\$\d?|#(?=[a-z])|\?|!$)/gi;
const LETTER = /[^\s!-/:-@[-`{-~]/g;

const lettersIn = (text: string): number => text.match(LETTER)?.length ?? 0;

/** `text` is the value's, made ready to be split. */
export function checkWildcards(value: Value, text: string, wildcardAt: WildcardAt, scope: Scope): void {
  const { line, table } = scope;
  const { range } = value;
  const written = line.source(range);
  if (/\\[*?$#]/.test(value.text)) {
    line.refuse(
      'backslash', range, `${table.title} does not take a backslash before a wildcard. Here it is ignored.`,
      rewrite(range, written.replaceAll('\\', '')),
    );
  }
  checkForeignSigns(value, text, scope);
  const places = [...text.matchAll(/[*?$#!=]/g)].filter(({ index }) => wildcardAt(text, index));
  if (places.length === 0 || lettersIn(text) === 0) return;
  if (value.quoted && !table.terms.wildcardsInQuotes) {
    const next = table.connectors.find(
      ({ proximity, numbers }) => proximity?.ordered && proximity.distance === 1 && !numbers,
    )?.spellings[0];
    const words = value.text.trim().split(/[\s-]+/);
    const fixes = words.length === 1 ? [rewrite(range, words[0])] : next ? [rewrite(range, `(${words.join(` ${next} `)})`)] : [];
    line.refuse(
      'wildcard-in-quotes', range,
      `${table.title} does not apply a wildcard inside quotes, so it would miss what this finds here.`, ...fixes,
    );
  }
  const trap = places.slice(0, 20).map(({ index }) => trapAt(text, index, index === places[0].index, scope)).find(Boolean);
  if (trap) line.refuse(trap.code, range, `${trap.message} Here ${shown(written)} is searched in full.`);
}

function trapAt(
  text: string,
  at: number,
  isFirst: boolean,
  { table: { title, terms } }: Scope,
): { code: string; message: string } | undefined {
  const { sign, shortestRoot, onlyAtEnd } = terms.wildcards.find((wildcard) => wildcard.sign === text[at])!;
  const startsWord = !/\S/.test(text[at - 1] ?? ' ') && /\S/.test(text[at + 1] ?? ' ');
  if (shortestRoot > 0 && startsWord) {
    return { code: 'leading-wildcard', message: `${title} takes no ${shown(sign)} at the start of a word.` };
  }
  if (onlyAtEnd && /\w/.test(text[at + 1] ?? '')) {
    return { code: 'inner-wildcard', message: `${title} takes ${shown(sign)} only at the end of a word.` };
  }
  if (!isFirst) return undefined;
  if (text.slice(0, at).trim().length < shortestRoot) {
    return {
      code: 'short-root',
      message: `${title} needs ${shortestRoot === 1 ? 'a letter' : `${shortestRoot} characters`} before ${shown(sign)}, and would refuse or ignore this one.`,
    };
  }
  if (lettersIn(text) < (terms.fewestLetters ?? 0)) {
    return { code: 'short-root', message: `${title} needs ${terms.fewestLetters} letters in a term with a wildcard.` };
  }
  return undefined;
}

function checkForeignSigns(value: Value, text: string, { line, table }: Scope): void {
  const { wildcards } = table.terms;
  const pattern = value.quoted ? SIGNS : SIGNS_OUTSIDE_QUOTES;
  const isForeign = (found: string): boolean => !wildcards.some(({ sign }) => sign === found[0]);
  const foreign = text.match(pattern)?.find(isForeign);
  if (!foreign) return;
  const { sign } = wildcards.find(({ gap }) => gap.most === Infinity)!;
  const meant = line.source(value.range).replace(pattern, (found) => (isForeign(found) ? sign : found));
  const message = `${shown(foreign[0])} is not a wildcard in ${table.title}. It is read as punctuation, there and here, so other forms of the word are missed.`
    + ` Its wildcard is ${shown(sign)}.`;
  line.refuse('foreign-wildcard', value.range, message, rewrite(value.range, meant));
}
