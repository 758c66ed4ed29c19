import type { CountedLine } from '../service/batch';
import { type CountingOptions, type ExitCode } from './options';
import { describeCaveat, describeCorpus, exitCodeFor, inFile, printDiagnostics } from './report';
import { harmless, paint, print, printJson, table } from './terminal';
import { withQuery } from './with-service';

export async function count(file: string | undefined, options: CountingOptions): Promise<ExitCode> {
  const { name, ...batch } = await withQuery(file, options, (service, id) => service.countAll(id, options.withoutDuplicates));
  const diagnostics = inFile(name, batch.diagnostics);
  if (options.json) {
    printJson({ ...batch, diagnostics });
  } else {
    const cells = [['Line', 'Documents', 'Left out', 'Query'], ...batch.lines.flatMap(rowsFor)];
    const hasDuplicates = batch.lines.some(({ duplicates }) => duplicates);
    const [heading, ...rows] = table(hasDuplicates ? cells : cells.map((row) => row.toSpliced(2, 1)));
    print([paint('bold', heading), ...rows, '', describeCorpus(batch)]);
    printDiagnostics(diagnostics, process.stderr);
  }
  return exitCodeFor(diagnostics);
}

function rowsFor({ number, name, query, count, duplicates, caveats }: CountedLine): string[][] {
  const written = harmless(name === undefined ? query : `$${name} = ${query}`);
  return [
    [`#${number}`, String(count ?? 'no count'), String(duplicates ?? ''), count === null ? paint('red', written) : written],
    ...caveats.map((caveat) => ['', '', '', describeCaveat(caveat)]),
  ];
}
