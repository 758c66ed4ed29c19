/** All of a line's results, for a spreadsheet, a reference manager or trec_eval. */
import type { Hit } from '../../../corpus/backend';
import type { ListOptions } from '../../../protocol/messages';
import type { Exported, ExportFormat } from '../../../protocol/results';
import { listedBy } from '../../diffs/listed';
import { copiesIfQuick, surplusOf } from '../../duplicates/surplus';
import { filesLeftOut, quantity } from '../../wording';
import { markedQueryOf, type RunnableLine, withMarks } from '../line';
import { columnsFor } from './columns';
import { type ListedLine, rowsOf } from './rows';

/** Too long for a cell or a citation, or else part of each heading. */
const NEVER_EXPORTED = ['claims', 'description', 'references', 'subheading', 'major_heading'];

export interface ExportOptions extends Omit<ListOptions, 'parts'> {
  format: ExportFormat;
  /** May be Infinity. */
  limit: number;
  passages: boolean;
}

export interface Export extends Exported {
  content: AsyncIterable<string | Buffer> | Iterable<string>;
  /** The ids of the documents of which it holds a copy. */
  copied: string[];
}

export async function exportResults(lines: RunnableLine[], options: ExportOptions): Promise<Export> {
  const { format } = options;
  if (format === 'ris' && lines.length > 1) throw new Error('An RIS file holds the results of one line.');
  const notes = new Set<string>();
  const listed: ListedLine[] = [];
  for (const line of lines) listed.push(await list(line, options, notes));
  const rows = listed.flatMap(({ hits }) => hits);
  const nearMisses = rows.filter(({ partial }) => partial).length;
  if (nearMisses > 0) {
    const told = format === 'trec' ? 'The run also ranks' : 'The column "match" marks';
    notes.add(`${told} ${nearMisses} near miss${nearMisses === 1 ? '' : 'es'}. A near miss does not match the search.`);
  }
  const copied = format === 'trec' ? [] : rows.map(({ id }) => id);
  return { hits: rows.length - nearMisses, notes: [...notes], copied, content: await contentOf(lines[0], listed, format) };
}

async function list(
  line: RunnableLine,
  { format, rank, order, filter, limit, passages }: ExportOptions,
  notes: Set<string>,
): Promise<ListedLine> {
  const { corpus, backend, statement, signal } = line;
  const { caveats, ...ranked } = await markedQueryOf(line, rank);
  if (format === 'ris' && ranked.ranking.partial !== 'off') {
    notes.add('Near misses are left out, since RIS cannot tell them from hits.');
    ranked.ranking = { ...ranked.ranking, partial: 'off' };
  }
  const byParagraph = ranked.ranking.unit === 'paragraph';
  const hasPassages = passages && (format === 'csv' || format === 'xlsx');
  const { query, filter: narrowing, comparison, duplicatesLeftOut } = await listedBy(line, filter);
  const request = { ...ranked, query, order, filter: narrowing, offset: 0, limit: byParagraph ? Infinity : limit, passages: hasPassages };
  const {
    pages: [page],
    complete,
    skipped,
  } = await backend.search([request], signal);
  if ('refusal' in page) throw new Error(page.refusal);
  if (!complete) throw new Error('The index is unfinished, so an export would lack documents. Try again when it is ready.');

  const hits = firstOfEach(page.hits).slice(0, limit);
  const written = hits.filter(({ partial }) => !partial).length;
  for (const caveat of [...page.caveats, ...caveats]) notes.add(caveat);
  if (byParagraph) notes.add('Each document is written once, in the place of its best paragraph.');
  if (written < page.total)
    notes.add(`The limit leaves out ${quantity(page.total - written, 'hit')} of line #${statement.number}.`);
  if (comparison) notes.add(`${comparison.caption}, these are the documents ${comparison.side}.`);
  if (filter?.years ?? filter?.values ?? filter?.compared) notes.add('The file holds only what the filter shows.');
  if (duplicatesLeftOut) notes.add(`Line #${statement.number} is written without its ${quantity(duplicatesLeftOut, 'duplicate')}.`);
  else if (duplicatesLeftOut === undefined && format !== 'trec') {
    const copies = await copiesIfQuick(corpus, signal);
    if (!copies) notes.add('Any duplicates are included.');
    const { length } = await surplusOf(corpus, copies ?? [], { query, filter: { ids: hits.map(({ id }) => id) } }, signal);
    if (length > 0) notes.add(`The hits of line #${statement.number} include ${quantity(length, 'duplicate')}.`);
  }
  if (skipped > 0) notes.add(`${filesLeftOut(skipped)} of the index: what could not be read was not searched.`);
  return { number: statement.number, hits: withMarks(hits, ranked.marked) };
}

function firstOfEach(hits: Hit[]): Hit[] {
  const seen = new Set<string>();
  return hits.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** A writer's library is loaded only when it is needed. */
async function contentOf(
  { backend, signal }: RunnableLine,
  listed: ListedLine[],
  format: ExportFormat,
): Promise<Export['content']> {
  if (format === 'trec') return (await import('./trec')).trec(listed);
  const ids = listed.flatMap(({ hits }) => hits.map(({ id }) => id));
  const fields = (await backend.ask('fieldsHeld', { ids }, signal)).fields.filter((field) => !NEVER_EXPORTED.includes(field));
  const rows = rowsOf(listed, fields, backend, signal);
  if (format === 'ris') return (await import('./ris')).ris(rows, fields);
  const columns = columnsFor(listed, fields);
  if (format === 'csv') return (await import('./csv')).csv(rows, columns);
  return (await import('./xlsx')).xlsx(rows, columns, ids.length);
}
