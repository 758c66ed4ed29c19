import {
  type Block,
  type Cell,
  cellText,
  type Column,
  count,
  heading,
  list,
  type Paper,
  paragraph,
  query,
  type Table,
  text,
} from '../../protocol/paper';
import type { TermFigures, TermLine, TermReport } from '../../protocol/reporting';
import { ALL_TERMS, FIGURES, groupName } from '../../protocol/term-figures';
import { cutTo } from '../../text/cut';

/** What a spreadsheet's cell can hold, and less. */
const LONGEST_REMARK = 30_000;
const TERM: Column[] = [count('No.', 5), query('Term', 44)];
const FIGURE_COLUMNS = FIGURES.map(({ name }) => count(name, 9));

const cellsOf = (figures: TermFigures): Cell[] => FIGURES.map(({ key }) => figures[key]);
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
const remarksOn = ({ error, caveats }: TermLine): string =>
  [...(error ? [`Error: ${error}`] : []), ...caveats].join(' ');

/** A sheet has room for a column of remarks. On a page they follow the table. */
export function termPaper(report: TermReport, isSheet: boolean): Paper {
  const { name, date, documents, total, any, lines, notes } = report;
  const facts: [string, Cell][] = [
    ['Terms', `${cellText(lines.length)}, from ${name}`],
    ['Date', date],
    ['Documents searched', documents],
    ['Documents with hits', total],
    ['With their families', any.withFamilies],
    ['Documents without hits', documents - total],
  ];
  const remarks = lines.filter(remarksOn).map((line) => `† Term ${line.number}: ${remarksOn(line)}`);
  const hasRemarks = isSheet && remarks.length > 0;
  const numberOf = (line: TermLine): Cell => (!isSheet && remarksOn(line) ? `†${line.number}` : line.number);
  const terms: Table = {
    kind: 'table',
    caption: 'Documents found by each term',
    sheet: 'Terms',
    columns: [...TERM, ...FIGURE_COLUMNS, ...(hasRemarks ? [text('Remarks', 60)] : [])],
    rows: [
      ...lines.map((line) => [numberOf(line), line.query, ...cellsOf(line), ...(hasRemarks ? [remarksOn(line)] : [])]),
      ['', ALL_TERMS, ...cellsOf(any), ...(hasRemarks ? [''] : [])],
    ],
    hasTotal: true,
  };
  return {
    title: 'Search-term report',
    blocks: [
      { kind: 'facts', facts },
      list(notes),
      terms,
      list(isSheet ? [] : remarks),
      ...groupTables(report),
      ...methodOf(report),
    ],
  };
}

function groupTables({ by, groups, any, lines }: TermReport): Table[] {
  if (by === undefined) return [];
  const [column, names] = [text(capitalised(by), 24), groups.map(({ name }) => groupName(name, by))];
  const noun = by === 'custodian' || by === 'folder' ? by : 'group';
  return [
    {
      kind: 'table',
      caption: `All terms together, by ${by}`,
      sheet: `${capitalised(noun)}s`,
      columns: [column, count('Documents searched', 10), ...FIGURE_COLUMNS],
      rows: groups.map(({ documents }, group) => [names[group], documents, ...cellsOf(any.groups[group])]),
    },
    {
      kind: 'table',
      caption: `Each term, by ${by}`,
      sheet: `Terms by ${noun}`,
      columns: [...TERM, column, ...FIGURE_COLUMNS],
      rows: lines.flatMap((line) =>
        line.groups.map((figures, group) => [line.number, line.query, names[group], ...cellsOf(figures)]),
      ),
    },
  ];
}

export function methodOf({ settings, inFamilies, by, skipped }: TermReport): Block[] {
  const families = inFamilies > 0 ? `${cellText(inFamilies)} of these documents are in one.` : 'None of these documents is in one.';
  const meanings: [string, string][] = [
    ...FIGURES.map(({ name, meaning }): [string, string] => [name, meaning]),
    [ALL_TERMS, 'Each document is counted once. Its unique hits are the documents that just one term finds.'],
    ['Family', `A message with its attachments, or the rows that a load file groups. ${families}`],
  ];
  if (by !== undefined && by !== 'folder')
    meanings.push([capitalised(by), 'A document that has several is counted under each, and once in the whole.']);
  return [
    heading('Syntax and settings'),
    { kind: 'facts', facts: settings },
    heading('What the figures mean'),
    { kind: 'facts', facts: meanings },
    ...leftOutBlocks(skipped),
  ];
}

export function leftOutBlocks(skipped: TermReport['skipped']): Block[] {
  const title = heading('Files left out');
  if (skipped.length === 0) return [title, paragraph('None: every file was read.')];
  const rows = skipped.map(({ path, reason }) => [path, reason]);
  return [
    title,
    {
      kind: 'table',
      caption: 'Files that were not read, in whole or in part',
      sheet: 'Files left out',
      columns: [text('File', 50), text('Reason', 60)],
      rows,
    },
  ];
}

/** One table for a CSV file. The row of totals carries the notes and settings, since such a file has nowhere else for them. */
export function flatTable({
  lines,
  any,
  groups,
  by,
  documents,
  settings,
  notes,
  date,
  skipped,
}: TermReport): Pick<Table, 'columns' | 'rows'> {
  const method = [`Date: ${date}`, ...settings.map(([name, value]) => `${name}: ${value}`)].join('; ');
  const files = skipped.map(({ path, reason }) => `${path}: ${reason}.`);
  const all = { ...any, number: '', query: ALL_TERMS, remarks: cutTo([...notes, ...files].join(' '), LONGEST_REMARK), method };
  const rows = [...lines.map((line) => ({ ...line, remarks: remarksOn(line), method: '' })), all].flatMap((line) => [
    [line.number, line.query, ...(by ? ['(all)'] : []), ...cellsOf(line), documents, line.remarks, line.method],
    ...groups.map((group, at) => [
      line.number,
      line.query,
      groupName(group.name, by!),
      ...cellsOf(line.groups[at]),
      group.documents,
      '',
      '',
    ]),
  ]);
  const others = [count('Documents searched', 12), text('Remarks', 40), text('Settings', 40)];
  return { columns: [...TERM, ...(by ? [text(capitalised(by), 24)] : []), ...FIGURE_COLUMNS, ...others], rows };
}
