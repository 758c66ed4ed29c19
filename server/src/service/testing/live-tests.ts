/** An open file's tests, as diagnostics and quick fixes. */
import type { Repair, TestResult, TestState } from '../../protocol/testing';
import { addToGroup } from '../../text/groups';
import type { Diagnostic, QuickFix } from '../diagnostics';
import { StaleEvidence } from '../lint/evidence';
import type { FileView } from '../open-file';
import { type TextRange, touches } from '../strategy';
import { excerpt } from '../wording';
import { placesOf, stampOf } from './lists';
import { isIndexed, type Search, searchIn } from './search';

/** For each state and each list. */
const MOST_SHOWN = 50;
const MOST_REPAIRED = 3;
const NEVER = new AbortController().signal;

const SEVERITIES: Record<Exclude<TestState, 'found'>, Diagnostic['severity']> = {
  missed: 'warning',
  ambiguous: 'warning',
  untested: 'warning',
  absent: 'info',
};

/** By a view's signal, so a run is let go as soon as the text or the index changes. */
const runs = new WeakMap<AbortSignal, { results: TestResult[]; lists: string; repairs: Map<TestResult, Promise<Repair[]>> }>();

/** Does nothing while the index is unfinished, and gives up if the view or `cancelled` aborts. */
export async function finishTests(view: FileView, cancelled = NEVER): Promise<void> {
  const { strategy, live, signal } = view;
  if (!live || !isIndexed(live.corpus) || runs.has(signal) || strategy.statements.every(({ expects }) => expects.length === 0))
    return;
  const search = { ...searchIn(view), signal: AbortSignal.any([signal, cancelled]) };
  try {
    const lists = stampsOfLists(search);
    runs.set(signal, { lists, results: await (await import('./run-tests')).runTests(search), repairs: new Map() });
  } catch (error) {
    if (!search.signal.aborted && !(error instanceof StaleEvidence)) throw error;
  }
}

/** Whether a list that the tests read has changed, come or gone since. */
export function areTestsStale(view: FileView): boolean {
  const run = runs.get(view.signal);
  return run !== undefined && run.lists !== stampsOfLists(searchIn(view));
}

function stampsOfLists(search: Search): string {
  const names = search.strategy.statements
    .flatMap(({ expects }) => expects.map(({ id }) => id))
    .filter((id) => !/^\d+$|^10\.|#/.test(id));
  return names
    .flatMap((name) => placesOf(search, name))
    .map((path) => stampOf(path, search.corpus.confinedTo))
    .join();
}

export function testDiagnostics({ strategy, signal }: FileView): Diagnostic[] {
  // A line with an error is marked already.
  const broken = new Set(strategy.statements.filter(({ runnable }) => !runnable).map(({ number }) => number));
  const groups = new Map<string, TestResult[]>();
  for (const result of runs.get(signal)?.results ?? []) {
    const key = JSON.stringify([result.state, result.range]);
    if (result.state !== 'found' && !broken.has(result.line)) addToGroup(groups, key, result);
  }
  const caveats = new Map(runs.get(signal)?.results.flatMap(({ caveat, range }) => (caveat ? [[caveat, range] as const] : [])));
  const ofLists = [...caveats].map(([message, range]): Diagnostic => ({ range, severity: 'info', code: 'expect-list', message }));
  const ofTests = [...groups.values()].flatMap((group) => {
    const diagnostics = group.slice(0, MOST_SHOWN).map(diagnosticOf);
    const message = `And ${group.length - MOST_SHOWN} more like this. The Testing view and "bquery test" list them all.`;
    return group.length > MOST_SHOWN ? [...diagnostics, { ...diagnostics[0], message }] : diagnostics;
  });
  return [...ofTests, ...ofLists];
}

function diagnosticOf({ state, range, id, title, message }: TestResult): Diagnostic {
  const name = title && excerpt(title) !== id ? `${id} (“${excerpt(title)}”)` : id;
  return { range, severity: SEVERITIES[state as keyof typeof SEVERITIES], code: `expect-${state}`, message: `${name}: ${message}` };
}

/** The repairs for the misses in a range. They are worked out when first asked for. */
export async function testFixes(view: FileView, range: TextRange): Promise<QuickFix[]> {
  const { strategy, signal } = view;
  const run = runs.get(signal);
  const isThere = (result: TestResult): boolean => touches(strategy.offsetsOf(result.range), strategy.offsetsOf(range));
  const misses = run?.results.filter((result) => result.state === 'missed' && isThere(result)).slice(0, MOST_REPAIRED) ?? [];
  try {
    const fixes = await Promise.all(
      misses.map(async (miss) => {
        const { repairsFor } = await import('./repairs/repairs');
        if (!run!.repairs.has(miss)) run!.repairs.set(miss, repairsFor(searchIn(view), miss));
        const whose = misses.length > 1 || miss.isListed ? `For ${excerpt(miss.id, 40)}: ` : '';
        return (await run!.repairs.get(miss)!).map((repair) => ({
          title: whose + repair.title,
          range: repair.range,
          text: repair.newText,
          diagnostic: diagnosticOf(miss),
        }));
      }),
    );
    return signal.aborted ? [] : fixes.flat();
  } catch (error) {
    if (signal.aborted || error instanceof StaleEvidence) return [];
    throw error;
  }
}
