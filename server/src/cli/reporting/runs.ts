import { cellText } from '../../protocol/paper';
import type { RunChanges, RunSummary } from '../../protocol/reporting';
import { diagnostics } from '../../service/diagnostics';
import { counted } from '../../service/reporting/circumstances';
import { listRuns, recordRun, sinceRun } from '../../service/reporting/runs/runs';
import type { Subject } from '../../service/reporting/subject';
import { EXIT, type ExitCode, type QueryOptions } from '../options';
import { describeCaveat, exitCodeFor, inFile, printDiagnostics } from '../report';
import { harmless, headedTable, paint, print, printJson } from '../terminal';
import { withQuery } from '../with-service';
import { subjectIn } from './output';

export interface RunOptions extends QueryOptions {
  note?: string;
  since?: number;
}

export function run(file: string, options: RunOptions): Promise<ExitCode> {
  return unlessMistaken(
    file,
    options,
    (subject) => recordRun(subject, options.note),
    ({ run: { number, hits, documents }, changes, caveats }) => [
      `Recorded run ${number} of ${harmless(file)}: ${counted(hits, 'hit')} in ${counted(documents, 'document')}.`,
      ...caveats.map(describeCaveat),
      ...describeChanges(changes),
    ],
  );
}

export function runs(file: string, options: RunOptions): Promise<ExitCode> {
  const work = async (subject: Subject): Promise<{ runs: RunSummary[]; changes?: RunChanges }> => {
    const listed = listRuns(subject.strategy);
    return {
      runs: listed,
      changes: listed.length > 0 || options.since !== undefined ? await sinceRun(subject, options.since) : undefined,
    };
  };
  return unlessMistaken(file, options, work, (answer) => {
    if (answer.runs.length === 0) return ['No run is recorded yet. "bquery run" records one.'];
    const rows = answer.runs.map(({ number, date, hits, documents, note = '' }) => [
      String(number),
      harmless(date).slice(0, 16).replace('T', ' '),
      cellText(hits),
      cellText(documents),
      harmless(note),
    ]);
    return [...headedTable([['Run', 'Date', 'Hits', 'Documents', 'Note'], ...rows]), ...describeChanges(answer.changes)];
  });
}

async function unlessMistaken<Answer extends object>(
  file: string,
  options: RunOptions,
  work: (subject: Subject) => Promise<Answer>,
  describe: (answer: Answer) => string[],
): Promise<ExitCode> {
  const { answer, found } = await withQuery(file, options, async (service, id) => {
    const subject = await subjectIn(service, id);
    const placed = inFile(file, diagnostics(subject.strategy));
    return { found: placed, answer: exitCodeFor(placed) === EXIT.done ? await work(subject) : undefined };
  });
  if (options.json) printJson({ ...answer, diagnostics: found });
  else {
    print(answer ? describe(answer) : ['The search has an error, so it was not run.']);
    printDiagnostics(found, process.stderr);
  }
  return exitCodeFor(found);
}

function describeChanges(changes: RunChanges | undefined): string[] {
  if (!changes) return [];
  const { summary, lines, gained, lost } = changes;
  const rows = lines.map(({ number, before, now, query }) => [
    `#${number}`,
    cellText(before ?? '-'),
    cellText(now ?? '-'),
    harmless(query),
  ]);
  const ids = [
    ...gained.map((id) => `${paint('green', '+')} ${harmless(id)}`),
    ...lost.map((id) => `${paint('red', '-')} ${harmless(id)}`),
  ];
  return [summary.map(harmless), rows.length > 0 ? headedTable([['Line', 'Then', 'Now', 'Query'], ...rows]) : [], ids].flatMap((part) =>
    part.length > 0 ? ['', ...part] : [],
  );
}
