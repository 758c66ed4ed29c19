/** Marks in bulk, from a CSV file or from a field of the documents. */
import { parse } from 'csv-parse/sync';
import { cellsOf } from '../../formats/records/tables/delimited-rows';
import type { SampleMark } from '../../protocol/recall';
import type { Subject } from '../reporting/subject';
import { documentToMark } from './sample';

const COLUMNS = [/^(?:doc(?:ument)?[ _]?)?id$/, /^(?:relevant|responsive)\??$/];
const LATEST_HEADER = 20;
const YES = /^(?:1(?:[.,]0+)?|y|yes|true|relevant|responsive|included?)$/i;
const NO = /^(?:0(?:[.,]0+)?|n|no|false|irrelevant|(?:not|non)[ -]?(?:relevant|responsive)|excluded?)$/i;

/** An empty label leaves the document as it is. */
function markFrom(id: string, label = ''): SampleMark[] {
  const word = label.trim();
  if (word === '') return [];
  if (!YES.test(word) && !NO.test(word)) throw new Error(`The label of ${id} is “${word}”, not yes or no, so nothing was marked.`);
  return [{ id, relevant: YES.test(word) }];
}

/** The rows below the one that names the columns, which may come after a title. */
function labelledRows(text: string): [id: string, label: string | undefined][] {
  const lines = text.split(/\r\n?|\n/);
  for (const [row, line] of lines.slice(0, LATEST_HEADER).entries()) {
    for (const delimiter of ',;\t|') {
      const names = cellsOf(line, delimiter).map((cell) => cell.trim().toLowerCase());
      const [id, label] = COLUMNS.map((column) => names.findIndex((name) => column.test(name)));
      if (id < 0 || label < 0) continue;
      const rows = parse(lines.slice(row + 1).join('\n'), { delimiter, relax_column_count: true, relax_quotes: true, trim: true });
      return rows.map((cells) => [cells[id] ?? '', cells[label]]);
    }
  }
  throw new Error('A file of marks needs a row that names the columns "id" and "relevant".');
}

export function marksInCsv(text: string): SampleMark[] {
  const marks = labelledRows(text).flatMap(([id, label]) => markFrom(id || 'a row without an id', label));
  if (marks.length === 0) throw new Error('No row of the file of marks has a label, so nothing was marked.');
  const last = new Map(marks.map((mark) => [mark.id, mark.relevant]));
  const torn = marks.find((mark) => last.get(mark.id) !== mark.relevant);
  if (torn) throw new Error(`${torn.id} is labelled both yes and no, so nothing was marked.`);
  return marks;
}

export async function marksInField(subject: Subject, ids: string[], name: string): Promise<SampleMark[]> {
  const marks: SampleMark[] = [];
  const plain = (field: string): string => field.toLowerCase().replace(/[\s_-]+/g, '');
  for (const id of ids) {
    const { values } = await documentToMark(subject, id);
    marks.push(...markFrom(id, values.find(({ field }) => plain(field) === plain(name))?.text));
  }
  if (marks.length === 0) throw new Error(`No document to be marked has a label in the field “${name}”.`);
  return marks;
}
