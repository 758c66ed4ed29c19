import { ROOTS } from './generations';

const MOST_MARKUP = 256 * 2 ** 20;
const BOUNDARY = new RegExp(`<(?:${ROOTS})[\\s>]|</(?:${ROOTS})\\s?>`, 'g');
const LONGEST_BOUNDARY = 40;

/** A patent, or what lies between two. */
export interface Stretch {
  isPatent: boolean;
  /** Undefined if it is past the limit on one document. */
  markup: string | undefined;
  /** Whether it has its end tag. */
  isWhole: boolean;
}

/** A bulk file is many XML documents end to end, which no XML parser takes. Cutting first also keeps damage to one patent. */
export function* splitPatents(pieces: Iterable<string>): Generator<Stretch> {
  let stretch: Stretch = { isPatent: false, markup: '', isWhole: false };
  const add = (text: string): void => {
    if (stretch.markup !== undefined) {
      stretch.markup = stretch.markup.length + text.length > MOST_MARKUP ? undefined : stretch.markup + text;
    }
  };
  let rest = '';
  for (const piece of pieces) {
    const text = rest + piece;
    let from = 0;
    for (const { 0: tag, index } of text.matchAll(BOUNDARY)) {
      const isEnd = tag[1] === '/';
      add(text.slice(from, index));
      yield { ...stretch, isWhole: isEnd };
      stretch = { isPatent: !isEnd, markup: tag, isWhole: false };
      from = index + tag.length;
    }
    const restStart = Math.max(from, text.length - LONGEST_BOUNDARY);
    add(text.slice(from, restStart));
    rest = text.slice(restStart);
  }
  add(rest);
  yield stretch;
}
