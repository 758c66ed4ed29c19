/** The search record as a reader meets it. */
import {
  type Block,
  type Cell,
  cellText,
  count,
  type FlowStep,
  heading,
  list,
  type Paper,
  paragraph,
  query,
  type Table,
  text,
} from '../../../protocol/paper';
import type { TestState } from '../../../protocol/testing';
import { counted, dayOf } from '../circumstances';
import { leftOutBlocks } from '../term-paper';
import type { SearchRecord } from './model';
import { databasesOf, strategyOf, translationOf, twoKindsOfCount } from './strategy-tables';

const MOST_FILES_IN_A_BOX = 8;
const PMID_LENGTH = 9;

const OUTCOMES: Record<TestState, string> = {
  found: 'Found',
  missed: 'Missed: lost',
  absent: 'Not in the local documents',
  ambiguous: 'Not tested: the name fits several records',
  untested: 'Not tested',
};

const section = (name: string, blocks: Block[]): Block[] => (blocks.length > 0 ? [heading(name), ...blocks] : []);

export function recordPaper(record: SearchRecord): Paper {
  const { title, authors, file, date, documents, fingerprint, result, searches, warnings, notes, settings, translations } = record;
  const hasDocuments = documents > 0;
  const facts: [string, Cell][] = [
    ['Searched by', authors.join('; ')],
    ['Search file', file],
    ['Record made', date],
    ['Local documents', hasDocuments ? `${cellText(documents)} (fingerprint ${fingerprint})` : 'None'],
    [
      'Local result',
      hasDocuments ? `${result.count === null ? cellText(null) : counted(result.count, 'hit')}, at line ${result.line}` : '',
    ],
  ];
  const blocks: Block[] = [
    { kind: 'facts', facts: facts.filter(([, value]) => value !== '') },
    list(warnings),
    ...section('Databases', databasesOf(searches)),
    ...section('Search strategy', [...twoKindsOfCount(record), ...searches.flatMap((search) => strategyOf(search, hasDocuments))]),
    ...section('Notes', notes.length > 0 ? [list(notes)] : []),
    ...section(
      'Translations',
      translations.flatMap((translation) => translationOf(translation, hasDocuments)),
    ),
    ...section('Known records', hasDocuments ? testsOf(record) : []),
    ...section('Recall', record.recall ? [list(record.recall.summary)] : []),
    ...section('Flow of records', hasDocuments ? flowOf(record) : []),
    ...section('Recorded runs', runsOf(record)),
    ...section('Settings of the local search', hasDocuments ? [{ kind: 'facts', facts: settings.map(withRemoval(record)) }] : []),
    ...(record.skipped.length > 0 ? leftOutBlocks(record.skipped) : []),
    ...section('PRISMA-S checklist', checklistOf(record)),
  ];
  return { title: `Search record: ${title}`, blocks: numbered(blocks) };
}

const withRemoval =
  ({ flow }: SearchRecord) =>
  ([name, value]: [string, string]): [string, string] =>
    name === 'Duplicates' && flow?.duplicatesRemoved !== undefined ? [name, `${value}, except in the flow diagram`] : [name, value];

function numbered(blocks: Block[]): Block[] {
  let tables = 0;
  return blocks.map((block) => (block.kind === 'table' ? { ...block, caption: `Table ${++tables}. ${block.caption}` } : block));
}

function testsOf({ tests }: SearchRecord): Block[] {
  if (tests.length === 0) return [];
  const summaries = [...new Set(tests.map(({ line }) => line))].map((line) => {
    const states = tests.filter((test) => test.line === line).map(({ state }) => state);
    const [found, missed, absent] = ['found', 'missed', 'absent'].map((wanted) => states.filter((state) => state === wanted).length);
    const others = states.length - found - missed - absent;
    const tested =
      found + missed > 0
        ? `Line ${line} finds ${cellText(found)} of the ${counted(found + missed, 'known record')} in the local documents.`
        : '';
    const elsewhere = absent > 0 ? `The local documents lack ${counted(absent, 'other known record')}.` : '';
    return [tested, elsewhere, others > 0 ? `Line ${line} could not be tested on ${counted(others, 'record')}.` : '']
      .filter(Boolean)
      .join(' ');
  });
  const rows = tests.map(({ line, id, title = '', state, lostAt }) => [
    String(line),
    id,
    title,
    OUTCOMES[state] + (lostAt ? ` by ${lostAt}` : ''),
  ]);
  const idWidth = rows.some(([, id]) => id.length > PMID_LENGTH) ? 22 : 10;
  const columns = [count('Line', 4), text('Record', idWidth), text('Title', 60 - idWidth), text('Outcome', 26)];
  return [
    paragraph(summaries.join(' ')),
    { kind: 'table', caption: 'Records that the search was expected to find', sheet: 'Known records', columns, rows },
  ];
}

function flowOf({ flow, files, result }: SearchRecord): Block[] {
  if (!flow && result.count !== null) return [paragraph('There is no diagram. The warnings say why.')];
  if (!flow) return [paragraph(`Line ${result.line} has no count, so there is no diagram.`)];
  const { records, found, duplicatesRemoved, screened, excluded, included } = flow;
  const waiting = found - (duplicatesRemoved ?? 0) - screened;
  const n = (name: string, size: number): string => `${name} (n = ${cellText(size)})`;
  const sources =
    files.length <= MOST_FILES_IN_A_BOX
      ? files.map(({ path, documents }) => n(path, documents))
      : [`From ${counted(files.length, 'file')}`];
  const aside = [
    ...(duplicatesRemoved === undefined ? [] : [n('Duplicates removed', duplicatesRemoved)]),
    ...(waiting > 0 ? [n('Not yet screened', waiting)] : []),
  ];
  const steps: FlowStep[] = [
    { box: [n('Records in the local documents', records), ...sources], aside: [n('Not found by the search', records - found)] },
    {
      box: [n(`Records found by line ${result.line}`, found)],
      aside: aside.length > 0 ? aside : undefined,
    },
    { box: [n('Records screened', screened)], aside: [n('Excluded as not relevant', excluded)] },
    { box: [n('Records marked as relevant', included)] },
  ];
  return [
    { kind: 'flow', caption: 'Figure 1. Records found and screened', steps },
    paragraph(
      duplicatesRemoved === undefined
        ? 'Every figure is a local count. Any duplicates among the local documents are counted, each copy as a record.'
        : 'Every figure is a local count. Duplicates were removed before screening; the counts of the lines include every copy.',
    ),
  ];
}

function runsOf({ runs, sinceLastRun }: SearchRecord): Block[] {
  if (runs.length === 0) return [];
  const columns = [
    count('Run', 4),
    text('Date', 11),
    count('Local hits', 9),
    count('Documents', 11),
    query('Fingerprint', 14),
    text('Note', 28),
  ];
  const rows = runs.map(({ number, date, hits, documents, fingerprint, note = '' }) => [
    number,
    dayOf(date),
    hits,
    documents,
    fingerprint.slice(0, 12),
    note,
  ]);
  const table: Table = { kind: 'table', caption: 'Runs on the local documents', sheet: 'Runs', columns, rows };
  return [table, ...(sinceLastRun ? [paragraph(sinceLastRun.summary.join(' '))] : [])];
}

function checklistOf({ prisma, missing }: SearchRecord): Block[] {
  const rows = prisma.map(({ item, name, isReported, text: said }) => [
    item,
    name,
    isReported ? said : said ? `Incomplete. ${said}` : 'Not reported.',
  ]);
  const lacks = missing.map(({ item, name }) => `${item} (${name.toLowerCase()})`).join(', ');
  return [
    paragraph(
      missing.length === 0
        ? `All ${prisma.length} items are reported.`
        : `Still missing: ${missing.length === 1 ? 'item' : 'items'} ${lacks}.`,
    ),
    {
      kind: 'table',
      caption: 'The items of PRISMA-S',
      sheet: 'PRISMA-S',
      columns: [count('Item', 4), text('Topic', 24), text('Report', 60)],
      rows,
    },
    paragraph('PRISMA-S: Rethlefsen ML and others. Systematic Reviews, 2021. doi:10.1186/s13643-020-01542-z'),
  ];
}
