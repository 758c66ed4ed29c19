/** Changes the marks. Each change also records where their lines and documents are now. */
import type { Backend } from '../../corpus/backend';
import type { Mark } from '../../protocol/marks';
import { followLines, recordLines } from '../../review/marks/follow-lines';
import type { MarkedLine, Marks } from '../../review/marks/format';
import type { Statement } from '../../syntax/statement';
import { readSavedQuery, type Strategy } from '../strategy';
import { excerpt } from '../wording';
import { whereaboutsOf } from './follow-documents';
import { lineageOf, linesOf, type QueryLine } from './lines';
import { storeOf } from './store';

/** Makes all the changes, by document id, or none. A null mark is taken away, from the lines that this one builds on too. */
export async function setMarks(
  strategy: Strategy,
  statement: Statement,
  backend: Backend,
  changes: Map<string, Mark | null>,
): Promise<void> {
  const given = [...changes].flatMap(([id, mark]) => (mark === null ? [] : { id, mark }));
  const { found: documents } = await backend.ask('whereabouts', { known: given.map(({ id }) => ({ id })) });
  const added = given.map(({ id, mark }, index) => {
    if (mark !== 'relevant' && mark !== 'irrelevant') throw new Error('A mark is "relevant" or "irrelevant".');
    if (!documents[index]) throw new Error(`The corpus has no document “${excerpt(id)}”, so nothing was marked.`);
    return { id, mark, title: documents[index].title, fingerprint: documents[index].fingerprint };
  });
  const [own, ...others] = lineageOf(strategy, statement);
  await revise(strategy, backend, (marks, found) => {
    for (const marked of others.flatMap((line) => found.get(line) ?? [])) {
      marked.marks = marked.marks.filter(({ id }) => changes.get(id) !== null);
    }
    const { number, name, query, words } = own;
    const marked = found.get(own) ?? marks.lines[marks.lines.push({ number, name, query, words, marks: [] }) - 1];
    // What the user added to an entry by hand outlasts a change of its mark.
    const earlier = new Map(marked.marks.map((entry) => [entry.id, entry]));
    marked.marks = [
      ...marked.marks.filter(({ id }) => !changes.has(id)),
      ...added.map((entry) => ({ ...earlier.get(entry.id), ...entry })),
    ];
    found.set(own, marked);
  });
}

/** Keeps the marks in step with a saved query and its corpus, so that many small changes never add up to a loss. */
export async function settleMarks(strategy: Strategy, backend: Backend): Promise<void> {
  const { path, text } = strategy.source;
  const hasMarks = storeOf(strategy).read().lines.length > 0;
  if (hasMarks && path !== undefined && readSavedQuery(path) === text) await revise(strategy, backend, () => undefined);
}

async function revise(
  strategy: Strategy,
  backend: Backend,
  change: (marks: Marks, found: Map<QueryLine, MarkedLine>) => void,
): Promise<void> {
  const store = storeOf(strategy);
  const lines = linesOf(strategy);
  const { follow } = await whereaboutsOf(store.read().lines.flatMap((line) => line.marks), backend);
  await store.update((marks) => {
    for (const line of marks.lines) line.marks = Object.values(follow(line.marks)).flat();
    const found = followLines(marks, lines);
    change(marks, found);
    for (const line of marks.lines) line.marks.sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
    recordLines(marks, lines, found);
  });
}
