/** Records a search as it was run. */
import { basename, dirname } from 'node:path';
import type { RunChanges, RunOutcome, RunSummary } from '../../../protocol/reporting';
import { type Run, type Runs, RUNS_FORMAT, RUNS_SUFFIX } from '../../../review/runs/format';
import { WorkFile } from '../../../review/work-file';
import { lastLineOf } from '../../../syntax/statement-order';
import { pathFrom } from '../../../text/paths';
import { countAll } from '../../counting/batch';
import { readSavedQuery, type Strategy } from '../../strategy';
import { filesLeftOut } from '../../wording';
import { everythingFor, localTime, nameOf, PROGRAM } from '../circumstances';
import { steadily, type Subject } from '../subject';
import { changesSince, summaryOf } from './changes';

/** A file must never grow past what can be read back. */
const MOST_MEGABYTES = 200;

const linesOf = (text: string): string[] => text.replace(/^\ufeff/, '').split(/\r\n?|\n/);

/** Throws if they cannot be read. */
function runsOf(strategy: Strategy): Run[] {
  return strategy.source.path === undefined ? [] : fileOf(strategy).read().runs;
}

export function listRuns(strategy: Strategy): RunSummary[] {
  return runsOf(strategy).map(summaryOf);
}

export async function recordRun(subject: Subject, note?: string): Promise<RunOutcome> {
  const file = fileOf(subject.strategy);
  const earlier = file.read().runs;
  const [run, changes] = await steadily(subject.backend, async () => {
    const now = await runNow(subject, note);
    return [now, earlier.length > 0 ? await changesSince(earlier, earlier.length, now, subject) : undefined] as const;
  });
  if (Buffer.byteLength(JSON.stringify([...earlier, run], undefined, 4)) > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`This run is not recorded: with it, ${basename(file.path)} would be larger than ${MOST_MEGABYTES} MB.`);
  }
  let index = 0;
  await file.update(({ runs }) => (index = runs.push(run) - 1));
  const leftOut =
    run.corpus.filesLeftOut > 0 ? [`${filesLeftOut(run.corpus.filesLeftOut)}: what could not be read was not searched.`] : [];
  return {
    run: summaryOf(run, index),
    changes,
    caveats: [...(run.lines.find(({ number }) => number === run.result)!.caveats ?? []), ...leftOut],
  };
}

/** Compares the search as it stands with a run, by default the last, and records nothing. */
export function sinceRun(subject: Subject, number?: number): Promise<RunChanges> {
  const runs = runsOf(subject.strategy);
  const since = number ?? runs.length;
  if (!runs[since - 1])
    throw new Error(
      `${nameOf(subject.strategy)} has no recorded run${runs.length > 0 ? ` ${since}; the last is ${runs.length}` : ' yet'}.`,
    );
  return steadily(subject.backend, async () => changesSince(runs, since, await runNow(subject), subject));
}

/** Throws unless every line has a count. */
async function runNow({ strategy, corpus, backend, signal }: Subject, note?: string): Promise<Run> {
  const { statements, source, file, surroundings } = strategy;
  const { lines, diagnostics, skipped } = await countAll(strategy, corpus);
  const fault = strategy.fault ?? diagnostics.find(({ severity }) => severity === 'error')?.message;
  if (fault !== undefined) throw new Error(fault);
  const result = lastLineOf(statements)!;
  const { fingerprint, size } = await backend.ask('fingerprint', { query: everythingFor(statements) }, signal);
  const imports = file.imports.map((path) => [
    pathFrom(dirname(source.path ?? '.'), path),
    linesOf(surroundings.readImport(path) ?? ''),
  ]);
  return {
    date: localTime(),
    note: note?.trim() || undefined,
    program: PROGRAM,
    query: { text: linesOf(source.text), dialect: source.dialect, imports: Object.fromEntries(imports) },
    corpus: { fingerprint, documents: size, filesLeftOut: skipped },
    lines: lines.map(({ number, name, query, count, caveats }) => ({
      number,
      name,
      query,
      count: count!,
      caveats: caveats.length > 0 ? caveats : undefined,
    })),
    result: result.number,
    hits: (await backend.ask('ids', { query: result.tree }, signal)).ids.sort(),
  };
}

function fileOf({ source: { path } }: Strategy): WorkFile<Runs> {
  if (path === undefined) throw new Error('Save the search as a .bq file first: its runs are kept beside it.');
  if (!/\.bq$/i.test(path)) throw new Error('Runs are kept only for a search whose name ends in .bq.');
  return new WorkFile(path + RUNS_SUFFIX, RUNS_FORMAT, readSavedQuery);
}
