import { startAfterPlainStop } from './plain-stop';
import { judgeStop, judgeWideStop } from './stops';

const WIDE_STOPS = '。！？｡';
const RARER_STOP = /[?!…。！？｡]/g;
const NOTE_LABEL = /\[(?:\d{1,3}|\*)\] +(?=[\p{Lu}\d"“])/uy;

/** Ascending offsets where a sentence starts after a stop. Every paragraph starts one too, listed here or not. */
export function findSentenceStarts(text: string, paragraphStarts: number[]): number[] {
  const starts: number[] = [];
  let period = text.indexOf('.');
  let rarer = hasRarerStop(text) ? nextRarerStop(text, 0) : -1;
  let [opening, paragraph] = [0, 0];
  while (period >= 0 || rarer >= 0) {
    const stop = rarer < 0 || (period >= 0 && period < rarer) ? period : rarer;
    let next = stop === period ? startAfterPlainStop(text, stop) : -1;
    let ends = true;
    if (next < 0) {
      while (paragraph < paragraphStarts.length && paragraphStarts[paragraph] <= stop) {
        opening = Math.max(opening, paragraphStarts[paragraph++]);
      }
      ({ next, ends } = WIDE_STOPS.includes(text[stop]) ? judgeWideStop(text, stop) : judgeStop(text, stop, opening));
    }
    if (ends && next < text.length) starts.push((opening = next));
    if (period >= 0 && period < next) period = text.indexOf('.', next);
    if (rarer >= 0 && rarer < next) rarer = nextRarerStop(text, next);
  }
  return withNoteLabels(text, paragraphStarts, starts);
}

/** The "[3]" that heads a footnote is no part of its first sentence. */
function withNoteLabels(text: string, paragraphStarts: number[], starts: number[]): number[] {
  const count = starts.length;
  for (const start of paragraphStarts) {
    if (text[start] !== '[') continue;
    NOTE_LABEL.lastIndex = start;
    if (NOTE_LABEL.test(text)) starts.push(NOTE_LABEL.lastIndex);
  }
  return starts.length === count ? starts : [...new Set(starts)].sort((a, b) => a - b);
}

/** Looking for each sign by itself is many times faster than one pattern for all. */
function hasRarerStop(text: string): boolean {
  for (const stop of `?!…${WIDE_STOPS}`) if (text.includes(stop)) return true;
  return false;
}

function nextRarerStop(text: string, from: number): number {
  RARER_STOP.lastIndex = from;
  return RARER_STOP.test(text) ? RARER_STOP.lastIndex - 1 : -1;
}
