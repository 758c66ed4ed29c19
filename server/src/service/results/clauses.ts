/** A line as a tree of clauses, with the lines that it refers to written out, each once. */
import { isExclusion, operandsOf, type Query, type Range, type Wrapper } from '../../query/model';
import type { Statement } from '../../syntax/statement';
import { printQuery } from '../../translation/print-query';
import type { Strategy } from '../strategy';
import { excerpt } from '../wording';

/** Past this, what is left is not taken apart. */
const MOST_CLAUSES = 3000;
const LONGEST_TEXT = 120;

/** What decides how the terms inside it match. */
export type Setting = Extract<Wrapper, { kind: 'fields' | 'capitals' | 'stem' }>;

type Fields = Extract<Setting, { kind: 'fields' }>;

export interface LineClause {
  /** What it does, inside any brackets, weights, settings and references. */
  node: Query;
  settings: Setting[];
  /** The clause as a query of its own. */
  query: Query;
  text: string;
  /** The same uncut, and without the label of a line that it refers to. */
  wholeText: string;
  /** The fields that it is searched in, where those are written around a larger clause. */
  outerFields?: Fields;
  /** In the line's own file: below a reference, the reference's range. */
  range: Range;
  isNegated: boolean;
  /** A line that is taken apart elsewhere in the tree. */
  isRepeat: boolean;
  parts: LineClause[];
}

interface Way {
  settings: Setting[];
  isNegated: boolean;
  isImported: boolean;
  reference?: Range;
}

export function clausesOf(strategy: Strategy, { tree }: Statement): LineClause {
  const ownLines = new Set(strategy.statements.map((statement) => statement.tree));
  const waysSeen = new Map<Query, Set<string>>();
  let room = MOST_CLAUSES;

  function isNewWay(line: Query, { settings, isNegated }: Way): boolean {
    const [seen, way] = [waysSeen.get(line) ?? new Set<string>(), `${isNegated} ${settings.map(keyOf).join()}`];
    return !seen.has(way) && Boolean(waysSeen.set(line, seen.add(way)));
  }

  function clauseOf(written: Query, outer: Way): LineClause {
    room--;
    const way = { ...outer };
    let [node, isRepeat] = [written, false];
    let [label, wholeText] = ['', textOf(strategy, written, way)];
    while (isWrapping(node)) {
      const wrapper = node;
      node = wrapper.operand;
      if (wrapper.kind === 'reference') {
        isRepeat ||= !isNewWay(node, way);
        way.reference ??= wrapper.range;
        way.isImported = !ownLines.has(node);
        if (!label && (wrapper === written || wholeText === wrapper.label)) {
          [label, wholeText] = [`${wrapper.label}${wrapper.label.startsWith('$') ? ' =' : ':'} `, textOf(strategy, node, way)];
        }
      } else if (isSetting(wrapper)) way.settings = [...way.settings.filter((setting) => keyOf(setting) !== keyOf(wrapper)), wrapper];
    }
    // What stands in for a database's own clause is written nowhere, unless it is a line.
    const isStandIn = node.kind === 'approximate' && node.operand.kind !== 'reference';
    const operands = isRepeat || room < 0 || isStandIn || isWord(node) ? [] : operandsOf(node);
    const parts = operands.map((operand, index) => clauseOf(operand, { ...way, isNegated: way.isNegated !== negates(node, index) }));
    const { settings, isNegated } = way;
    const query = settings.reduceRight<Query>((operand, setting) => ({ ...setting, operand }), node);
    const outerFields = outer.settings.findLast((setting) => setting.kind === 'fields');
    const text = label + excerpt(wholeText, LONGEST_TEXT);
    return { node, settings, query, text, wholeText, outerFields, range: outer.reference ?? written.range, isNegated, isRepeat, parts };
  }

  return clauseOf(tree, { settings: [], isNegated: false, isImported: false });
}

/** A term, or the forms that a dialect gives one written word, which share its range. */
export function isWord(node: Query): boolean {
  const operands = operandsOf(node);
  const isForm = (form: Query): boolean => form.range.start === node.range.start && form.range.end === node.range.end;
  return operands.length === 0 || (node.kind === 'or' && operands.every(isForm));
}

/** The clause and all below it, each before its parts. */
export function flatten(clause: LineClause, all: LineClause[] = []): LineClause[] {
  all.push(clause);
  for (const part of clause.parts) flatten(part, all);
  return all;
}

function textOf(strategy: Strategy, node: Query, { isImported }: Way): string {
  const inner = node.kind === 'brackets' ? node.operand : node;
  const written = isImported ? (printQuery(inner, 'terms').text ?? '…') : strategy.textOf(inner.range).replace(/\s\/\/.*/g, '');
  return written.replace(/\s+/g, ' ');
}

const isSetting = (node: Query): node is Setting => ['fields', 'capitals', 'stem'].includes(node.kind);
const isWrapping = (node: Query): node is Wrapper => isSetting(node) || ['brackets', 'weight', 'reference'].includes(node.kind);
const keyOf = (setting: Setting): string => JSON.stringify({ ...setting, operand: undefined, range: undefined });

function negates(node: Query, operand: number): boolean {
  return node.kind === 'not' || (operand > 0 && isExclusion(node));
}
