import type { Place } from '../../../formats/read';
import { isSearchedByDefault } from '../../../query/fields';
import type { Highlight } from '../../../search/highlights';
import { UNSEEN_JOINT } from '../../../text/characters';
import type { Document } from '../../../text/document';
import { softenHyphens } from '../../../text/hyphens';
import { firstAbove } from '../../../text/int-list';
import { STARTS_PARAGRAPH, STARTS_SENTENCE, type Tokens } from '../../../text/tokens';
import type { Passage } from '../../backend';
import { tokenized } from '../tokenized';

const MOST_PASSAGES = 3;
/** In words: the furthest that a passage's highlights lie apart, and the most context on each side. */
const WINDOW = 45;
const CONTEXT = 18;
/** In words: the longest paragraph that is shown whole. */
const LONGEST_WHOLE = 150;
const SOFT_BREAK = /\u00ad\s*/g;
const BROKEN_WORD = /(?<![\s-])-[ \t]*[\r\n]\s*/g;

/** Slots, both included. */
interface Stretch {
  first: number;
  last: number;
}

export type ColouredHighlight = Highlight & { concept?: number };

const inOrder = (highlights: ColouredHighlight[]): ColouredHighlight[] => highlights.toSorted((a, b) => a.start - b.start || b.end - a.end);
const inside = ({ first, last }: Stretch) => ({ start, end }: Highlight): boolean => start >= first && end <= last;

/** From the slots of one document back to its text. */
export class PassageCutter {
  private readonly tokens: Tokens;
  private readonly flowStarts: number[];

  /** `isWord` decides whether a word that is broken at the end of a line keeps its hyphen. */
  constructor(
    private readonly document: Document,
    private readonly isWord: (word: string) => boolean,
  ) {
    this.tokens = tokenized(document, { onlyPlaces: true }).tokens;
    this.flowStarts = [...this.tokens.flows.map((flow) => flow.firstSlot), this.tokens.count];
  }

  /** The best passages, best first; the document's opening if nothing is highlighted. */
  best(found: ColouredHighlight[], most = MOST_PASSAGES): Passage[] {
    const highlights = inOrder(found);
    if (highlights.length === 0) return this.opening();
    const passages: Passage[] = [];
    for (let left = highlights; left.length > 0 && passages.length < most; ) {
      const stretch = this.widened(this.bestWindow(left));
      const isInside = inside(stretch);
      passages.push(this.cut(stretch, highlights.filter(isInside)));
      left = left.filter((highlight) => !isInside(highlight));
    }
    return passages;
  }

  /** All of a paragraph, or the best part of a long one. An empty one has no passage. */
  paragraph(found: ColouredHighlight[], whole: Stretch): Passage[] {
    if (whole.last < whole.first) return [];
    const own = inOrder(found.filter(inside(whole)));
    if (whole.last - whole.first < LONGEST_WHOLE) return [this.cut(whole, own)];
    const best = this.widened(own.length > 0 ? this.bestWindow(own) : { first: whole.first, last: whole.first + WINDOW });
    return [this.cut(best, own.filter(inside(best)))];
  }

  /** The passages, followed by the title if it has highlights that they do not show. */
  withTitle(passages: Passage[], found: ColouredHighlight[]): Passage[] {
    const flow = this.tokens.flows.find(({ value }) => this.document.values[value].field === 'title');
    if (!flow) return passages;
    const whole = this.flowAround(flow.firstSlot);
    const own = inOrder(found.filter(inside(whole)));
    const title = own.length > 0 && this.cut(whole, own);
    const isNew = title && title.text === this.document.title && !passages.some(({ text }) => text === title.text);
    return isNew ? [...passages, title] : passages;
  }

  placeOf({ start, end }: Pick<Highlight, 'start' | 'end'>): Place {
    const { flow, value } = this.tokens.flows[firstAbove(this.flowStarts, start) - 1];
    const inValue = (offset: number): number => flow.offset + flow.decoded.toSource(offset);
    return { value, start: inValue(this.tokens.starts[start]), end: inValue(this.tokens.ends[end]) };
  }

  /** The highlights in one window with the most parts of the query, then the most different words, then the most in all. */
  private bestWindow(highlights: Highlight[]): Stretch {
    let [best, bestScore] = [{ first: 0, last: 0 }, -1];
    const spellings = highlights.map(({ start }) => this.wordAt(start));
    highlights.forEach(({ start, end }, from) => {
      const limit = Math.max(end, Math.min(start + WINDOW, this.flowAround(start).last));
      const [terms, words] = [new Set<string>(), new Set<string>()];
      let [last, count] = [end, 0];
      for (let index = from; index < highlights.length && highlights[index].start <= limit; index++, count++) {
        terms.add(highlights[index].term);
        words.add(spellings[index]);
        last = Math.max(last, highlights[index].end);
      }
      const score = terms.size * 1000 + words.size * 10 + Math.min(count, 9);
      if (score > bestScore) [best, bestScore] = [{ first: start, last }, score];
    });
    return best;
  }

  /** Out to the ends of its sentences, where those are near. */
  private widened(stretch: Stretch): Stretch {
    const { flags } = this.tokens;
    const flow = this.flowAround(stretch.first);
    let { first, last } = stretch;
    while (first > stretch.first - CONTEXT && !(flags[first] & STARTS_SENTENCE)) first--;
    while (last < Math.min(stretch.last + CONTEXT, flow.last) && !(flags[last + 1] & STARTS_SENTENCE)) last++;
    return { first, last };
  }

  private opening(): Passage[] {
    const fieldOf = ({ value }: { value: number }): string => this.document.values[value].field;
    const searched = this.tokens.flows.filter((flow) => isSearchedByDefault(fieldOf(flow)));
    // A patent's description opens with its related applications, which say nothing of the invention.
    const abstract = searched.filter((flow) => fieldOf(flow) === 'abstract').slice(0, 1);
    const flows = (abstract.length > 0 ? abstract : searched).map(({ firstSlot }) => this.flowAround(firstSlot));
    const [longest] = flows.sort((a, b) => b.last - b.first - (a.last - a.first));
    return longest ? [this.cut(this.widened({ first: longest.first, last: Math.min(longest.last, longest.first + CONTEXT) }), [])] : [];
  }

  private cut({ first, last }: Stretch, highlights: ColouredHighlight[]): Passage {
    const { starts, ends, flags, flows } = this.tokens;
    const { flow, value } = flows[firstAbove(this.flowStarts, first) - 1];
    const source = flow.decoded.text;
    const isWhole = last === this.flowAround(first).last || (flags[last + 1] & (STARTS_SENTENCE | STARTS_PARAGRAPH)) !== 0;
    // The brackets, quotes and stops that touch the first and last words belong to the passage.
    const from = starts[first] - /[(["“‘¿¡$§]{0,3}$/.exec(source.slice(Math.max(0, starts[first] - 3), starts[first]))![0].length;
    const to = ends[last] + /^(?:['’]s\b)?[^\s\p{L}\p{N}]{0,4}/u.exec(source.slice(ends[last], ends[last] + 6))![0].length;

    const softened = softenHyphens(source.slice(from, to), this.isWord);
    let [text, at] = [flags[first] & STARTS_SENTENCE ? '' : '… ', from];
    const copyTo = (end: number): number => {
      text += softened.slice(at - from, end - from)
        .replaceAll(UNSEEN_JOINT, '')
        .replace(SOFT_BREAK, '')
        .replace(BROKEN_WORD, '-')
        .replace(/\s{2,}|[^\S ]/g, ' ');
      at = end;
      return text.length;
    };
    const marks: Passage['marks'] = [];
    const concepts: (number | undefined)[] = [];
    for (const { start, end, concept } of highlights) {
      if (marks.length === 0 || starts[start] >= at) {
        marks.push([copyTo(starts[start]), copyTo(ends[end])]);
        concepts.push(concept);
      } else if (ends[end] > at) marks[marks.length - 1][1] = copyTo(ends[end]);
    }
    copyTo(to);

    const opening = flow.offset + flow.decoded.toSource(from);
    const place = highlights.length > 0 ? this.placeOf(highlights[0]) : { value, start: opening, end: opening };
    const { field, landmarks } = this.document.values[value];
    const where = landmarks?.findLast(([offset]) => offset <= place.start)?.[1];
    const colours = concepts.some((concept) => concept !== undefined) && { concepts: concepts.map((concept) => concept ?? -1) };
    return { field, text: isWhole ? text : `${text} …`, marks, place, ...(where && { where }), ...colours };
  }

  private wordAt(slot: number): string {
    const { flows, starts, ends } = this.tokens;
    return flows[firstAbove(this.flowStarts, slot) - 1].flow.decoded.text.slice(starts[slot], ends[slot]).toLowerCase();
  }

  private flowAround(slot: number): Stretch {
    const next = firstAbove(this.flowStarts, slot);
    return { first: this.flowStarts[next - 1], last: this.flowStarts[next] - 2 };
  }
}
