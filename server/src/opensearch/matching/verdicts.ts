/** What the cluster can say of a plan that has a place in the text. */
import { needsSlots } from '../../search/conditions';
import { type AtLeastPlan, isOneWord, type Plan } from '../../search/plan';
import { among, and, type Filter, NONE, not, or, single, type Verdict } from './filters';
import { either, holding, inOrder, words } from './intervals';
import { Outlines, sourcesOf, surelyClustered, trueSpans } from './nesting';
import type { Occurrences } from './occurrences';
import { Pairs, readingsOf } from './proximity';
import { tokenOf, WORDS } from './tokens';

/** Past these a rule would be too long to send. */
const MOST_TIMES = 200;
const FURTHEST = 1000;
const MOST_NEEDED = 30;
const ROOM_FOR_JOINED = 200;
const WITH_GLUED = single({ range: { glued: { gt: 0 } } });

export function partsOf(plan: Plan): Plan[] {
  if ('operands' in plan) return plan.operands;
  if ('operand' in plan) return [plan.operand];
  return plan.kind === 'near' ? [plan.left, plan.right] : plan.kind === 'cluster' ? plan.terms : [];
}

/** The plan and all below it, each once. */
export function nodesOf(plan: Plan): Plan[] {
  const found = new Map([[plan.id, plan]]);
  for (const node of found.values()) for (const part of partsOf(node)) found.set(part.id, part);
  return [...found.values()];
}

/** A term, or alternatives of terms. */
export const isFlat = (plan: Plan): boolean =>
  plan.kind === 'term' || (plan.kind === 'or' && plan.operands.every(({ kind }) => kind === 'term'));

const hasNoRule = (plan: Plan): boolean =>
  plan.kind === 'values' || (plan.kind === 'near' && plan.proximity.unit !== 'word' && plan.proximity.distance > FURTHEST);

/** For one plan and the parts of it. It leaves out which files they search. */
export class Verdicts {
  private readonly needed = new Map<string, string[][]>();

  constructor(
    private readonly terms: ReadonlyMap<string, Occurrences>,
    private readonly mostGlued: number,
  ) {}

  /** Undefined where only the plan's words can be asked for. */
  of(plan: Plan): Verdict | undefined {
    if (isOneWord(plan) && !needsSlots(plan.conditions)) return { sure: this.withWordsOf(plan), doubtful: NONE };
    if (nodesOf(plan).some(hasNoRule)) return undefined;
    const { sure, doubtful } = this.ofListed(plan);
    const unlisted = or(this.termsOf(plan).map((term) =>
      term.unlisted === NONE ? NONE : and([term.unlisted, this.withWordsOf(term.plan)])));
    const isNegated = plan.kind === 'near' && plan.proximity.negated;
    return { sure: isNegated ? and([sure, not(unlisted)]) : sure, doubtful: and([or([doubtful, unlisted]), this.withWordsOf(plan)]) };
  }

  /** The documents that have the words which any match needs, wherever they stand. */
  withWordsOf(plan: Plan): Filter {
    return and(this.needsOf(plan).map((alternatives) => among(WORDS, alternatives)));
  }

  private readonly termsOf = (plan: Plan): Occurrences[] => nodesOf(plan).flatMap(({ id }) => this.terms.get(id) ?? []);

  private ofListed(plan: Plan): Verdict {
    if (plan.kind === 'term') return { sure: holding(this.terms.get(plan.id)!.spans), doubtful: NONE };
    if (plan.kind === 'atLeast') return this.ofRepeated(plan);
    if (plan.kind === 'cluster') {
      return { sure: holding(surelyClustered(plan, plan.terms.flatMap(this.termsOf))), doubtful: this.outlined(plan) };
    }
    if (plan.kind === 'near' && isFlat(plan.left) && isFlat(plan.right) && (plan.proximity.distance <= FURTHEST || this.mostGlued === 0)) {
      return new Pairs(this.termsOf(plan.left), this.termsOf(plan.right), plan.proximity, this.mostGlued).verdict;
    }
    return { sure: or([holding(trueSpans(plan, this.termsOf)), this.surelyByJoinedWords(plan)]), doubtful: this.outlined(plan) };
  }

  /** This only spares some documents a re-check, so it is left out if it would crowd out the rest. */
  private surelyByJoinedWords(plan: Plan): Filter {
    const terms = this.termsOf(plan);
    const joined = among(WORDS, readingsOf(terms).filter(({ width }) => width > 1).map(tokenOf));
    if (joined === NONE || terms.length > MOST_NEEDED) return NONE;
    const overlaps = terms.map((term) => holding(term.covering(words(readingsOf(terms.filter((other) => other !== term))))));
    const sure = and([joined, holding(trueSpans(plan, this.termsOf, 'spans')), not(or(overlaps))]);
    return sure.clauses > ROOM_FOR_JOINED ? NONE : sure;
  }

  private outlined(plan: Plan): Filter {
    const inDocuments = (mostGlued: number): Filter => {
      const outlines = new Outlines(this.termsOf, mostGlued);
      return or([outlines.of(plan), ...outlines.crossings].map(holding));
    };
    const countsWords = nodesOf(plan).some((node) => node.kind === 'cluster' || (node.kind === 'near' && node.proximity.unit === 'word'));
    return or([inDocuments(0), this.mostGlued > 0 && countsWords ? and([WITH_GLUED, inDocuments(this.mostGlued)]) : NONE]);
  }

  /** The shortest spans leave most room for others, so for terms they are all that counts. */
  private ofRepeated({ operand, times }: AtLeastPlan): Verdict {
    const spans = isFlat(operand) ? either(this.termsOf(operand).map((term) => term.spans)) : trueSpans(operand, this.termsOf);
    const repeated = holding(inOrder(Array(Math.max(1, Math.min(times, MOST_TIMES))).fill(spans)));
    if (!isFlat(operand)) return { sure: times > MOST_TIMES ? NONE : repeated, doubtful: this.outlined(operand) };
    return times > MOST_TIMES ? { sure: NONE, doubtful: repeated } : { sure: repeated, doubtful: NONE };
  }

  /** A document needs one token of each list. */
  private needsOf(plan: Plan): string[][] {
    if (!this.needed.has(plan.id)) this.needed.set(plan.id, this.findNeeds(plan).slice(0, MOST_NEEDED));
    return this.needed.get(plan.id)!;
  }

  private findNeeds(plan: Plan): string[][] {
    if (plan.kind === 'term') {
      const { steps } = this.terms.get(plan.id)!;
      const covering = (word: number): string[] =>
        steps.flatMap(({ from, to, readings }) => (from <= word && word < to ? readings.map(tokenOf) : []));
      return Array.from({ length: Math.min(plan.length, MOST_NEEDED) }, (_, word) => [...new Set(covering(word))]);
    }
    const needs = (plan.kind === 'near' && plan.proximity.negated ? sourcesOf(plan) : partsOf(plan)).map((part) => this.needsOf(part));
    if (plan.kind !== 'or') return needs.flat();
    return needs.some(({ length }) => length === 0) ? [] : [[...new Set(needs.flatMap(([first]) => first))]];
  }
}
