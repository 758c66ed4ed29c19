import { areClasses, indexingCodesOf } from '../query/class-symbols';
import { LeftOut } from '../query/left-out';
import { type Query, scopeOf } from '../query/model';
import type { Plan } from './plan';
import * as nodes from './plan-nodes';
import { planHeading, planLimit, planWholeHeading, type Thesaurus } from './plan-records';
import { conditionsOf, type Context, contextOf, planBetween, planTerm } from './plan-term';

export const BARE = contextOf(undefined, [], false);

const without = (plan: Plan): Plan => nodes.unary('not', plan, undefined);

/** Plans a batch of queries; a line that they refer to is planned once. */
export class Planner {
  private readonly referred = new Map<Query, Map<string, Plan>>();
  private readonly leftOut = new LeftOut();

  constructor(private readonly mesh?: Thesaurus) {}

  plan(query: Query, context = BARE): Plan {
    const plan = (operand: Query): Plan => this.plan(operand, context);
    if (this.leftOut.has(query)) return nodes.everything(scopeOf(query));
    switch (query.kind) {
      case 'term': {
        const words = planTerm(query, context);
        if (query.linked) return nodes.or([words, nodes.fact({ kind: 'ids', ids: query.linked }, query.files)]);
        const codes = areClasses(context.fields) && indexingCodesOf(query);
        if (codes) return nodes.or([words, planTerm(codes, context)]);
        const heading = query.anchor && planWholeHeading(query, conditionsOf(context, query.files));
        return heading ? nodes.or([words, heading]) : words;
      }
      case 'cluster':
        return nodes.cluster(query, query.operands.map((term) => planTerm(term, context)));
      case 'between':
        return planBetween(query, context);
      case 'heading':
        return planHeading(query, this.mesh, conditionsOf(BARE, query.files));
      case 'limit':
        return planLimit(query, this.mesh);
      case 'dates':
        return nodes.fact({ kind: 'dates', field: query.field, days: query.days }, query.files);
      case 'everything':
        return nodes.everything(query.files);
      case 'or':
      case 'and':
        return nodes[query.kind](this.leftOut.rest(query.operands).map(plan));
      case 'xor': {
        const [left, right] = this.leftOut.rest(query.operands).map(plan);
        return right ? nodes.or([nodes.and([left, without(right)]), nodes.and([right, without(left)])]) : left;
      }
      case 'except':
        return nodes.and([plan(query.kept), ...query.removed.flatMap((part) => this.leftOut.surePart(part) ?? []).map(plan).map(without)]);
      case 'not': {
        const removed = this.leftOut.surePart(query.operand);
        return removed ? nodes.unary('not', plan(removed), query.files) : nodes.everything(query.files);
      }
      case 'prefer':
        return nodes.unary(query.kind, plan(query.operand), query.files);
      case 'near': {
        const [left, right] = this.leftOut.rest([query.left, query.right]).map(plan);
        return right ? nodes.near(query.proximity, left, right) : left;
      }
      case 'someOf':
        return nodes.someOf(query.least, query.operands.map(plan));
      case 'atLeast':
        return nodes.atLeast(query.times, plan(query.operand));
      case 'reference':
        return this.planReferred(query.operand, context);
      case 'invalid':
        throw new Error('A query with an error cannot be run.');
      default:
        return this.plan(query.operand, contextInside(query, context));
    }
  }

  private planReferred(line: Query, context: Context): Plan {
    let plans = this.referred.get(line);
    if (!plans) this.referred.set(line, (plans = new Map()));
    if (!plans.has(context.key)) plans.set(context.key, this.plan(line, context));
    return plans.get(context.key)!;
  }
}

export function contextInside(query: Query, context: Context): Context {
  const { fields, capitals, stems } = context;
  if (query.kind === 'stem') return contextOf(fields, capitals, true);
  if (query.kind === 'capitals') return contextOf(fields, [...new Set([...capitals, query.capitals])].sort(), stems);
  if (query.kind !== 'fields') return context;
  const named = query.fields;
  if (fields === undefined || fields === 'all') return contextOf(named, capitals, stems);
  return named === 'all' ? context : contextOf(fields.filter((field) => named.includes(field)), capitals, stems);
}
