import { describeLines } from '../protocol/translation-changes';
import type { CountedLine } from '../service/counting/batch';
import { commonCaveats } from '../service/counting/common-caveats';
import { type CountingOptions, type ExitCode } from './options';
import { describeCaveat, describeCorpus, exitCodeFor, inFile, printDiagnostics } from './report';
import { harmless, headedTable, paint, print, printJson } from './terminal';
import { withQuery } from './with-service';

export async function count(file: string | undefined, options: CountingOptions): Promise<ExitCode> {
  const { name, ...batch } = await withQuery(file, options, (service, id) => service.countAll(id, options.withoutDuplicates));
  const diagnostics = inFile(name, batch.diagnostics);
  if (options.json) {
    printJson({ ...batch, diagnostics });
  } else {
    const common = commonCaveats(batch.lines);
    const cells = [['Line', 'Documents', 'Left out', 'Query'], ...batch.lines.flatMap((line) => rowsFor(line, common))];
    const hasDuplicates = batch.lines.some(({ duplicates }) => duplicates);
    const rows = headedTable(hasDuplicates ? cells : cells.map((row) => row.toSpliced(2, 1)));
    const notes = [...common].map(([caveat, numbers]) => describeCaveat(`${caveat} (${describeLines(numbers)})`));
    print([...rows, '', ...notes, describeCorpus(batch)]);
    printDiagnostics(diagnostics, process.stderr);
  }
  return exitCodeFor(diagnostics);
}

function rowsFor({ number, name, query, count, duplicates, caveats }: CountedLine, common: Map<string, number[]>): string[][] {
  const written = harmless(name === undefined ? query : `$${name} = ${query}`);
  return [
    [`#${number}`, String(count ?? 'no count'), String(duplicates ?? ''), count === null ? paint('red', written) : written],
    ...caveats.filter((caveat) => !common.has(caveat)).map((caveat) => ['', '', '', describeCaveat(caveat)]),
  ];
}
