/** The one table of connectors and functions. The parser, hovers and completion all read it. */
import type { Proximity, Query, Range } from './model';

export interface Operator {
  name: string;
  /** In any letter case. A small `n` at the end or before the unit stands for a number. */
  spellings: readonly string[];
  /** Lower binds tighter. Only connectors have one. */
  rank?: number;
  explanation: string;
  example: string;
}

/** An operator where it is written. Each operand's `range` is its source. */
export interface OperatorUse {
  /** The operator's own characters; for an OR written as a space, that space. */
  range: Range;
  operator: Operator;
  /** The node that the operator made. */
  node: Query;
  operands: Query[];
}

export const OPERATORS = {
  weight: { name: 'Weight', spellings: ['^n'], rank: 0, explanation: 'Counts for more, or less, in the ranking.', example: 'guest^3' },
  logicalNot: {
    name: 'Logical not',
    spellings: ['¬'],
    rank: 1,
    explanation: 'Documents without the next term or bracket.',
    example: '¬cat ∨ dog',
  },
  or: { name: 'Or', spellings: ['OR', '∨'], rank: 2, explanation: 'Either side. A space means the same.', example: 'car OR truck' },
  wordsBefore: {
    name: 'Before, within n words',
    spellings: ['+n', 'pre/n'],
    rank: 3,
    explanation: 'The left side first, and the right at most n words later.',
    example: 'capital +3 gain',
  },
  words: {
    name: 'Within n words',
    spellings: ['/n', 'w/n'],
    rank: 3,
    explanation: 'At most n words apart, in either order.',
    example: 'breach /3 contract',
  },
  sentenceBefore: {
    name: 'Before, in the same sentence',
    spellings: ['+s', 'pre/s', '+ns'],
    rank: 4,
    explanation: 'In one sentence, the left side first.',
    example: 'attorney +s fee',
  },
  sentence: {
    name: 'Same sentence',
    spellings: ['/s', 'w/s', '/ns'],
    rank: 4,
    explanation: 'In one sentence, or at most n sentences apart.',
    example: 'design /s defect!',
  },
  paragraphBefore: {
    name: 'Before, in the same paragraph',
    spellings: ['+p', 'pre/p', '+np'],
    rank: 5,
    explanation: 'In one paragraph, the left side first.',
    example: 'notice +p appeal',
  },
  paragraph: {
    name: 'Same paragraph',
    spellings: ['/p', 'w/p', '/np'],
    rank: 5,
    explanation: 'In one paragraph, or at most n paragraphs apart.',
    example: 'liab! /p guest',
  },
  sameValue: {
    name: 'Same value',
    spellings: [],
    rank: 5,
    explanation: 'In one value of one field, such as one address.',
    example: 'mineral SAME beijing',
  },
  xor: { name: 'Either, but not both', spellings: [], explanation: 'One side or the other, but not both.', example: 'laser XOR maser' },
  not: {
    name: 'Not',
    spellings: ['NOT'],
    rank: 6,
    explanation: 'Documents without what follows, up to the next NOT, & or %.',
    example: 'jaguar NOT car',
  },
  and: {
    name: 'And',
    spellings: ['&', 'AND', '∧'],
    rank: 7,
    explanation: 'Both sides, anywhere in the document.',
    example: 'landlord & deposit',
  },
  except: {
    name: 'But not',
    spellings: ['%', 'BUT NOT'],
    rank: 8,
    explanation: 'The left side, without the documents that match the right.',
    example: 'tavern % ti(insurance)',
  },
  atLeast: {
    name: 'At least n times',
    spellings: ['atleastn'],
    explanation: 'Occurs n times or more, without overlap.',
    example: 'atleast5(negligen!)',
  },
  someOf: {
    name: 'At least n of these',
    spellings: ['minn'],
    explanation: 'At least n of the clauses, which commas separate.',
    example: 'min2(fever, cough, "sore throat")',
  },
  prefer: {
    name: 'Prefer',
    spellings: ['prefer'],
    explanation: 'Removes nothing, and ranks the documents that match higher.',
    example: 'liab! & prefer(guest)',
  },
  stem: { name: 'Stem', spellings: ['stem'], explanation: 'Any word with the same stem.', example: 'stem(connecting)' },
  allCaps: { name: 'All capitals', spellings: ['allcaps'], explanation: 'Written in capitals only.', example: 'allcaps(aids)' },
  caps: { name: 'Some capitals', spellings: ['caps'], explanation: 'Written with at least one capital.', example: 'caps(apple)' },
  noCaps: { name: 'No capitals', spellings: ['nocaps'], explanation: 'Written without capitals.', example: 'nocaps(turkey)' },
  allFields: {
    name: 'Every field',
    spellings: ['all'],
    explanation: 'In any field, even one that a bare term leaves out.',
    example: 'all(lancet)',
  },
  field: { name: 'Field', spellings: [], explanation: 'Only in the fields named.', example: 'ti,ab(migrain*)' },
  dates: { name: 'Date', spellings: [], explanation: 'Documents dated in a period.', example: 'da(aft 1985 & bef 2008)' },
} as const satisfies Record<string, Operator>;

export const LONGEST_DISTANCE = 255;

const BY_UNIT = {
  word: [OPERATORS.words, OPERATORS.wordsBefore],
  sentence: [OPERATORS.sentence, OPERATORS.sentenceBefore],
  paragraph: [OPERATORS.paragraph, OPERATORS.paragraphBefore],
  value: [OPERATORS.sameValue, OPERATORS.sameValue],
} as const;

export function proximityOperator({ unit, ordered }: Proximity): Operator {
  return BY_UNIT[unit][ordered ? 1 : 0];
}

/** Lower binds tighter: by unit, then by distance, and at equal distance the ordered connector first. */
export function proximityRank({ unit, distance, ordered }: Proximity): number {
  return (BY_UNIT[unit][0].rank * (LONGEST_DISTANCE + 1) + distance) * 2 + (ordered ? 0 : 1);
}
