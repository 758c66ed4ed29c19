/** What the ends of a line say about its neighbours. */
import { neverEndsSentence } from '../sentences/abbreviations';
import type { Line } from './lines';

const STOP = /(?:[.?!:…]["'”’)\]]*(?: ?(?:\[?\d{1,3}\]?|\*+))?|[。！？][」』）”]*)$/;
const LIST_MARKER = /^(?:[-*•·▪◦–]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)])\s/;
/** Enough of a line's end for any pattern here, so that a very long line costs nothing more. */
const TAIL = 24;
const LEAST_CAPITALS_WIDTH = 42;

export function endsWithStop({ text }: Line): boolean {
  const tail = text.slice(-TAIL);
  return STOP.test(tail) && !/\d[.:]\d+$/.test(tail) && !neverEndsSentence(/([A-Za-z]+)\.$/.exec(tail)?.[1] ?? '');
}

/** It ends in a comma, a hyphen or a word in lower case, where a heading or a sentence seldom does. */
export function endsMidSentence({ text }: Line): boolean {
  return /(?:[,\p{Script=Han}\p{Script=Hiragana}，、]|\p{L}-|\s\p{Ll}+|\sv\.)$/u.test(text.slice(-TAIL));
}

export function startsListItem({ text }: Line): boolean {
  return LIST_MARKER.test(text) && !/^v\.\s/.test(text);
}

export function startsInLowerCase(line: Line): boolean {
  return /^\p{Ll}/u.test(line.text) && !startsListItem(line);
}

/** Text in capitals has no letter case to tell by, so a long line without a stop is taken to go on. */
export function runsOnInCapitals(line: Line, next: Line): boolean {
  const isInCapitals = ({ text }: Line): boolean => !/\p{Ll}/u.test(text) && /\p{Lu}{2}/u.test(text);
  return line.text.length >= LEAST_CAPITALS_WIDTH && isInCapitals(line) && isInCapitals(next) &&
    widthOf(line) >= LEAST_CAPITALS_WIDTH && !endsWithStop(line) && !startsListItem(next);
}

export function breaksWord(line: Line, next: Line): boolean {
  return /\p{L}[-‐‑\u00ad]$/u.test(line.text.slice(-3)) && (/^\p{Ll}/u.test(next.text) || (next.gap === 0 && /^\p{L}/u.test(next.text)));
}

/** Its width in columns, without the spaces that justify it. */
export function widthOf({ text }: Line): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x2e80) width += 2;
    else if (code !== 32 || text.charCodeAt(at - 1) !== 32) width++;
  }
  return width;
}
