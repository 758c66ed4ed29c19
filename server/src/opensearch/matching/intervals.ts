/**
 * The cluster's `intervals` rules. Of two intervals that nest, a rule keeps only the inner one. That loses nothing among single
 * positions, or among intervals of one length, so whatever must be exact is built from those.
 */
import { inGroups } from '../reading/queries';
import { exactly, inRanges, MOST_SPELLED } from './expressions';
import { type Filter, NONE, single } from './filters';
import { JOINT, type Reading, tokenOf, WORDS } from './tokens';

export interface Intervals {
  rule: object;
  clauses: number;
  listed: number;
  /** Each interval is one position. */
  arePoints: boolean;
}

/** Lucene's `not_containing` is right only for points: it also rejects an interval that a longer one overlaps. */
type Relation = 'containing' | 'contained_by' | 'not_containing' | 'not_contained_by' | 'not_overlapping';

export const NOWHERE: Intervals = { rule: {}, clauses: 0, listed: 0, arePoints: true };
/** An expression is one clause, but it may stand for no more than 1,024 tokens. */
const MOST_EXPANSIONS = 1000;
/** The cluster is slow to read an expression that spells out many words. */
const MOST_SPELLED_OUT = 100;
const WORDS_IN_A_RANGE = 900;
const FEW = 2;

function made(rule: object, parts: Intervals[], arePoints: boolean): Intervals {
  const sum = (what: 'clauses' | 'listed'): number => parts.reduce((total, part) => total + part[what], 0);
  return { rule, clauses: sum('clauses'), listed: sum('listed'), arePoints };
}

export const token = (query: string): Intervals => ({ rule: { match: { query } }, clauses: 1, listed: 1, arePoints: true });

function fitting(pattern: string): Intervals {
  const rule = { regexp: { pattern, flags: 'INTERSECTION', max_expansions: MOST_EXPANSIONS } };
  return { rule, clauses: 1, listed: Math.ceil(pattern.length / 10), arePoints: true };
}

/** The token of each reading. Of a pattern's readings, those of one kind must be all there, or else very few. */
export function words(readings: readonly Reading[], spell = tokenOf): Intervals {
  const byForm = new Map<string, { sample: Reading; texts: Set<string> }>();
  for (const reading of readings) {
    const form = `${spell({ ...reading, word: '' })} ${reading.expression}`;
    if (!byForm.get(form)?.texts.add(reading.word)) byForm.set(form, { sample: reading, texts: new Set([reading.word]) });
  }
  const [described, listed] = [[] as Intervals[], [] as string[][]];
  for (const { sample, texts } of byForm.values()) {
    const spelled = (word: string): string => spell({ ...sample, word });
    if (sample.expression === undefined || texts.size <= FEW) listed.push([...texts].map(spelled));
    else described.push(...inRanges(sample.expression, [...texts].sort(), WORDS_IN_A_RANGE).map((part) => fitting(spelled(`(${part})`))));
  }
  return either([...described, tokens(listed.flat())]);
}

export function tokens(wanted: Iterable<string>): Intervals {
  const distinct = [...new Set(wanted)].sort();
  if (distinct.length <= FEW) return either(distinct.map(token));
  const expressions = inGroups(distinct.filter(({ length }) => length <= MOST_SPELLED), MOST_SPELLED_OUT)
    .map((some) => fitting(exactly(some)));
  return either([...expressions, ...distinct.filter(({ length }) => length > MOST_SPELLED).map(token)]);
}

export function either(alternatives: Intervals[]): Intervals {
  const parts = alternatives.filter((part) => part !== NOWHERE);
  if (parts.length <= 1) return parts[0] ?? NOWHERE;
  return made({ any_of: { intervals: parts.map(({ rule }) => rule) } }, parts, parts.every(({ arePoints }) => arePoints));
}

/** `gaps` is the most positions that the parts may leave between them. */
export const inOrder = (parts: Intervals[], gaps = Infinity): Intervals => together(parts, true, gaps);
/** The parts may overlap, unless they are equal points. */
export const inAnyOrder = (parts: Intervals[], gaps = Infinity): Intervals => together(parts, false, gaps);
/** On slots that follow each other. */
export const inARow = (points: Intervals[]): Intervals => inOrder(points, points.length - 1);

function together(given: Intervals[], ordered: boolean, gaps: number): Intervals {
  if (given.includes(NOWHERE) || gaps < 0) return NOWHERE;
  if (given.length === 1) return given[0];
  // Lucene lets equal parts overlap, and multiplies out alternatives. A filter that differs and rejects nothing stops both.
  const parts = given.map((part, place) => (part.arePoints ? part : where(part, 'not_contained_by', token(`%${place % 2}`))));
  return made({ all_of: { ordered, max_gaps: gaps < 2 ** 31 ? gaps : -1, intervals: parts.map(({ rule }) => rule) } }, parts, false);
}

export function where(intervals: Intervals, relation: Relation, other: Intervals): Intervals {
  if (intervals === NOWHERE || other === NOWHERE) return relation.startsWith('not') ? intervals : NOWHERE;
  return made({ all_of: { intervals: [intervals.rule], filter: { [relation]: other.rule } } }, [intervals, other], intervals.arePoints);
}

/** Those that have at most so many of a mark inside them. The document's first and last joints must have it too. */
export function crossingAtMost(intervals: Intervals, most: number, mark: string): Intervals {
  const rule = { match: { query: `${mark} `.repeat(most + 2), ordered: true } };
  const windows: Intervals = { rule, clauses: 1, listed: most, arePoints: false };
  const whole = where(inOrder([token(JOINT.begin), token(JOINT.end)]), 'containing', token(mark));
  const tooShortForOne = where(whole, 'not_containing', windows);
  return either([windows, tooShortForOne].map((window) => where(intervals, 'contained_by', window)));
}

/** The documents that have one. */
export function holding(intervals: Intervals): Filter {
  return intervals === NOWHERE ? NONE : single({ intervals: { [WORDS]: intervals.rule } }, intervals.clauses, intervals.listed);
}
