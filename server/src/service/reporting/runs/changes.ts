/** What has changed since a recorded run, and why. */
import { dirname, resolve } from 'node:path';
import { cellText } from '../../../protocol/paper';
import type { RunChanges, RunSummary } from '../../../protocol/reporting';
import type { Run } from '../../../review/runs/format';
import type { Statement } from '../../../syntax/statement';
import { lastLineOf } from '../../../syntax/statement-order';
import { keyOf } from '../../query-key';
import { Strategy } from '../../strategy';
import { counted, dayOf, everythingFor } from '../circumstances';
import type { Subject } from '../subject';

export function summaryOf({ date, note, hits, corpus: { documents, fingerprint } }: Run, index: number): RunSummary {
  return { number: index + 1, date, note, hits: hits.length, documents, fingerprint };
}

function notIn(ids: string[], others: string[]): string[] {
  const known = new Set(others);
  return ids.filter((id) => !known.has(id));
}

export async function changesSince(
  runs: Run[],
  number: number,
  now: Run,
  { strategy, backend, signal }: Subject,
): Promise<RunChanges> {
  const then = runs[number - 1];
  const [gained, lost] = [notIn(now.hits, then.hits), notIn(then.hits, now.hits)];
  const { statements } = readAgain(then, strategy);
  const former = lastLineOf(statements);
  const queryChanged = !former || keyOf(former.tree) !== keyOf(lastLineOf(strategy.statements)!.tree);
  // Over the files that were searched then, or an edit to `@corpus` would look like a change to the documents.
  const corpus = former?.runnable ? await backend.ask('fingerprint', { query: everythingFor(statements) }, signal) : undefined;
  const corpusChanged = (corpus ?? now.corpus).fingerprint !== then.corpus.fingerprint;

  const summary = [
    `Since run ${number} of ${dayOf(then.date)}: ${counted(gained.length, 'new hit')}, ${cellText(lost.length)} no longer found.`,
    `The query ${queryChanged ? 'has changed' : 'is the same'}.`,
    corpusChanged ? describeCorpus(then.corpus.documents, corpus?.size ?? now.corpus.documents) : 'The documents are the same.',
  ];
  if (queryChanged && corpusChanged && gained.length > 0 && former?.runnable) summary.push(await shareOfQuery(former));
  if (!queryChanged && !corpusChanged && gained.length + lost.length > 0) {
    summary.push(
      `So something else differs: the MeSH file, or the program, which was ${then.program}.`,
    );
  }
  summary.push(...describeExportedAgain(gained, then.hits));
  const kept = now.hits.length - gained.length;
  return {
    since: summaryOf(then, number - 1),
    queryChanged,
    corpusChanged,
    gained,
    lost,
    kept,
    lines: changedLines(then, now),
    summary,
  };

  async function shareOfQuery({ tree }: Statement): Promise<string> {
    const byEdit = notIn(gained, (await backend.ask('ids', { query: tree }, signal)).ids).length;
    const [old, edited] = [gained.length - byEdit, byEdit].map(cellText);
    return `Of the new hits, the query as it was would find ${old}, and only the changed one finds ${edited}.`;
  }
}

/** The recorded text is read as the present one is, so that only a difference in meaning counts. */
function readAgain({ query }: Run, { source: { path }, surroundings: { fields } }: Strategy): Strategy {
  const imports = new Map(Object.entries(query.imports).map(([name, lines]) => [resolve(dirname(path!), name), lines.join('\n')]));
  return new Strategy(
    { text: query.text.join('\n'), path, dialect: query.dialect },
    { readImport: (file) => imports.get(file), fields },
  );
}

function describeCorpus(before: number, now: number): string {
  return before === now
    ? `The documents have changed, though there are still ${cellText(now)}.`
    : `The documents have changed: there were ${cellText(before)}, and are ${cellText(now)}.`;
}

/** Two files may use one key for different records, so these are still listed as new. */
function describeExportedAgain(gained: string[], earlier: string[]): string[] {
  const keyIn = (id: string): string | undefined => /\.\w+#(.+)/.exec(id)?.[1];
  const keys = new Set(earlier.map(keyIn).filter(Boolean));
  const again = gained.filter((id) => keys.has(keyIn(id))).length;
  return again === 0
    ? []
    : [
        `For ${cellText(again)} of the new hits, a record with the same id was a hit in another file: they may have been exported again.`,
      ];
}

function changedLines(then: Run, now: Run): RunChanges['lines'] {
  const [before, after] = [then, now].map(({ lines }) => new Map(lines.map((line) => [line.number, line])));
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((number) => {
    const [was, is] = [before.get(number), after.get(number)];
    const isSame = was?.query === is?.query && was?.count === is?.count;
    return isSame ? [] : [{ number, query: (is ?? was)!.query, before: was?.count ?? null, now: is?.count ?? null }];
  });
}
