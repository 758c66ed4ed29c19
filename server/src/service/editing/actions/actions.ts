/** The rewrites that can be offered at a place. */
import type { ConnectorChoice, LineOperation } from '../../../protocol/editing';
import type { Range } from '../../../query/model';
import type { Statement } from '../../../syntax/statement';
import { describeTally } from '../../counting/line-counts';
import { type FileView, NO_CORPUS } from '../../open-file';
import type { Position, Strategy } from '../../strategy';
import { documentsFound } from '../../wording';
import { type Edit, holds, lengthOf, toTextEdits } from '../edits';
import { statementOnLine } from '../layout';
import { LINE_OPERATIONS, namedLines } from '../lines/change-lines';
import { usersOf } from '../lines/delete';
import { mentionsIn } from '../mentions';
import { impliedBrackets } from './brackets';
import { type Choice, connectorAt, connectorChoices } from './connectors';
import { cutsAt, extract } from './extract';
import { inlineAll, inlineReference } from './inline';
import { listsIn } from './writer';

export type ActionKind = 'quickfix' | 'refactor.extract' | 'refactor.inline' | 'refactor.rewrite' | 'refactor.move';

export interface Action {
  title: string;
  kind: ActionKind;
  /** Made at once where that is cheap. Otherwise it reads the file again, and may throw `Declined`. */
  edits: Edit[] | (() => Edit[]);
}

/** A menu is due within 100 ms, with or without its counts. A picker can show that it is busy. */
const MENU_PATIENCE_MS = 40;
const PICKER_PATIENCE_MS = 5000;
/** The line is read again for each choice of connector, and the editor asks at every move of the cursor. */
const LONGEST_TRIED_UNASKED = 2000;
const NUMBERING_PROBLEMS = new Set(['number-jump', 'repeated-label']);

/** Unless they are `asked` for, only those about the very thing at the cursor, so that not every line has a light bulb. */
export async function actionsAt(view: FileView, selection: Range, asked: boolean): Promise<Action[]> {
  const { strategy } = view;
  const statement = statementOnLine(strategy, selection.start);
  if (!statement) return [];
  const use = connectorAt(statement, selection.start, true);
  const isWorthReading = asked || statement.text.length <= LONGEST_TRIED_UNASKED;
  const choices =
    use && isWorthReading && holds(use.range, selection) ? await connectorChoices(view, statement, use, MENU_PATIENCE_MS) : [];
  return [
    ...choices.flatMap(connectorAction),
    ...rewrites(strategy, statement, selection, asked),
    ...lineActions(strategy, statement, asked),
  ];
}

/** The actions whose edits are made on demand. */
export function deferredActionsAt(strategy: Strategy, selection: Range): Action[] {
  const statement = statementOnLine(strategy, selection.start);
  return statement ? [...rewrites(strategy, statement, selection, true), ...lineActions(strategy, statement, true)] : [];
}

export async function choicesAt(view: FileView, position: Position): Promise<ConnectorChoice[]> {
  const { strategy } = view;
  const offset = strategy.offsetAt(position);
  const statement = statementOnLine(strategy, offset);
  const use = statement && connectorAt(statement, offset, false);
  const choices = use ? await connectorChoices(view, statement, use, PICKER_PATIENCE_MS) : [];
  return choices.map(({ spelling, meaning, change, tally, edits }) => ({
    spelling,
    meaning,
    finds: describeTally(tally ?? { kind: 'none', reason: NO_CORPUS }),
    isCurrent: change === 'current',
    edits: toTextEdits(strategy, edits),
  }));
}

function connectorAction({ spelling, meaning, change, tally, edits }: Choice): Action[] {
  const finds = tally?.kind === 'count' ? `: ${documentsFound(tally)}` : '';
  return change === 'current'
    ? []
    : [
        {
          title: `${change === 'wider' ? 'Widen' : 'Narrow'} to ${spelling} (${meaning})${finds}`,
          kind: 'refactor.rewrite',
          edits,
        },
      ];
}

function rewrites(strategy: Strategy, statement: Statement, selection: Range, asked: boolean): Action[] {
  if (!statement.runnable) return [];
  const actions: Action[] = [];
  const isOnConnector = statement.tokens.some(({ kind, range }) => kind === 'connector' && holds(range, selection));
  const brackets = asked || isOnConnector ? impliedBrackets(strategy, statement) : undefined;
  if (brackets) actions.push({ title: 'Add the brackets that are implied', kind: 'refactor.rewrite', edits: brackets });

  const cuts = asked || lengthOf(selection) > 0 ? cutsAt({ strategy, statement }, selection) : [];
  for (const isNamed of cuts.length > 0 ? [false, true] : []) {
    actions.push({
      title: `Extract to a ${isNamed ? 'named' : 'numbered'} line`,
      kind: 'refactor.extract',
      edits: () => extract(strategy, statement, cuts, isNamed),
    });
  }

  const mentions = mentionsIn(strategy, statement);
  const isInList = listsIn({ strategy, statement }).some(({ range }) => holds(range, selection));
  const mention = isInList ? undefined : mentions.find(({ range }) => holds(range, selection));
  if (mention) {
    actions.push({
      title: `Write out ${strategy.textOf(mention.range)} here`,
      kind: 'refactor.inline',
      edits: () => inlineReference(strategy, statement, mention),
    });
  }
  if ((asked || isInList) && mentions.length > 0) {
    actions.push({
      title: 'Write out every reference in this line',
      kind: 'refactor.inline',
      edits: () => inlineAll(strategy, statement),
    });
  }
  return actions;
}

function lineActions(strategy: Strategy, statement: Statement, asked: boolean): Action[] {
  const { statements, problems } = strategy;
  const action = (operation: LineOperation, title: string, kind: ActionKind = 'refactor.move'): Action => ({
    title,
    kind,
    edits: () => LINE_OPERATIONS[operation](strategy, statement).edits,
  });
  const isOutOfOrder = statements.some(({ number }, index) => number !== index + 1);
  const hasProblem =
    isOutOfOrder && problems.some(({ code, range }) => NUMBERING_PROBLEMS.has(code) && holds(statement.range, range));
  const renumbering =
    hasProblem || (asked && isOutOfOrder)
      ? [action('renumber', 'Renumber all lines and their references', hasProblem ? 'quickfix' : undefined)]
      : [];
  if (!asked) return renumbering;
  const users = namedLines(usersOf(strategy, statement));
  return [
    ...renumbering,
    action('insertAbove', 'Insert a line above, and renumber'),
    action('insertBelow', 'Insert a line below, and renumber'),
    ...(statement === statements[0] ? [] : [action('moveUp', 'Move this line up, and renumber')]),
    ...(statement === statements.at(-1) ? [] : [action('moveDown', 'Move this line down, and renumber')]),
    action('delete', `Delete this line, ${users ? `take it out of ${users}, ` : ''}and renumber`),
    ...(statements.every(({ numberRange }) => numberRange) ? [] : [action('numberAll', 'Write the number of every line')]),
  ];
}
