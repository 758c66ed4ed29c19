/** Rewrites a query into one that the target can say. Whatever must change, changes so that the search loses no document. */
import type { Approximate, Query, SomeOf, Wrapper, Xor } from '../../query/model';
import { MOST_CLAUSES } from '../../syntax/limits';
import { Refusal } from '../refusal';
import { canBeCopied, listApproximate } from './approximate';
import { fitDates } from './dates';
import { Fitting, type Surroundings } from './fitting';
import { fitHeading } from './headings';
import { fitLimit } from './limits';
import { and, checked, EVERYTHING, isConstant, keyOf, LEFT_OUT, not, NOTHING, NOWHERE, or, wrapped } from './nodes';
import { fitPlaced } from './placed';
import { inside } from './scopes';

export class Fitter {
  private readonly fitted = new Map<Query, Map<string, Query>>();

  constructor(private readonly around: Surroundings) {}

  line(tree: Query, widens: boolean): Query {
    return this.once(tree, new Fitting(this.around, { widens }));
  }

  /** For a node that many paths lead to. */
  private once(query: Query, at: Fitting): Query {
    const { widens, scope, capitals, stems } = at.place;
    const key = JSON.stringify([widens, scope, capitals, stems]);
    const known = this.fitted.get(query) ?? new Map<string, Query>();
    if (!known.has(key)) this.fitted.set(query, known.set(key, this.fit(query, at.with({ isRestriction: false }))));
    return known.get(key)!;
  }

  private fit(query: Query, at: Fitting): Query {
    if ('files' in query && query.kind !== 'term' && !this.around.keepsFiles(query.files, at.widens)) return NOTHING;
    switch (query.kind) {
      case 'term': case 'between': case 'cluster': case 'near': case 'atLeast': return fitPlaced(query, at);
      case 'heading': return fitHeading(query, at);
      case 'limit': return fitLimit(query, at);
      case 'dates': return fitDates(query, at);
      case 'everything': return EVERYTHING;
      case 'approximate': return this.approximate(query, at);
      case 'or': return this.or(query.operands, at);
      case 'and': return this.and(query.operands, at.with({ isRestriction: true }));
      case 'except': return and([this.fit(query.kept, at), ...this.each(query.removed, at.reversed()).map(not)]);
      case 'not': return not(this.fit(query.operand, at.reversed()));
      case 'xor': return this.xor(query, at);
      case 'someOf': return this.someOf(query, at);
      case 'prefer': return this.and([query], at);
      case 'weight': return this.weight(query, at);
      case 'reference': {
        const { scope, capitals, stems } = at.place;
        return scope || capitals || stems ? this.once(query.operand, at) : this.around.refer(query, at.widens);
      }
      case 'invalid': throw new Refusal('This line has an error.');
      default: return this.fit(query.operand, at.with(inside(query, at.place)));
    }
  }

  private each(queries: Query[], at: Fitting): Query[] {
    return queries.map((query) => this.fit(query, at));
  }

  /** Where one alternative had to become every document, the others stay, for the searcher to go on from. */
  private or(operands: Query[], at: Fitting): Query {
    const fitted = this.each(operands, at.with({ isRestriction: false }));
    const others = fitted.filter((operand) => operand !== EVERYTHING);
    return or(at.can('everything') && others.length > 0 && others.length < fitted.length ? [...others, { ...EVERYTHING }] : fitted);
  }

  private and(operands: Query[], at: Fitting): Query {
    const required = and(this.each(operands.filter(({ kind }) => kind !== 'prefer'), at));
    const preferred = operands.flatMap((operand) => (operand.kind === 'prefer' ? [operand.operand] : []));
    if (preferred.length === 0) return required;
    const ranked = at.can('prefer') && !isConstant(required) && required.kind !== 'not' ? this.each(preferred, at) : [];
    const kept = ranked.filter((operand) => !isConstant(operand) && operand.kind !== 'not');
    if (kept.length < preferred.length) {
      at.list('note', 'cannot rank by an optional clause here', 'it is left out. Only the order of the results changes');
    }
    return and([required, ...kept.map((operand): Query => ({ kind: 'prefer', range: NOWHERE, operand, files: undefined }))]);
  }

  private weight(query: Extract<Wrapper, { kind: 'weight' }>, at: Fitting): Query {
    const fitted = this.fit(query.operand, at);
    if (at.can('weight')) return wrapped(fitted, (operand) => ({ ...query, operand }));
    at.list('note', 'has no weights', 'they are left out. Only the order of the results changes');
    return fitted;
  }

  /** Each side is both required and excluded, so it is fitted both ways. */
  private xor(query: Xor, at: Fitting): Query {
    const [left, right] = query.operands.map((side) => this.once(side, at));
    if (left === LEFT_OUT || right === LEFT_OUT) return or([left, right]);
    const [notLeft, notRight] = query.operands.map((side) => this.once(side, at.reversed()));
    const isPlain = [left, right].every((side) => !isConstant(side) && side.kind !== 'not');
    if (at.can('xor') && isPlain && keyOf(left) === keyOf(notLeft) && keyOf(right) === keyOf(notRight)) {
      return checked({ ...query, operands: [left, right] });
    }
    return or([and([left, not(notRight)]), and([right, not(notLeft)])]);
  }

  private someOf(query: SomeOf, at: Fitting): Query {
    const operands = this.each(query.operands, at.with({ isRestriction: false })).filter((operand) => operand !== LEFT_OUT);
    const isPlain = operands.every((operand) => !isConstant(operand) && operand.kind !== 'not');
    if (at.can('someOf') && isPlain && operands.length >= Math.max(2, query.least)) return checked({ ...query, operands });
    if (combinations(operands.length, query.least) <= MOST_CLAUSES) return spelledOut(query.least, operands);
    const limit = `cannot ask for ${query.least} of ${operands.length} clauses, and there are too many combinations to write`;
    at.broader(limit, at.widens ? 'any one of them is enough' : 'all of them are required');
    return at.widens ? or(operands) : and(operands);
  }

  private approximate(query: Approximate, at: Fitting): Query {
    if (canBeCopied(query, at)) return query;
    listApproximate(query, at);
    return query.operand.kind === 'everything' ? LEFT_OUT : this.fit(query.operand, at);
  }
}

function combinations(count: number, taken: number): number {
  let ways = 1;
  for (let step = 1; step <= Math.min(taken, count - taken); step++) ways = (ways * (count - step + 1)) / step;
  return ways;
}

function spelledOut(least: number, operands: Query[]): Query {
  if (least <= 0) return EVERYTHING;
  if (least === operands.length) return and(operands);
  return or(operands.slice(0, Math.max(0, operands.length - least + 1)).map((first, index) =>
    and([first, spelledOut(least - 1, operands.slice(index + 1))])));
}
