/** Connectors between terms, which the cluster answers exactly: it pairs the last slot of one with the first slot of the other. */
import type { Proximity } from '../../query/model';
import { slotsInReach } from '../../search/reach';
import { and, type Filter, NONE, not, or, type Verdict } from './filters';
import { crossingAtMost, either, holding, inOrder, type Intervals, token, where, words } from './intervals';
import { type Edge, mayShareSlot, type Occurrences } from './occurrences';
import { JOINT, plainReadingsOf } from './tokens';

/** The alternatives on one side of a connector. */
type Side = Occurrences[];
/** Puts some parts together, with at most so many positions between them. */
type Join = (gaps?: number) => Intervals;

/** What `join` gives within a connector's distance. It counts stop words like any others. */
export function inReach(join: Join, { unit, distance, inSentence }: Proximity, mostGlued: number): Intervals {
  const inOne = (intervals: Intervals, mark: string): Intervals => where(intervals, 'not_containing', token(mark));
  if (unit !== 'word') {
    return distance === 0 ? inOne(join(), JOINT[unit]) : crossingAtMost(inOne(join(), JOINT.value), distance, JOINT[unit]);
  }
  const within = (slots: number): Intervals => inOne(join(2 * slots - 1), inSentence ? JOINT.sentence : JOINT.value);
  if (mostGlued === 0) return within(distance);
  const widest = within(slotsInReach({ mostGlued }, distance));
  // Only a document with a broken word has marks between its words.
  return either([within(distance), crossingAtMost(widest, distance, JOINT.word)]);
}

const edgesOf = (side: Side, edge: Edge, how: 'sure' | 'doubtful' = 'sure'): Intervals => either(side.map((term) => term.edges(edge)[how]));
const anyOf = (side: Side, what: 'spans' | 'joinedSpans'): Intervals => either(side.map((term) => term[what]));
export const readingsOf = (side: Side): Occurrences['readings'] => side.flatMap(({ readings }) => readings);

export class Pairs {
  /** The earlier side and the later, in each order that counts. */
  private readonly orders: [Side, Side][];

  constructor(
    private readonly left: Side,
    private readonly right: Side,
    private readonly proximity: Proximity,
    private readonly mostGlued: number,
  ) {
    this.orders = [[left, right], [right, left]].slice(0, proximity.ordered ? 1 : 2) as [Side, Side][];
  }

  get verdict(): Verdict {
    const found = this.orders.map(([earlier, later]) => this.reached([edgesOf(earlier, 'last'), edgesOf(later, 'first')]));
    const paired = or(found.map(holding));
    if (!this.proximity.negated) return { sure: paired, doubtful: this.missed() };
    const unpaired = holding(found.reduce((spans, pairs) => where(spans, 'not_overlapping', pairs), anyOf(this.left, 'spans')));
    const doubtful = or([this.missed(), and([paired, or([this.overlapping(), and([unpaired, this.shadowed()])])])]);
    return { sure: and([unpaired, not(doubtful)]), doubtful };
  }

  private reached(points: Intervals[], proximity = this.proximity): Intervals {
    // A point between the two ends is no gap.
    return inReach((gaps = Infinity) => inOrder(points, gaps - points.length + 2), proximity, this.mostGlued);
  }

  /** The documents that may have a pair which the cluster does not find. */
  private missed(): Filter {
    return or(this.orders.flatMap(([earlier, later]) => {
      const [sureEnds, ends, sureStarts, starts] = [[earlier, 'last'] as const, [later, 'first'] as const]
        .flatMap(([side, edge]) => [edgesOf(side, edge), edgesOf(side, edge, 'doubtful')]);
      const unclear = [this.reached([ends, either([sureStarts, starts])]), this.reached([sureEnds, starts])].map(holding);
      return [...unclear, this.pastStopWords(either([sureEnds, ends]), either([sureStarts, starts]))];
    }));
  }

  /** Uncounted words make a pair further apart: either not much, or by a stretch that is nearly all stop words. */
  private pastStopWords(ends: Intervals, starts: Intervals): Filter {
    const { unit, distance, stopWords } = this.proximity;
    if (unit !== 'word' || !stopWords) return NONE;
    const many = 2 * distance + 4;
    const stops = words(plainReadingsOf(stopWords));
    const stretch = inOrder([ends, ...Array(many).fill(stops)], 2 * slotsInReach({ mostGlued: this.mostGlued }, distance) + many);
    return or([
      holding(this.reached([ends, starts], { ...this.proximity, distance: distance + many })),
      and([holding(stretch), holding(starts)]),
    ]);
  }

  /** The cluster pairs only the nearest two, so a second occurrence in reach looks unpaired. */
  private shadowed(): Filter {
    const { left, right } = this;
    const before = [edgesOf(left, 'last'), edgesOf(left, 'last'), edgesOf(right, 'first')];
    const after = [edgesOf(right, 'last'), edgesOf(left, 'first'), edgesOf(left, 'first')];
    return or([before, after].slice(0, this.orders.length).map((points) => holding(this.reached(points))));
  }

  /** The documents in which an occurrence on the left may share a slot with another. */
  private overlapping(): Filter {
    const { left, right } = this;
    const pieces = left.flatMap(({ steps }) => steps.map(({ readings }) => readings));
    const isPlain = left.every(({ plan }) => plan.length === 1)
      || pieces.every((piece, index) => !mayShareSlot(piece, pieces.slice(0, index).flat()));
    const hasFiller = [...left, ...right].some(({ plan }) => plan.stopWords);
    if (!isPlain || hasFiller || mayShareSlot(readingsOf(left), readingsOf(right))) return holding(anyOf(left, 'spans'));
    return holding(anyOf([...left, ...right], 'joinedSpans'));
  }
}
