/** The rows of the Corpus view. A row's children are made only when it is opened. */
import type { CorpusSummary, SkippedGroup } from '../../server/src/protocol/corpus';
import { counted, formatNumber } from './wording';

export interface CorpusRow {
  /** Unique in the tree, and the same after a refresh, so that the row stays open. */
  id: string;
  label: string;
  description?: string;
  tooltip?: string;
  icon?: string;
  /** Of a file that was left out. */
  path?: string;
  children?: () => CorpusRow[];
  startsOpen?: boolean;
}

/** A longer list is divided into ranges. */
const MOST_ROWS = 500;

export function corpusRows({ documents, skipped, formats, fields, reasons }: CorpusSummary): CorpusRow[] {
  const countRows = (id: string, counts: [string, number][]): CorpusRow[] =>
    inRanges(id, counts, ([name, count]) => ({
      id: `${id}/${name}`,
      label: name,
      description: formatNumber(count),
      tooltip: `${name}: ${formatNumber(count)} of ${counted(documents, 'document')}`,
    }));
  const leftOut: CorpusRow =
    skipped === 0
      ? { id: 'none', label: 'No file left out', icon: 'check' }
      : {
        id: 'skipped',
        label: 'Left out',
        description: `${counted(skipped, 'file')}, in whole or in part`,
        icon: 'warning',
        startsOpen: true,
        children: () => inRanges('skipped', reasons, reasonRow),
      };
  return [
    {
      id: 'formats', label: 'Formats', description: counted(documents, 'document'), icon: 'files', startsOpen: true,
      children: () => countRows('formats', formats),
    },
    {
      id: 'fields', label: 'Fields', description: formatNumber(fields.length), icon: 'symbol-field',
      children: () => countRows('fields', fields),
    },
    leftOut,
  ];
}

/** The number comes first, since a long reason is cut off at the edge of the view. */
function reasonRow({ reason, files, entries }: SkippedGroup): CorpusRow {
  const id = `reason/${reason}`;
  const label = `${counted(files, 'file')}: ${reason}`;
  const children = (): CorpusRow[] =>
    inRanges(id, entries, (entry, index) => ({
      id: `${id}/${index}`,
      label: entry.path,
      description: entry.reason === reason ? undefined : entry.reason,
      tooltip: `${entry.path}: ${entry.reason}`,
      path: entry.path,
    }));
  return { id, label, tooltip: label, children };
}

function inRanges<Item>(id: string, items: Item[], rowOf: (item: Item, index: number) => CorpusRow): CorpusRow[] {
  const rowsFrom = (first: number): CorpusRow[] => items.slice(first, first + MOST_ROWS).map((item, index) => rowOf(item, first + index));
  if (items.length <= MOST_ROWS) return rowsFrom(0);
  return Array.from({ length: Math.ceil(items.length / MOST_ROWS) }, (_, range) => {
    const first = range * MOST_ROWS;
    const label = `${formatNumber(first + 1)}–${formatNumber(Math.min(first + MOST_ROWS, items.length))}`;
    return { id: `range ${range}/${id}`, label, description: `from ${rowOf(items[first], first).label}`, children: () => rowsFrom(first) };
  });
}
