import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeExcelFile, { type CellObject, type Feature, type Sheet } from 'write-excel-file/node';
import { type Block, type Cell, cellText, type Paper, type Table } from '../../../protocol/paper';
import { LONGEST_CELL, textCell } from '../../results/export/xlsx';

type Filled = CellObject | null;

/** In points. */
const [LINE_HEIGHT, HIGHEST_ROW] = [15, 409];
const BOLD = { fontWeight: 'bold' } as const;

/** A printed sheet is one page wide, so that a line stays beside its counts. */
const ONE_PAGE_WIDE: Feature<Stream | Buffer | Blob> = {
  files: {
    transform: {
      'xl/worksheets/sheet{id}.xml': {
        transform: (xml) => xml.replace(/<worksheet[^>]*>/, '$&<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>'),
        transformElementAttributes: (tag, attributes) => (tag === 'pageSetup' ? { ...attributes, fitToHeight: 0 } : attributes),
      },
    },
  },
};

/** A sheet for each table, with its column names in the first row, and a last one with all else. */
export function xlsx({ title, blocks }: Paper): Promise<Buffer> {
  const tables = blocks.filter((block) => block.kind === 'table');
  const names = new Map<Table, string>();
  for (const table of tables) {
    const alike = tables.filter(({ sheet }) => sheet === table.sheet);
    names.set(table, alike.length > 1 ? `${table.sheet} ${alike.indexOf(table) + 1}` : table.sheet);
  }
  const about = [[cellOf(title, { ...BOLD, columnSpan: 2 }), null], ...blocks.flatMap((block) => rowsOf(block, names))];
  const sheets = [...tables.map((table) => sheetOf(table, names.get(table)!)), fitted('About', [34, 110], about)];
  return writeExcelFile(sheets, { fontFamily: 'Calibri', fontSize: 11, features: [ONE_PAGE_WIDE] }).toBuffer();
}

function sheetOf({ columns, rows, hasTotal }: Table, name: string): Sheet<Buffer> {
  const styles = columns.map(({ holds }) => (holds === 'count' ? { align: 'right' } : { align: 'left', indent: 1 }));
  const head = columns.map((column, at) => cellOf(column.name, { ...styles[at], ...BOLD, bottomBorderStyle: 'thin' }));
  const body = rows
    .flatMap(withinLimit)
    .map((row, place, { length }) =>
      row.map((cell, at) => cellOf(cell, { ...styles[at], ...(hasTotal && place === length - 1 ? BOLD : {}) })),
    );
  const widths = columns.map((column) => Math.max(column.name.length + 3, column.width * 1.4));
  return { ...fitted(name, widths, [head, ...body]), stickyRowsCount: 1 };
}

/** Not every program makes a row high enough for its wrapped text by itself. */
function fitted(sheet: string, widths: number[], data: Filled[][]): Sheet<Buffer> {
  for (const row of data) {
    row.forEach((cell, at) => {
      if (typeof cell?.value !== 'string' || cell.columnSpan) return;
      const lines = cell.value.split('\n').reduce((sum, line) => sum + Math.ceil(line.length / (widths[at] - 2)), 0);
      if (lines > 1) cell.height = Math.min(HIGHEST_ROW, lines * LINE_HEIGHT);
    });
  }
  return { sheet, orientation: 'landscape', columns: widths.map((width) => ({ width })), data };
}

function rowsOf(block: Block, names: Map<Table, string>): Filled[][] {
  const pair = (name: string, value: Cell): Filled[] => [cellOf(name), cellOf(value, { align: 'left' })];
  switch (block.kind) {
    case 'heading':
      return [[], [cellOf(block.text, BOLD)]];
    case 'paragraph':
      return [pair('', block.text)];
    case 'list':
      return block.items.map((item) => pair('Note', item));
    case 'facts':
      return block.facts.map(([name, value]) => pair(name, value));
    case 'flow':
      return block.steps.flatMap(({ box, aside }) => [
        pair('Stage', box.join('\n')),
        ...(aside ? [pair('Set aside', aside.join('\n'))] : []),
      ]);
    case 'table':
      return [pair(`Sheet “${names.get(block)}”`, block.caption)];
  }
}

/** A search line must be given whole, so one that is too long for a cell goes on in the next row. */
function withinLimit(row: Cell[]): Cell[][] {
  const isLong = (cell: Cell): cell is string => typeof cell === 'string' && cell.length > LONGEST_CELL;
  if (!row.some(isLong)) return [row];
  const cutAt = (text: string): number => text.lastIndexOf(' ', LONGEST_CELL - 1) + 1 || LONGEST_CELL;
  return [
    row.map((cell) => (isLong(cell) ? cell.slice(0, cutAt(cell)) : cell)),
    ...withinLimit(row.map((cell) => (isLong(cell) ? cell.slice(cutAt(cell)) : ''))),
  ];
}

function cellOf(cell: Cell, style: object = {}): Filled {
  if (typeof cell === 'number') return { value: cell, type: Number, format: '#,##0', alignVertical: 'top', ...style };
  if (cell === '') return null;
  return { ...textCell(cellText(cell)), wrap: true, alignVertical: 'top', ...style };
}
