import { once } from 'node:events';
import { resolve } from 'node:path';
import { EXPORT_FORMATS, type Exported, type ExportFormat } from '../protocol/results';
import { type Export, exportResults } from '../service/results/export/export';
import { keepUnindexed, saveExport } from '../service/results/export/save';
import type { RunnableLine } from '../service/results/line';
import { quantity } from '../service/wording';
import type { ExitCode } from './options';
import { redirectedOutput } from './redirected';
import { formatOf } from './output-format';
import { describeCaveat } from './report';
import type { ListingOptions } from './search';
import { harmless, print } from './terminal';
import { withLines } from './with-lines';

export interface ExportOptions extends ListingOptions {
  format?: ExportFormat;
  output?: string;
}

export async function exportSearch(file: string | undefined, options: ExportOptions): Promise<ExitCode> {
  const { output, limit, rank, sort, passages, withoutDuplicates } = options;
  const filter = withoutDuplicates ? { withoutDuplicates } : undefined;
  const format = formatOf(options, EXPORT_FORMATS, 'export');
  const redirected = output === undefined ? redirectedOutput() : undefined;
  const work = async (lines: RunnableLine[]): Promise<Exported> => {
    const [{ folder, backend }] = lines;
    // A shell makes its file before the command starts, so it may have just been indexed as an empty document.
    if (redirected && keepUnindexed(redirected, folder)) await backend.update();
    const { content, copied, ...exported } = await exportResults(
      lines, { format, rank, order: sort, filter, limit: limit || Infinity, passages },
    );
    await (output === undefined ? printAll(content) : saveExport(content, resolve(output), folder, copied));
    if (redirected) keepUnindexed(redirected, folder, copied);
    return exported;
  };
  return withLines(file, options, work, ({ hits, notes }) => {
    const done = output === undefined ? [] : [`Wrote ${quantity(hits, 'hit')} to ${harmless(output)}.`];
    print([...done, ...notes.map(describeCaveat)], process.stderr);
  });
}

/** It stops when the reader does. `surviveClosedPipes` judges whether that is a fault. */
async function printAll(content: Export['content']): Promise<void> {
  for await (const piece of content) {
    if (!process.stdout.write(piece) && !(await once(process.stdout, 'drain').catch(() => undefined))) return;
  }
}
