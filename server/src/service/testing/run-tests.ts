/** Whether each line finds the documents that its `@expect` names. */
import { basename } from 'node:path';
import type { TestResult, WrittenTest } from '../../protocol/testing';
import { shown } from '../../syntax/problems';
import type { Statement } from '../../syntax/statement';
import { type Evidence, StaleEvidence } from '../lint/evidence';
import { filesLeftOut, reasonFor } from '../wording';
import { type Candidate, identify } from './identify';
import { type Known, knownBy } from './known';
import { listNamed, placesOf, stampOf } from './lists';
import { type Outcome, outcomesOf } from './outcomes';
import { evidenceFor, type Search } from './search';
import { writtenTestsOf } from './written-tests';

const MOST_PROBLEMS = 3;

/** One document to find, or else the `problem` with its list. */
interface Test extends WrittenTest {
  known: Known;
  /** The id that its list has, if that is among the documents. */
  list?: string;
  problem?: string;
  isFile?: boolean;
}

/** Typing changes the lines far more often than what they expect. */
const lastIdentified = new WeakMap<Search['corpus'], { key: string; candidates: Candidate[][] }>();

/** In the order of the file. Throws if the index is unfinished, or changes meanwhile. */
export async function runTests(search: Search): Promise<TestResult[]> {
  const { strategy, corpus } = search;
  const tests = new Map<Statement, Test[]>();
  for (const statement of strategy.statements.filter(({ expects }) => expects.length > 0)) {
    tests.set(statement, (await Promise.all(writtenTestsOf(strategy, statement).map((written) => testsFor(search, written)))).flat());
  }
  if (tests.size === 0) return [];
  const evidence = await evidenceFor(search);
  const known = [...tests.values()].flat().map((test) => test.known);
  const [last, key] = [lastIdentified.get(corpus), JSON.stringify([evidence.provenance.version, known])];
  const identified = [...(last?.key === key ? last.candidates : await identify(known, evidence))];
  lastIdentified.set(corpus, { key, candidates: [...identified] });
  const searched = await listsAmongDocuments([...tests.values()].flat(), identified, evidence);
  const results: TestResult[][] = [];
  for (const [statement, own] of tests) {
    const candidates = identified.splice(0, own.length).map((found, index) => withoutListItself(found, own[index]));
    const outcomes = await outcomesOf(strategy, statement, candidates, evidence).catch((error: unknown) => {
      if (search.signal.aborted || error instanceof StaleEvidence) throw error;
      return own.map((): Outcome => ({
        state: 'untested',
        message: `Line #${statement.number} cannot be tested. ${reasonFor(error)}`,
      }));
    });
    results.push(
      own.map(({ known: one, list, problem, isFile, ...written }, index) => {
        const outcome: Outcome = problem ? { state: 'untested', message: problem } : (outcomes[index] ?? absence(evidence, isFile));
        const caveat = list !== undefined && searched.has(list) ? { caveat: searchedToo(list, strategy) } : undefined;
        return { ...written, id: one.label, isListed: list !== undefined, title: one.title, lostAt: null, ...outcome, ...caveat };
      }),
    );
  }
  return results.flat();
}

async function testsFor(search: Search, test: WrittenTest): Promise<Test[]> {
  const list = await listNamed(search, test.written).catch((error: unknown) => ({
    entries: [],
    problems: [reasonFor(error)],
    id: '',
  }));
  const isFile = placesOf(search, test.written).some((path) => stampOf(path, search.corpus.confinedTo));
  if (!list) return knownBy(test.written).map((known) => ({ ...test, known, isFile }));
  const { entries, problems, id } = list;
  const unread =
    `${shown(test.written)} was not read in full, so some documents may be untested: ${problems.slice(0, MOST_PROBLEMS).join('; ')}.`;
  return [
    ...entries.map((known) => ({
      ...test,
      list: id,
      known: known.name?.startsWith('#') ? { ...known, name: id + known.name } : known,
    })),
    ...(problems.length > 0 ? [{ ...test, known: { label: test.written }, problem: unread }] : []),
  ];
}

/** Such a list is in every count, and an export finds its own records even if no database gave them. */
async function listsAmongDocuments(tests: Test[], identified: Candidate[][], evidence: Evidence): Promise<Set<string>> {
  const names = [...new Set(tests.flatMap(({ list }) => list || []))];
  if (names.length === 0) return new Set();
  const ids = [...(await evidence.ask('idsLike', { names })).ids, ...identified.flat().map(({ id }) => id)];
  return new Set(names.filter((name) => ids.some((id) => id === name || id.startsWith(`${name}#`))));
}

function searchedToo(list: string, { source }: Search['strategy']): string {
  const name = `${basename(source.path ?? 'search.bq')}.${basename(list)}`;
  return `The list ${list} is itself among the documents, so it is searched and counted. To keep it out, rename it ${name}.`;
}

/** An entry without a title is only a name, even where its list has been indexed. */
function withoutListItself(candidates: Candidate[], { list, known }: Test): Candidate[] {
  return list === undefined || known.title !== undefined ? candidates : candidates.filter(({ id }) => !id.startsWith(`${list}#`));
}

function absence({ provenance: { skipped } }: Evidence, isFile = false): Outcome {
  if (isFile)
    return {
      state: 'untested',
      message: 'This file is not among the documents, and is no list of DOIs, PMIDs or paths, or export of records.',
    };
  const unread = skipped > 0 ? ` It may be in the ${filesLeftOut(skipped)} of the index.` : '';
  return { state: 'absent', message: `This is not among the documents, so no search here can find it.${unread}` };
}
