import type { Statement } from '../../../syntax/statement';
import { addToGroup } from '../../../text/groups';
import type { Strategy } from '../../strategy';
import { Declined, type Edit } from '../edits';
import { mentionsIn } from '../mentions';
import type { Changed } from './insert';
import { labelEdits, referenceEdits, requireSameLines, requireTopDown, slotsOf } from './numbering';

/** Numbers the lines from 1, after some were added, moved or deleted by hand. References follow the labels. */
export function renumberLines(strategy: Strategy, labelsAll: boolean): Changed {
  requireTopDown(strategy);
  const slots = strategy.statements.map((statement, index) => ({ statement, number: index + 1 }));
  const holders = new Map<number, typeof slots>();
  for (const slot of slots) addToGroup(holders, slot.statement.number, slot);

  function follow(number: number, user: Statement): number {
    const all = holders.get(number) ?? [];
    if (all.length === 0 && number > slots.length) return number;
    if (all.length === 0) throw new Declined(`Line ${user.number} refers to line ${number}, which is gone. Correct that first.`);
    const above = preferring(all, ({ statement }) => statement.range.start < user.range.start);
    // A line without a label took its number only by being put in.
    const meant = preferring(above, ({ statement }) => statement.numberRange !== undefined);
    if (meant.length > 1) {
      throw new Declined(`Line ${user.number} refers to line ${number}, and two lines have that number. Keep it on one only.`);
    }
    return meant[0].number;
  }

  const edits = [...labelEdits(strategy, slots, labelsAll), ...referenceEdits(strategy, slots, follow)];
  requireSameLines(strategy, edits, slots);
  return { edits };
}

/**
 * For when a new text line has been opened at `offset`. A line without a label is numbered by its place, so whatever is
 * typed there would silently give references to the lines below another meaning. With labels, it gives an error instead.
 */
export function numbersBeforeTyping(strategy: Strategy, offset: number): Edit[] {
  const { statements, source: { text } } = strategy;
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const isOpened = /^[ \t]*(?:\r?\n|$)/.test(text.slice(offset)) || /(?:^|\n)[ \t]*\r?\n$/.test(text.slice(0, lineStart));
  const unlabelled = new Set(
    statements.filter(({ range, numberRange }) => range.start >= offset && !numberRange).map(({ number }) => number),
  );
  const isAtRisk = (user: Statement): boolean =>
    mentionsIn(strategy, user).some(({ numbers }) => numbers.some((number) => unlabelled.has(number)));
  return isOpened && statements.some(isAtRisk) ? labelledAsTheyStand(strategy) : [];
}

function labelledAsTheyStand(strategy: Strategy): Edit[] {
  const slots = slotsOf(strategy, (number) => number);
  const edits = labelEdits(strategy, slots, true);
  try {
    requireSameLines(strategy, edits, slots);
    return edits;
  } catch (error) {
    if (error instanceof Declined) return [];
    throw error;
  }
}

/** Gives one line another number, which no line has or mentions. */
export function changeNumber(strategy: Strategy, { number: old }: Statement, number: number): Changed {
  const isTaken = (statement: Statement): boolean =>
    statement.number === number || mentionsIn(strategy, statement).some(({ numbers }) => numbers.includes(number));
  if (number !== old && strategy.statements.some(isTaken)) {
    throw new Declined(`The number ${number} is already in use. To change the order of lines, move them.`);
  }
  const change = (other: number): number => (other === old ? number : other);
  const slots = slotsOf(strategy, change);
  const edits = [...labelEdits(strategy, slots), ...referenceEdits(strategy, slots, change)];
  requireSameLines(strategy, edits, slots);
  return { edits };
}

function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}
