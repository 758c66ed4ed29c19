import { type QuickPickItem, QuickPickItemKind, Uri, window } from 'vscode';
import type { ListOptions } from '../../../../server/src/protocol/messages';
import { EXPORT_RESULTS, type Exported, type ExportFormat, type ExportParams } from '../../../../server/src/protocol/results';
import type { QueryLine } from '../../results-feed';
import { counted } from '../../wording';
import { beside, writeChosenFile } from '../saving';
import type { SearchServer } from '../search-server';

const FORMATS: { format: ExportFormat; label: string; description: string }[] = [
  { format: 'xlsx', label: 'Excel workbook', description: 'A row for each document, with its fields and best passage' },
  { format: 'csv', label: 'CSV', description: 'The same table, for any program' },
  { format: 'ris', label: 'RIS', description: 'For a reference manager or a screening tool' },
];

type Choice = QuickPickItem & { format?: ExportFormat; filter?: ListOptions['filter'] };

/** Asks for a format and a file, and writes all the line's results there. A filter applies only if the user says so. */
export async function exportResults(
  server: SearchServer,
  { uri, line }: QueryLine,
  { rank, order, filter }: ListOptions,
): Promise<void> {
  const group = (label: string, part: ListOptions, suffix = ''): Choice[] => [
    { label, kind: QuickPickItemKind.Separator },
    ...FORMATS.map((item) => ({ ...item, ...part, label: item.label + suffix })),
  ];
  const filtered = group('Only what the filter shows', { filter }, ', filtered');
  const distinct = group('Each group of duplicates once', { filter: { withoutDuplicates: true } }, ', without duplicates');
  const isFiltered = filter?.years ?? filter?.values ?? filter?.compared;
  const choices: Choice[] = [...group('All hits', {}), ...(isFiltered ? filtered : []), ...distinct];
  const chosen = await window.showQuickPick(choices, { title: 'Export Results', placeHolder: 'Choose a format' });
  if (!chosen?.format) return;
  const { format } = chosen;
  await writeChosenFile('Export Results', beside(Uri.parse(uri), `-results.${format}`), async (path, name, signal) => {
    const params: ExportParams = { uri, line, rank, order, filter: chosen.filter, format, path };
    const { hits, notes } = await server.request<Exported>(EXPORT_RESULTS, params, signal);
    return [`Wrote ${counted(hits, 'hit')} to ${name}.`, ...notes];
  });
}
