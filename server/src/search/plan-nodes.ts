/** Makes plan nodes. Equal nodes get the same id, also in later queries, which is what caches go by. */
import { LRUCache } from 'lru-cache';
import type { Cluster, FileScope, Proximity } from '../query/model';
import {
  type Conditions, type Fact, isOneWord, type Pattern, type Plan, type Step, type TermPlan, type ValuesPlan, type Words,
} from './plan';

const LONGEST_ID = 400;
const shortIds = new LRUCache<string, string>({ maxSize: 16_000_000, sizeCalculation: (_, description) => description.length });
let lastShortId = 0;

/** A node's id is its description, or a number if that is long. No number is used twice, so forgetting one costs only a recount. */
function idOf(description: string): string {
  if (description.length <= LONGEST_ID) return `(${description})`;
  let id = shortIds.get(description);
  if (id === undefined) shortIds.set(description, (id = `#${++lastShortId}`));
  return id;
}

const idsOf = (plans: Plan[]): string => plans.map((plan) => plan.id).join();
const sizeOf = (plans: Plan[]): number => plans.reduce((size, plan) => size + plan.size, 1);
export const keyOfFiles = (files: FileScope): string => (files ? JSON.stringify(files) : '');
export const keyOfStopWords = (stopWords: readonly string[] | undefined): string => (stopWords ? idOf(`stop ${stopWords.join()}`) : '');

export function words(patterns: ReadonlyMap<string, Pattern>, inAnyField: boolean): Words {
  let key = inAnyField ? 'W' : 'w';
  for (const pattern of patterns.keys()) key += ` ${pattern}`;
  return { id: idOf(key), patterns, mayOverlap: patterns.size > 1 && mayOverlap([...patterns.values()]), inAnyField };
}

/** Patterns that begin differently fit different words, and so do two plain words. */
function mayOverlap(patterns: Pattern[]): boolean {
  if (patterns.every(({ kind }) => kind === 'word')) return false;
  const heads = patterns.map((pattern) => {
    if (pattern.kind === 'word') return `${pattern.text} `;
    return pattern.kind === 'wildcard' && typeof pattern.pieces[0] === 'string' ? pattern.pieces[0] : '';
  });
  return heads.sort().some((head, index) => index > 0 && head.startsWith(heads[index - 1]));
}

export function term(length: number, steps: Step[], conditions: Conditions, stopWords?: readonly string[]): TermPlan {
  let key = `t${conditions.key}${keyOfStopWords(stopWords)}`;
  for (const step of steps) key += ` ${step.from},${step.to},${step.words.id}`;
  return { kind: 'term', id: idOf(key), size: 1, length, steps, conditions, stopWords };
}

export function cluster({ counting, slack }: Cluster, terms: TermPlan[]): Plan {
  return { kind: 'cluster', id: idOf(`cluster ${counting} ${slack} ${idsOf(terms)}`), size: sizeOf(terms), counting, slack, terms };
}

export function values(wanted: ValuesPlan['wanted'], conditions: Conditions): Plan {
  return { kind: 'values', id: idOf(`values ${conditions.key} ${JSON.stringify(wanted)}`), size: 1, wanted, conditions };
}

export function and(operands: Plan[]): Plan {
  return junction('and', flatten('and', operands));
}

/** Single words under the same conditions become one term. */
export function or(operands: Plan[]): Plan {
  const alike = new Map<string, TermPlan[]>();
  const others: Plan[] = [];
  for (const operand of flatten('or', operands)) {
    if (!isOneWord(operand)) others.push(operand);
    else if (!alike.get(operand.conditions.key)?.push(operand)) alike.set(operand.conditions.key, [operand]);
  }
  return junction('or', [...[...alike.values()].map(merge), ...others]);
}

function merge(terms: TermPlan[]): TermPlan {
  if (terms.length === 1) return terms[0];
  const patterns = new Map<string, Pattern>();
  for (const { steps } of terms) steps[0].words.patterns.forEach((pattern, key) => patterns.set(key, pattern));
  const [{ steps, conditions }] = terms;
  return term(1, [{ from: 0, to: 1, words: words(patterns, steps[0].words.inAnyField) }], conditions);
}

function flatten(kind: 'and' | 'or', operands: Plan[]): Plan[] {
  const byId = new Map<string, Plan>();
  for (const operand of operands) for (const part of operand.kind === kind ? operand.operands : [operand]) byId.set(part.id, part);
  return [...byId.values()];
}

function junction(kind: 'and' | 'or', operands: Plan[]): Plan {
  return operands.length === 1 ? operands[0] : { kind, id: idOf(`${kind} ${idsOf(operands)}`), size: sizeOf(operands), operands };
}

/** `&` on either side distributes. */
export function near(proximity: Proximity, left: Plan, right: Plan): Plan {
  if (left.kind === 'and') return and(left.operands.map((clause) => near(proximity, clause, right)));
  if (right.kind === 'and') return and(right.operands.map((clause) => near(proximity, left, clause)));
  const { unit, distance, ordered, negated, inSentence, stopWords } = proximity;
  const id = idOf(
    `near ${unit} ${distance} ${ordered} ${negated} ${inSentence ? 's' : ''}${keyOfStopWords(stopWords)}${left.id} ${right.id}`,
  );
  return { kind: 'near', id, size: sizeOf([left, right]), proximity, left, right };
}

export function atLeast(times: number, operand: Plan): Plan {
  return { kind: 'atLeast', id: idOf(`atLeast ${times} ${operand.id}`), size: sizeOf([operand]), times, operand };
}

export function someOf(least: number, operands: Plan[]): Plan {
  return { kind: 'someOf', id: idOf(`someOf ${least} ${idsOf(operands)}`), size: sizeOf(operands), least, operands };
}

export function unary(kind: 'not' | 'prefer', operand: Plan, files: FileScope): Plan {
  return { kind, id: idOf(`${kind} ${operand.id} ${keyOfFiles(files)}`), size: sizeOf([operand]), operand, files };
}

export function everything(files: FileScope): Plan {
  return unary('not', or([]), files);
}

export function fact(stated: Fact, files: FileScope): Plan {
  return { kind: 'fact', id: idOf(`fact ${JSON.stringify(stated)} ${keyOfFiles(files)}`), size: 1, fact: stated, files };
}
