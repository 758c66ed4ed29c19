/** The line-by-line tables: the file's own lines, and those that it imports. */
import { dirname } from 'node:path';
import { operandsOf, type Query } from '../../../query/model';
import { DIALECTS } from '../../../syntax/dialects';
import type { Statement } from '../../../syntax/statement';
import { lastLineOf } from '../../../syntax/statement-order';
import { pathFrom } from '../../../text/paths';
import { keyOf } from '../../query-key';
import { Strategy } from '../../strategy';
import { platformOf } from '../../translation/platforms';
import { withPlainQuotes } from '../../wording';
import { nameOf, nodesOf, syntaxOf } from '../circumstances';
import type { Subject } from '../subject';
import { factsAround, factsOf, sectionsOf, valuesOf, withoutOutsideCount } from './facts';
import type { RecordLine, Search, SearchRecord } from './model';

/** An imported file that names a database is a search of its own. Of any other, only the lines in use are given. */
export async function searchesOf(subject: Subject): Promise<Search[]> {
  const { strategy } = subject;
  const searches = await searchesIn(subject, nameOf(strategy), false);
  const used = new Set(nodesOf(strategy.statements).flatMap((node) => (node.kind === 'reference' ? [keyOf(node.operand)] : [])));
  for (const path of strategy.file.imports) {
    const imported = new Strategy({ text: strategy.surroundings.readImport(path) ?? '', path }, strategy.surroundings);
    const name = pathFrom(dirname(strategy.source.path ?? '.'), path);
    const numbersInUse = new Set(imported.statements.filter(({ tree }) => used.has(keyOf(tree))).map(({ number }) => number));
    for (const search of await searchesIn({ ...subject, strategy: imported }, name, true)) {
      const lines = search.lines.filter(({ number }) => search.databases.length > 0 || numbersInUse.has(number));
      if (lines.length > 0) searches.push({ ...search, lines });
    }
  }
  return searches;
}

async function searchesIn({ strategy, backend, signal }: Subject, file: string, isImported: boolean): Promise<Search[]> {
  const { statements } = strategy;
  if (statements.length === 0) return [];
  const runnable = statements.filter((statement) => statement.runnable);
  const { counts } = await backend.count(
    runnable.map(({ tree }) => tree),
    signal,
  );
  const answers = new Map(runnable.map((statement, index) => [statement, counts[index]]));
  const facts = factsOf(strategy);
  const gaps = factsAround(statements, facts);
  const lines = new Map(
    statements.map((statement, at): [Statement, RecordLine] => {
      const answer = answers.get(statement) ?? { refusal: strategy.faultOf(statement), caveats: [] };
      const outcome = 'refusal' in answer ? { count: null, error: withPlainQuotes(answer.refusal) } : { count: answer.count };
      const { number, name } = statement;
      return [
        statement,
        {
          number,
          name,
          ...withoutOutsideCount(strategy, statement, gaps[at + 1]),
          ...outcome,
          caveats: answer.caveats.map(withPlainQuotes),
        },
      ];
    }),
  );
  const sections = sectionsOf(statements, gaps);
  // An imported search history notes its platform.
  const noted =
    sections.length === 1
      ? valuesOf(facts, 'note')
          .map((note) => /^platform: *(.+)/i.exec(note)?.[1])
          .find(Boolean)
      : undefined;
  return sections.map(({ statements: own, databases, searched }) => {
    const last = lastLineOf(own) ?? own[0];
    const platform =
      databases.length === 0 ? undefined : (noted ?? (DIALECTS.get(last.dialect)?.table && platformOf(last.dialect)));
    const syntax = [...new Set(own.map(({ dialect }) => syntaxOf(dialect)))].join('; ');
    return {
      file,
      isImported,
      databases,
      platform,
      searched,
      syntax,
      lines: own.map((statement) => lines.get(statement)!),
      databaseTotal: lines.get(last)!.databaseHits,
    };
  });
}

/** The limits that can be told from the lines that make up the result. */
export function limitsOf(statements: Statement[]): SearchRecord['limits'] {
  const inResult = new Set(nodesOf([lastLineOf(statements)!]));
  const trees = new Set(statements.map(({ tree }) => tree));
  const limits = new Map<string, Set<number>>();
  const seen = new Set<Query>();
  for (const { tree, number } of statements.filter((statement) => inResult.has(statement.tree))) {
    const own = [tree];
    for (const node of own) {
      for (const by of limitedBy(node)) limits.set(by, (limits.get(by) ?? new Set<number>()).add(number));
      for (const operand of operandsOf(node)) if (!trees.has(operand) && !seen.has(operand) && seen.add(operand)) own.push(operand);
    }
  }
  return [...limits].map(([by, lines]) => ({ by, lines: [...lines].sort((a, b) => a - b) }));
}

const LIMITS = new Map([
  ['language', 'language'],
  ['type', 'publication type'],
  ['field', 'having a field, such as an abstract'],
]);

function limitedBy(node: Query): string[] {
  if (node.kind === 'dates') return ['date'];
  if (node.kind === 'limit') return [LIMITS.get(node.by)!];
  if (node.kind === 'heading' && /^(?:humans?|animals?)$/i.test(node.name ?? '')) return ['humans or animals'];
  if (node.kind === 'except' || node.kind === 'not') return ['exclusion'];
  return node.kind === 'fields' && node.fields !== 'all' && node.fields.length === 1
    ? [LIMITS.get(node.fields[0]) ?? []].flat()
    : [];
}
