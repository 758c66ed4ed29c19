import { resolve } from 'node:path';
import type { CorpusSummary, SkippedGroup } from '../protocol/corpus';
import { summarize } from '../service/documents/corpus-summary';
import type { Demand } from '../service/open-corpus';
import { filesLeftOut, quantity } from '../service/wording';
import { corpusRoot } from './inputs';
import { type CorpusOptions, EXIT, type ExitCode } from './options';
import { harmless, paint, print, printJson, table } from './terminal';
import { withService } from './with-service';

export async function index(dir: string | undefined, options: CorpusOptions & Demand): Promise<ExitCode> {
  const root = corpusRoot({ corpus: dir ?? options.corpus });
  const inventory = await withService(options, () => root, async (service) => {
    await service.buildIndex(root, { rebuild: options.rebuild, replace: options.replace });
    await service.tidyIndex(root);
    return service.inventory(root);
  });
  const { documents, files, formats, fields, problems } = inventory;
  if (options.json) printJson({ documents, files, formats, fields, skipped: problems });
  else print(describeSummary(summarize(inventory)));
  return EXIT.done;
}

function describeSummary({ documents, files, skipped, formats, fields, reasons }: CorpusSummary): string[] {
  return [
    `Indexed ${quantity(documents, 'document')} from ${quantity(files, 'file')}.`,
    ...describeCounts('Documents by format:', formats),
    ...describeCounts('Documents by field:', fields),
    ...(skipped > 0 ? ['', paint('yellow', `${filesLeftOut(skipped)}, in whole or in part:`)] : []),
    ...reasons.flatMap(describeGroup),
  ];
}

function describeCounts(heading: string, counts: [string, number][]): string[] {
  return counts.length === 0
    ? []
    : ['', paint('bold', heading), ...table(counts.map(([name, count]) => ['', String(count), harmless(name)]))];
}

function describeGroup({ reason, files, entries }: SkippedGroup): string[] {
  const rows = entries.map((entry) => `    ${harmless(entry.reason === reason ? entry.path : `${entry.path}: ${entry.reason}`)}`);
  return [`  ${harmless(reason)} (${quantity(files, 'file')})`, ...rows];
}

export async function clear(dir: string | undefined, options: CorpusOptions): Promise<ExitCode> {
  // The folder need not exist: its index may be all that is left of it.
  const named = dir ?? options.corpus;
  const root = named === undefined ? corpusRoot({}) : resolve(named);
  await withService(options, () => root, (service) => service.clearIndex(root));
  if (options.json) printJson({ cleared: root });
  else print([`Deleted the index of ${harmless(root)}.`]);
  return EXIT.done;
}
