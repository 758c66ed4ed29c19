/** Says in plain words what an operator or a term means where it is written. */
import { knownField } from './fields';
import { formatDays } from '../text/dates';
import type { DayRange } from '../text/document';
import { listed } from '../text/prose-lists';
import { quantity } from '../text/quantity';
import type { Between, Bound, Cluster, Dates, Gap, Heading, Limit, Proximity, Query, Range, Term, WordPattern } from './model';
import type { OperatorUse } from './operators';
import { spellWildcard } from './wildcard';

const MOST_LISTED = 6;
const SHORTEST_WITH_PLURAL = 3;
const CAPITALS = { all: 'in capitals only', some: 'with at least one capital', none: 'without capitals' };
const VOCABULARIES = { mesh: 'MeSH', emtree: 'Emtree', cinahl: 'CINAHL', other: 'subject' };

/** `quote` renders an operand's source, with whatever marks should surround it. */
export function explainOperator({ node, operands }: Pick<OperatorUse, 'node' | 'operands'>, quote: (range: Range) => string): string {
  // Each `%` of a chain speaks only of its own right side.
  const own: Query = node.kind === 'except' && operands.length === 2 ? { ...node, removed: [operands[1]] } : node;
  return explainNode(own, (operand) => quote(operand.range));
}

/** Any node as a phrase with a small first letter. `name` renders an operand; it goes one level deep unless `name` recurses. */
export function explainNode(node: Query, name: (operand: Query) => string): string {
  switch (node.kind) {
    case 'term': return explainTerm(node);
    case 'dates': return explainDates(node);
    case 'between': return explainBetween(node);
    case 'heading': return explainHeading(node);
    case 'limit': return explainLimit(node);
    case 'everything': return 'every document';
    case 'invalid': return 'a part with an error';
    case 'or': return list(node.operands, 'or', name);
    case 'and': return `${list(node.operands, 'and', name)} in the same document`;
    case 'xor': return `${list(node.operands, 'or', name)}, but not both`;
    case 'except': return `${name(node.kept)}, leaving out every document that matches ${list(node.removed, 'or', name)}`;
    case 'not': return `documents without ${name(node.operand)}`;
    case 'near': return `${name(node.left)} ${explainProximity(node.proximity)} ${name(node.right)}${proximityProvisos(node.proximity)}`;
    case 'cluster': return `${list(node.operands, 'and', name)} ${explainCluster(node)}`;
    case 'someOf': return `at least ${node.least} of ${list(node.operands, 'and', name)}`;
    case 'prefer': return `every document, ranking those with ${name(node.operand)} higher`;
    case 'atLeast': return `${name(node.operand)} at least ${quantity(node.times, 'time')}`;
    case 'fields': return `${name(node.operand)} ${explainFields(node.fields)}`;
    case 'capitals': return `${name(node.operand)} written ${CAPITALS[node.capitals]}`;
    case 'stem': return `any word with the same stem as ${name(node.operand)}`;
    case 'weight': return `${name(node.operand)}, with ${node.weight} times its usual weight in the ranking`;
    case 'brackets': return name(node.operand);
    case 'reference': return `whatever ${node.label[0] === '#' ? 'line ' : ''}${node.label} finds`;
    case 'approximate':
      return `a clause that only its own database can run, ${node.operand.kind === 'everything' ? 'which is left out here' : 'so the nearest search runs here'}`;
  }
}

/** A node as the title of a list of its operands, such as "any of these". */
export function explainAbove(node: Query): string {
  switch (node.kind) {
    case 'or': return 'any of these';
    case 'and': return `${node.operands.length === 2 ? 'both' : 'all'} of these, in the same document`;
    case 'xor': return 'one of these, but not both';
    case 'except': return `the first of these, but not ${node.removed.length === 1 ? 'the second' : 'any of the others'}`;
    case 'near': return explainNode(node, (operand) => (operand === node.left ? 'the first' : 'the second'));
    case 'approximate': return 'this, in place of a clause that only its own database can run';
    case 'cluster': return `these words ${explainCluster(node)}`;
    case 'someOf': return `at least ${node.least} of these`;
    default: return explainNode(node, () => 'this');
  }
}

export function explainFields(fields: readonly string[] | 'all'): string {
  if (fields === 'all') return 'in any field';
  if (fields.length > MOST_LISTED) return `in the ${fields[0]}, the ${fields[1]} or one of ${fields.length - 2} other fields`;
  return `in the ${list(fields, 'or', String)} field`;
}

export function explainProximity({ unit, distance, ordered, negated }: Proximity): string {
  const where = negated ? 'where it is not ' : '';
  const place = unit === 'value' ? 'value of a field' : unit;
  if (distance === 0) return ordered ? `${where}earlier in the same ${place} than` : `${where}in the same ${place} as`;
  return ordered ? `${where}at most ${quantity(distance, unit)} before` : `${where}within ${quantity(distance, unit)} of`;
}

function proximityProvisos({ stopWords, inSentence }: Proximity): string {
  return (inSentence ? ', in one sentence' : '') + (stopWords?.length ? `, not counting very common words such as “${stopWords[0]}”` : '');
}

function explainCluster({ counting, slack }: Cluster): string {
  if (counting === 'moves') return `in that order, or at most ${quantity(slack, 'move')} from it (swapping two words takes 2)`;
  return slack === 0 ? 'side by side, in any order' : `in any order, with at most ${quantity(slack, 'other word')} among them`;
}

function explainBetween({ of, from, to }: Between): string {
  const [noun, above, below] = of === 'words'
    ? ['word', 'after', 'before']
    : [of === 'integers' ? 'whole number' : 'number', 'above', 'below'];
  const shown = ({ value }: Bound): string => (of === 'words' ? `“${value}”` : value);
  const bounds = [
    from && `${from.included ? 'from' : above} ${shown(from)}`, to && `${to.included ? 'up to' : below} ${shown(to)}`,
  ].filter(Boolean);
  const order = of === 'words' && bounds.length > 0 ? ', in alphabetical order' : '';
  return `any ${noun} ${bounds.join(to?.included ? ' ' : ' and ')}`.trim() + order;
}

function explainHeading({ vocabulary, name, exploded, major, subheadings, subheadingsExploded }: Heading): string {
  const under =
    `the subheading ${list(subheadings, 'or', (subheading) => `“${subheading}”`)}${subheadingsExploded ? ' or a narrower one' : ''}`;
  const topic = major ? ', as a major topic' : '';
  if (name === undefined) return `records with ${under}, on any heading${topic}`;
  const heading = `the ${VOCABULARIES[vocabulary]} heading “${name}”${exploded ? ' or a narrower one' : ''}`;
  return `records indexed with ${heading}${topic}${subheadings.length > 0 ? `, with ${under}` : ''}`;
}

function explainLimit({ by, value, exploded }: Limit): string {
  if (by === 'field') return `records whose ${value} field is filled in`;
  return by === 'language'
    ? `records in the language “${value}”`
    : `records of the publication type “${value}”${exploded ? ' or a narrower one' : ''}`;
}

function explainDates({ field, days }: Dates): string {
  return `documents whose ${knownField(field)?.plainName ?? (field === 'date' ? field : `${field} date`)} is ${list(days, 'or', explainDays)}`;
}

function explainDays({ from, to }: DayRange): string {
  const day = (number: number): string => formatDays({ from: number, to: number });
  if (to >= 99991231) return `${day(from)} or later`;
  return from <= 10101 ? `${day(to)} or earlier` : `in ${formatDays({ from, to })}`;
}

export function explainTerm(term: Term): string {
  const varies = term.words.some((word) => word.kind === 'word' && !word.exact);
  const found = (term.words.length === 1 ? explainWord(term.words[0], term) : explainPhrase(term)) +
    (varies && term.spellings ? ', in British or American spelling' : '');
  if (term.anchor === 'whole') return `${found}, as a field's whole value`;
  return term.anchor === 'start' ? `${found}, at the start of a field's value` : found;
}

function explainWord(word: WordPattern, { plurals, stemming, singulars, spellings }: Term): string {
  if (word.kind === 'fuzzy') return `any word within ${quantity(word.edits, 'edit')} of “${word.text}”`;
  if (word.kind === 'wildcard') return explainWildcard(word.pieces);
  if (stemming && !word.exact) return `any word with the same stem as “${word.text}”`;
  if (singulars && takesPlural(word)) return `the word “${word.text}”${plurals ? ', singular or plural' : ' or its singular'}`;
  if (plurals && takesPlural(word)) return `the word “${word.text}” or its plural`;
  return `the word “${word.text}”${spellings && !word.exact ? '' : ' only'}`;
}

function explainWildcard(pieces: (string | Gap)[]): string {
  const shape = pieces.map(
    (piece) => (typeof piece === 'string' ? 'text' : piece.least === 0 && piece.most === Infinity && !piece.digits ? 'any' : 'gap'),
  ).join(' ');
  const text = pieces.find((piece) => typeof piece === 'string');
  if (shape === 'text any') return `any word that starts with “${text}”`;
  if (shape === 'any text') return `any word that ends with “${text}”`;
  if (shape === 'any text any') return `any word that contains “${text}”`;
  return `any word made of ${pieces.map((piece) => (typeof piece === 'string' ? `“${piece}”` : explainGap(piece))).join(', then ')}`;
}

function explainGap({ least, most, digits }: Gap): string {
  const noun = digits ? 'digit' : 'character';
  if (most === Infinity) return least === 0 ? `any ${noun}s` : `at least ${quantity(least, noun)}`;
  if (least === most) return `exactly ${quantity(most, noun)}`;
  return `${least === 0 ? 'up' : least} to ${quantity(most, noun)}`;
}

function explainPhrase({ words, closable, plurals, stemming, singulars, stopWords }: Term): string {
  const parts = [`the words “${words.map(spell).join(' ')}” side by side in that order`];
  if (closable.includes(true)) parts.push('written apart or joined');
  if (stemming && words.some((word) => word.kind === 'word' && !word.exact)) {
    parts.push('in any form with the same stem');
  } else if ((plurals || singulars) && words.some(takesPlural)) {
    parts.push(`${[singulars && 'singulars', plurals && 'plurals'].filter(Boolean).join(' and ')} included`);
  }
  if (stopWords?.length) parts.push('passing over very common words');
  return parts.join(', ');
}

function takesPlural(word: WordPattern): boolean {
  return word.kind === 'word' && !word.exact && word.text.length >= SHORTEST_WITH_PLURAL && /\p{L}$/u.test(word.text);
}

function spell(word: WordPattern): string {
  if (word.kind !== 'wildcard') return word.kind === 'fuzzy' ? `${word.text}~${word.edits}` : word.text;
  return spellWildcard(word.pieces);
}

function list<Item>(items: readonly Item[], conjunction: string, render: (item: Item) => string): string {
  const named = items.slice(0, items.length > MOST_LISTED ? MOST_LISTED - 1 : MOST_LISTED).map((item) => render(item));
  if (items.length > MOST_LISTED) named.push(`${items.length - named.length} more`);
  return listed(named, conjunction);
}
