/** Rows of cells, from any kind of spreadsheet, as records or as one document. */
import { knownField } from '../../../query/fields';
import type { Document } from '../../../text/document';
import { namingValues } from '../../plain-text';
import type { Source } from '../../source';
import { fieldFor } from '../field-names';
import type { ChosenField, Found } from '../read-records';
import { MappedRecord } from '../record';
import { webOfScienceField } from '../tagged/web-of-science';

export interface Row extends Omit<Found, 'record'> {
  cells: string[];
  /** Set if each cell states its column, so that none can have slipped into another. */
  isAddressed?: true;
}

export interface Header {
  row: Row;
  fields: string[];
  /** How many different fields it names. */
  score: number;
}

/** How far down the header may be. */
export const FIRST_ROWS = 50;
const RECORD_FIELDS = ['title', 'abstract', 'text', 'synopsis', 'headnote', 'claims', 'pmid', 'doi', 'pn'];
const WORD = /[\p{L}\p{N}]/u;
const TOTAL = /^(?:grand )?totals?:?$/i;
const PROSE = /^(?:\S+\s+){8}/;

/** Of a table's first rows, the one that names most fields, if its columns show records. */
export function findHeader(rows: Row[], chosenField: ChosenField): Header | undefined {
  const hasProse = rows.some(({ cells }) => cells.some((cell) => PROSE.test(cell)));
  const widest = Math.max(...rows.map(widthOf));
  let widestAbove = 0;
  let best: Header | undefined;
  for (const row of rows) {
    const names = row.cells.map((cell) => cell.trim());
    const tags = names.map((name) => name.toUpperCase());
    const isWebOfScience = ['PT', 'TI', 'SO'].every((tag) => tags.includes(tag));
    const fields = names.map((name, index) =>
      chosenField(name) ?? (!name ? unnamedColumn(index) : isWebOfScience ? webOfScienceField(tags[index]) : fieldFor(name)));
    const score = new Set(fields.filter((field) => knownField(field))).size;
    const showsRecords = fields.some((field) => RECORD_FIELDS.includes(field) || (field === 'id' && hasProse));
    // A lone "Title" in a form, or "Content" among the rows of a budget, heads no columns.
    const standsOut = score > 1 || row === rows[0] || (2 * widthOf(row) > widest && widthOf(row) > widestAbove);
    widestAbove = Math.max(widestAbove, widthOf(row));
    if (showsRecords && standsOut && score > (best?.score ?? 0)) best = { row, fields, score };
  }
  return best;
}

export function* recordsInRow({ cells, isAddressed, ...found }: Row, { row: header, fields }: Header): Generator<Found> {
  if (found.line < header.line && widthOf({ cells }) >= Math.max(3, widthOf(header))) {
    yield { ...found, problem: 'the row is above the header, so it is not indexed' };
  }
  if (found.line <= header.line || isDecoration(cells)) return;
  // Exports that were joined together repeat the header.
  if (header.cells.every((name, index) => name.trim() === (cells[index] ?? '').trim().replace(/^"|"$/g, ''))) return;
  const record = new MappedRecord();
  cells.forEach((cell, index) => cell && record.addText(fields[index] ?? unnamedColumn(index), cell.trim(), header.cells[index]?.trim()));
  const surplus = isAddressed || isEmpty(cells.slice(fields.length))
    ? undefined
    : 'the row has more cells than the header; all are indexed, but some may be in the wrong field';
  yield { ...found, record, problem: found.problem ?? surplus };
}

/** Each row is a paragraph. */
export function wholeTable(source: Source, rows: string[][]): Document {
  const paragraphStarts: number[] = [];
  let text = '';
  for (const cells of rows) {
    if (isEmpty(cells)) continue;
    paragraphStarts.push(text.length);
    text += `${cells.join('\t').trimEnd()}\n`;
  }
  const values = [
    { field: 'title', text: source.name }, { field: 'text', text, layout: { paragraphStarts, asides: [] } },
    ...namingValues(source),
  ];
  return { id: source.path, title: source.name, values, dates: [] };
}

export function isEmpty(cells: string[]): boolean {
  return cells.every((cell) => cell === '' || cell.trim() === '');
}

/** An empty row, a rule, or a sum. */
function isDecoration(cells: string[]): boolean {
  const first = cells.findIndex((cell) => cell !== '' && WORD.test(cell));
  return first < 0 || (TOTAL.test(cells[first]) && !cells.slice(first + 1).some((cell) => /\p{L}/u.test(cell)));
}

function widthOf({ cells }: { cells: string[] }): number {
  return cells.filter(Boolean).length;
}

function unnamedColumn(index: number): string {
  return `column_${index + 1}`;
}
