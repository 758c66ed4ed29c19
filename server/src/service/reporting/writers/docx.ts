/** A Word file in the plain style that journals ask for. All of it, the diagram too, can be edited. */
import {
  AlignmentType,
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
  type ITableCellOptions,
  Packer,
  PageNumber,
  Paragraph,
} from 'docx';
import { Table, TableBorders, TableCell, TableLayoutType, TableRow, TextRun, VerticalAlignTable, WidthType } from 'docx';
import { type Block, cellText, type FlowStep, type Paper, type Table as PaperTable } from '../../../protocol/paper';

/** In twentieths of a point: A4, with a text that also fits US Letter. */
const [MARGIN, WIDTH, PADDING, DIGIT] = [1300, 9300, 80, 100];
const MOST_CELLS = 100_000;
/** Word cuts off a row that is taller than a page, unless it may be split. */
const LONGEST_UNSPLIT = 400;
const RULE = { style: BorderStyle.SINGLE, size: 8, color: '000000' };
const HAIRLINE = { style: BorderStyle.SINGLE, size: 2, color: 'BFBFBF' };
const FONT = 'Arial';

const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number);
const heading = (size: number, before: number): object => ({
  run: { font: FONT, size, bold: true, color: '000000' },
  paragraph: { spacing: { before, after: 120 }, keepNext: true },
});

const STYLES = {
  default: {
    document: { run: { font: FONT, size: 20, language: { value: 'en-GB' } } },
    title: heading(32, 0),
    heading1: heading(24, 360),
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', paragraph: { spacing: { after: 120 } } },
    { id: 'BodyText', name: 'Body Text', basedOn: 'Normal', run: { size: 18 }, paragraph: { spacing: { before: 120, after: 80 } } },
    { id: 'Caption', name: 'caption', basedOn: 'Normal', ...heading(19, 240) },
    { id: 'Cell', name: 'Table Text', basedOn: 'Normal', run: { size: 18 }, paragraph: { spacing: { before: 40, after: 40 } } },
    { id: 'Arrow', name: 'Arrow', basedOn: 'Cell', run: { size: 28 }, paragraph: { spacing: { before: 0, after: 40 } } },
    { id: 'Query', name: 'Search Line', basedOn: 'Cell', run: { font: 'Courier New', size: 17, noProof: true } },
  ],
};

export function docx({ title, blocks }: Paper): Promise<Buffer> {
  const cells = blocks.reduce((sum, block) => sum + (block.kind === 'table' ? block.rows.length * block.columns.length : 0), 0);
  if (cells > MOST_CELLS) throw new Error(`Tables of ${cellText(cells)} cells are too large for a Word file. Save this as XLSX.`);
  const pageNumber = new Paragraph({
    style: 'Cell',
    alignment: AlignmentType.CENTER,
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const section = {
    properties: { page: { margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } } },
    footers: { default: new Footer({ children: [pageNumber] }) },
    children: [new Paragraph({ text: title, heading: HeadingLevel.TITLE }), ...blocks.flatMap(partsOf)],
  };
  return Packer.toBuffer(
    new Document({ title, creator: 'Boolean Query', lastModifiedBy: 'Boolean Query', styles: STYLES, sections: [section] }),
  );
}

function partsOf(block: Block): (Paragraph | Table)[] {
  switch (block.kind) {
    case 'heading':
      return [new Paragraph({ text: block.text, heading: HeadingLevel.HEADING_1 })];
    case 'paragraph':
      return [new Paragraph({ text: block.text, style: 'BodyText' })];
    case 'list':
      return block.items.map(
        (text) => new Paragraph({ text, style: 'BodyText', bullet: { level: 0 }, spacing: { before: 60, after: 0 } }),
      );
    case 'facts':
      return [
        grid(
          [1, 3],
          block.facts.map(([name, value]) => [{ children: [line(name, { bold: true })] }, { children: [line(cellText(value))] }]),
        ),
      ];
    case 'flow':
      return [new Paragraph({ text: block.caption, style: 'Caption' }), diagram(block.steps)];
    case 'table':
      return [new Paragraph({ text: block.caption, style: 'Caption' }), tableOf(block)];
  }
}

interface LineStyle {
  style?: string;
  bold?: boolean;
  keepNext?: boolean;
  alignment?: 'right' | 'center';
}

function line(text: string, { bold, ...options }: LineStyle = {}): Paragraph {
  return new Paragraph({ style: 'Cell', ...options, children: [new TextRun({ text, bold })] });
}

function grid(shares: number[], rows: ITableCellOptions[][], isRuled = false, tallRows = new Set<number>()): Table {
  const columnWidths = shares.map((share) => Math.floor((WIDTH * share) / sumOf(shares)));
  return new Table({
    width: { size: WIDTH, type: WidthType.DXA },
    layout: TableLayoutType.FIXED,
    columnWidths,
    margins: { left: PADDING, right: PADDING },
    borders: { ...TableBorders.NONE, ...(isRuled ? { top: RULE, bottom: RULE, insideHorizontal: HAIRLINE } : {}) },
    rows: rows.map(
      (cells, row) =>
        new TableRow({
          tableHeader: (isRuled && row === 0) || undefined,
          cantSplit: (isRuled && !tallRows.has(row)) || undefined,
          children: cells.map(
            (cell, column) => new TableCell({ ...cell, width: { size: columnWidths[column], type: WidthType.DXA } }),
          ),
        }),
    ),
  });
}

function tableOf({ columns, rows, hasTotal }: PaperTable): Table {
  const alignments = columns.map(({ holds }) => (holds === 'count' ? ('right' as const) : undefined));
  const head = columns.map(({ name }, column) => ({
    children: [line(name, { bold: true, keepNext: true, alignment: alignments[column] })],
    borders: { bottom: RULE },
    verticalAlign: VerticalAlignTable.BOTTOM,
  }));
  const body = rows.map((row, at) =>
    row.map((cell, column) => {
      const bold = (hasTotal && at === rows.length - 1) || undefined;
      const style = columns[column].holds === 'query' && !bold ? 'Query' : 'Cell';
      return { children: [line(cellText(cell), { style, bold, alignment: alignments[column] })] };
    }),
  );
  // A number must not wrap, so the columns of counts get their room first.
  const fixed = columns.map(({ holds, width }) => (holds === 'count' ? width * DIGIT + 2 * PADDING : 0));
  const shares = columns.map(({ holds, width }) => (holds === 'count' ? 0 : width));
  return grid(
    fixed.map((width, column) => width + ((WIDTH - sumOf(fixed)) * shares[column]) / sumOf(shares)),
    [head, ...body],
    true,
    new Set(rows.flatMap((row, at) => (row.some((cell) => cellText(cell).length > LONGEST_UNSPLIT) ? at + 1 : []))),
  );
}

function diagram(steps: FlowStep[]): Table {
  const verticalAlign = VerticalAlignTable.CENTER;
  const sign = (text = ''): ITableCellOptions => ({
    children: [line(text, { style: 'Arrow', alignment: 'center', keepNext: true })],
    verticalAlign,
  });
  const boxOf = (lines: string[], keepNext = true): ITableCellOptions => ({
    children: lines.map((text, row) => line(text, { bold: row === 0, keepNext })),
    borders: { top: RULE, bottom: RULE, left: RULE, right: RULE },
    verticalAlign,
  });
  return grid(
    [8, 1, 7],
    steps.flatMap(({ box, aside }, at) => [
      ...(at > 0 ? [[sign('↓'), sign(), sign()]] : []),
      [boxOf(box, at < steps.length - 1), sign(aside && '→'), aside ? boxOf(aside) : sign()],
    ]),
  );
}
