/** What a report says of how and when its lines were searched. */
import { basename } from 'node:path';
import { version } from '../../../../package.json';
import { cellText } from '../../protocol/paper';
import { describeLines } from '../../protocol/translation-changes';
import { type FileScope, operandsOf, type Query } from '../../query/model';
import { DIALECTS } from '../../syntax/dialects';
import type { Statement } from '../../syntax/statement';
import { addToGroup } from '../../text/groups';
import type { Strategy } from '../strategy';

export const PROGRAM = `Boolean Query ${version}`;

export const nameOf = ({ source: { path } }: Strategy): string => (path === undefined ? 'an unsaved search' : basename(path));

/** Local time, as in 2025-03-04T09:30:00+01:00, so that its day is the searcher's. */
export function localTime(now = new Date()): string {
  const minutes = -now.getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${new Date(now.getTime() + minutes * 60_000).toISOString().slice(0, 19)}${minutes < 0 ? '-' : '+'}${offset}`;
}

export const counted = (count: number, noun: string): string => `${cellText(count)} ${noun}${count === 1 ? '' : 's'}`;

export const dayOf = (time: string): string => time.slice(0, 10);

/** Each node once, those of the lines that they refer to included. */
export function nodesOf(statements: Statement[]): Query[] {
  const nodes = new Set(statements.map(({ tree }) => tree));
  for (const node of nodes) for (const operand of operandsOf(node)) nodes.add(operand);
  return [...nodes];
}

/** Finds every document that any of the lines could find. */
export function everythingFor(statements: Statement[]): Query {
  const scopes: FileScope[] = nodesOf(statements).flatMap((node) => ('files' in node ? [node.files] : []));
  const files = scopes.length === 0 || scopes.includes(undefined) ? undefined : [...new Set(scopes.flat() as string[])];
  return { kind: 'everything', files, range: { start: 0, end: 0 } };
}

export function syntaxOf(dialect: string): string {
  return DIALECTS.get(dialect)?.table?.title ?? (dialect === 'terms' ? 'Terms and connectors' : dialect);
}

const SPACES = { phrase: 'a phrase', and: 'AND', or: 'OR', optional: 'OR' };

const SETTINGS: Record<string, (statement: Statement) => string | undefined> = {
  Syntax({ dialect }) {
    const space = DIALECTS.get(dialect)?.table?.space ?? (dialect === 'terms' ? 'or' : undefined);
    return syntaxOf(dialect) + (space ? `, in which a space between words means ${SPACES[space]}` : '');
  },
  Plurals: ({ dialect, settings }) =>
    settings.plurals && (DIALECTS.get(dialect)?.table?.terms.bare.plurals ?? true)
      ? 'Found automatically'
      : 'Not found automatically',
  Stemming: ({ dialect, settings }) =>
    settings.stemming || dialect === 'natural' || DIALECTS.get(dialect)?.table?.terms.bare.stemming
      ? 'On'
      : 'Off, unless a term asks for it',
  'Noise words'({ dialect }) {
    const { noiseWords, stopWords } = DIALECTS.get(dialect)?.table?.terms ?? {};
    if (noiseWords) return `In a phrase, each of these stands for any one word: ${noiseWords.join(', ')}`;
    return stopWords && `These are left out of phrases: ${stopWords.join(', ')}`;
  },
  'Optional clauses': ({ settings: { minimum } }) => (minimum === undefined ? undefined : `At least ${minimum} must match`),
  Files: ({ settings: { files } }) => (files ? `Only ${files.join(', ')}` : 'All'),
};

/** A setting that differs between lines is given for each. */
export function describeSettings(statements: Statement[], duplicates = 'Each copy is counted'): [name: string, value: string][] {
  const facts = Object.entries(SETTINGS).flatMap(([name, valueOf]) => {
    const lines = new Map<string | undefined, number[]>();
    for (const statement of statements) {
      const value = valueOf(statement);
      addToGroup(lines, value, statement.number);
    }
    return [...lines].flatMap(([value, numbers]): [string, string][] =>
      value === undefined ? [] : [[lines.size > 1 ? `${name}, ${describeLines(numbers)}` : name, value]],
    );
  });
  return [
    ...facts,
    ['Case and accents', 'Ignored, unless a term asks for capitals'],
    ['Duplicates', duplicates],
    ['Program', PROGRAM],
  ];
}
