/** Draws a sample, and keeps its marks. */
import { hash } from 'node:crypto';
import { DEFAULT_SIZES, type Draw, type SampleDocument, type SampledLine, type SampleMark } from '../../protocol/recall';
import { type Query, scopeOf } from '../../query/model';
import { type Drawn, type Sample, SAMPLE_FORMAT, SAMPLE_SUFFIX, type SampleWork } from '../../review/sample-format';
import { WorkFile } from '../../review/work-file';
import { lastLineOf } from '../../syntax/statement-order';
import type { Document } from '../../text/document';
import { collapser, decisionsOf } from '../duplicates/duplicates';
import { copiesIn } from '../duplicates/surplus';
import { everythingFor } from '../reporting/circumstances';
import { steadily, type Subject } from '../reporting/subject';
import { idAmongDocuments, isTermList } from '../reporting/term-list';
import { ReadingParts } from '../results/reading-parts';
import { readSavedQuery, type Strategy } from '../strategy';

export const NO_SAMPLE = 'This search has no sample yet. Draw one first.';

const digestOf = (texts: string[]): string => hash('sha256', texts.join('\0').replace(/\r\n?/g, '\n').normalize()).slice(0, 16);
const keyOf = ({ id, text }: Drawn): string => `${text} ${id}`;

/** The order depends on nothing but the seed and the ids, so a larger sample holds the smaller one. */
export function shuffled<T>(items: T[], seed: string, idOf: (item: T) => string): T[] {
  const keyed = items.map((item) => ({ item, key: digestOf([seed, idOf(item)]) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

export function sampleFileOf({ source: { path } }: Strategy): WorkFile<SampleWork> {
  if (path === undefined) throw new Error('Save the search as a .bq file first: its sample is kept beside it.');
  // With `.bq` in its name, the file is never taken for a document.
  return new WorkFile(path + (/\.bq$/i.test(path) ? '' : '.bq') + SAMPLE_SUFFIX, SAMPLE_FORMAT, readSavedQuery);
}

function queryOf(strategy: Strategy, line: SampledLine): Query {
  const { statements, fault } = strategy;
  if (fault !== undefined) throw new Error(fault);
  if (line === 'any') return { kind: 'or', operands: statements.map(({ tree }) => tree), range: { start: 0, end: 0 } };
  const statement = line === 'last' ? lastLineOf(statements) : statements.find(({ number }) => number === line);
  if (!statement) throw new Error(`There is no line ${line} to sample.`);
  return statement.tree;
}

/** The ids of the hits and of the rest as they are now, with their digests. */
export async function populationOf(
  { strategy, backend, corpus, signal }: Subject,
  line: SampledLine,
  withoutDuplicates: boolean,
): Promise<Pick<Sample, 'corpus' | 'found' | 'copies'> & { hits: string[]; rest: string[] }> {
  const [query, everything] = [queryOf(strategy, line), everythingFor(strategy.statements)];
  const list = isTermList(strategy.source.path) ? idAmongDocuments(strategy, corpus.folder) : undefined;
  const idsOf = async (of: Query): Promise<string[]> =>
    (await backend.ask('ids', { query: of }, signal)).ids.filter((id) => id !== list);
  const searched = new Set(await idsOf(everything));
  const groups = (withoutDuplicates ? await copiesIn(corpus, signal) : [])
    .map((ids) => ids.filter((id) => searched.has(id)))
    .filter((ids) => ids.length > 1);
  const once = collapser(groups);
  const found = once(await idsOf(query));
  const [hits, rest] = [[...found].sort(), [...once(searched)].filter((id) => !found.has(id))];
  const copies = withoutDuplicates ? digestOf(groups.map((ids) => JSON.stringify(ids)).sort()) : undefined;
  // Rewording the list changes no document.
  const documents = list === undefined ? everything : { ...everything, files: [...(scopeOf(everything) ?? []), `!${list}`] };
  const { fingerprint } = await backend.ask('fingerprint', { query: documents }, signal);
  return { hits, rest, corpus: fingerprint, found: digestOf(hits), copies };
}

export async function documentToMark({ backend, signal }: Subject, id: string): Promise<Document> {
  return (await backend.ask('reading', { id, query: everythingFor([]), concepts: [] }, signal)).document;
}

/** Without highlights, which would tell the reviewer whether it is a hit. */
export async function partToMark(subject: Subject, id: string, wanted = 0): Promise<SampleDocument> {
  const document = await documentToMark(subject, id);
  const text = new ReadingParts(document, [], () => false);
  const part = Math.max(0, Math.min(wanted, text.parts.length - 1));
  return { title: document.title, part, parts: text.parts.length, blocks: text.blocksIn(part) };
}

export async function drawSample(subject: Subject, draw: Draw): Promise<void> {
  const file = sampleFileOf(subject.strategy);
  const before = file.read().sample;
  const seed = draw.seed ?? before?.seed ?? '1';
  const line = draw.line ?? before?.line ?? (isTermList(subject.strategy.source.path) ? 'any' : 'last');
  const withoutDuplicates = draw.withoutDuplicates ??
    (before ? before.copies !== undefined : decisionsOf(subject.corpus).read().removedInRecord);
  const sample = await steadily(subject.backend, async () => {
    const now = await populationOf(subject, line, withoutDuplicates);
    if (now.hits.length + now.rest.length === 0) throw new Error('There are no documents to sample.');
    const stratum = async (name: 'hits' | 'rest'): Promise<Sample['hits']> => {
      const earlier = before?.[name];
      const wasWhole = earlier?.size === earlier?.drawn.length;
      const wanted = draw[name] ?? Math.max(earlier?.drawn.length ?? 0, wasWhole ? DEFAULT_SIZES[name] : 0);
      if (!Number.isInteger(wanted) || wanted < 0) throw new Error("A sample's size must be a whole number.");
      const drawn: Drawn[] = [];
      for (const id of shuffled(now[name], seed, String).slice(0, wanted)) {
        const { values } = await documentToMark(subject, id);
        drawn.push({ id, text: digestOf(values.map(({ text }) => text)) });
      }
      return { size: now[name].length, drawn };
    };
    const { corpus, found, copies } = now;
    return { seed, line, corpus, found, copies, hits: await stratum('hits'), rest: await stratum('rest') };
  });
  await file.update((work) => {
    const last = work.sample;
    const isReused = last?.seed === seed &&
      (last.isReused || (last.found !== sample.found && last.copies === sample.copies && work.marks.length > 0));
    work.sample = { ...sample, isReused };
  });
}

export function marksOn(drawn: Drawn[], { marks }: SampleWork): SampleMark[] {
  const known = new Map(marks.map((mark) => [keyOf(mark), mark.relevant]));
  return drawn.map((document) => ({ id: document.id, relevant: known.get(keyOf(document)) ?? null }));
}

/** Both strata, mixed. Under the draw's own seed, the smaller stratum would gather at the end. */
export function inMarkingOrder({ seed, hits, rest }: Sample): Drawn[] {
  return shuffled([...hits.drawn, ...rest.drawn], `${seed}\0marking`, ({ id }) => id);
}

/** Stores all of the marks, or none. */
export function markSample(strategy: Strategy, marks: SampleMark[]): Promise<void> {
  return sampleFileOf(strategy).update((work) => {
    if (!work.sample) throw new Error(NO_SAMPLE);
    const drawn = new Map([...work.sample.hits.drawn, ...work.sample.rest.drawn].map((document) => [document.id, document]));
    const kept = new Map(work.marks.map((mark) => [keyOf(mark), mark]));
    for (const { id, relevant } of marks) {
      const document = drawn.get(id);
      if (!document) throw new Error(`${id} is not in the sample, so nothing was marked.`);
      if (relevant === null) kept.delete(keyOf(document));
      else kept.set(keyOf(document), { ...document, relevant });
    }
    work.marks = [...kept.values()];
  });
}
