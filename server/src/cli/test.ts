import type { TestResult, TestState } from '../protocol/testing';
import { diagnostics as diagnosticsOf } from '../service/diagnostics';
import { knownBy } from '../service/testing/known';
import { repairedTests } from '../service/testing/repaired';
import { searchIn } from '../service/testing/search';
import { excerpt } from '../service/wording';
import { EXIT, type ExitCode, type QueryOptions } from './options';
import { describeCaveat, exitCodeFor, inFile, printDiagnostics } from './report';
import { harmless, paint, print, printJson } from './terminal';
import { withQuery } from './with-service';

export interface TestOptions extends QueryOptions {
  strict?: boolean;
  fixes?: number;
}

const STATES = {
  found: { sign: '✓', colour: 'green', wording: 'found' },
  missed: { sign: '✗', colour: 'red', wording: 'missed' },
  absent: { sign: '–', colour: 'yellow', wording: 'not in the corpus' },
  ambiguous: { sign: '?', colour: 'red', wording: 'ambiguous' },
  untested: { sign: '!', colour: 'red', wording: 'untested' },
} as const;

export async function test(file: string | undefined, options: TestOptions): Promise<ExitCode> {
  const { name, results, found } = await withQuery(file, options, async (service, id) => {
    const search = searchIn(service.view(id));
    return { results: await repairedTests(search, options.fixes), found: diagnosticsOf(search.strategy) };
  });
  const diagnostics = inFile(name, found);
  const caveats = [...new Set(results.flatMap(({ caveat }) => caveat ?? []))];
  if (options.json) printJson({ expectations: results.map(expectationOf), caveats, diagnostics });
  else {
    print(
      results.length > 0
        ? [...results.flatMap(describe), '', ...caveats.map(describeCaveat), summaryOf(results)]
        : ['There is nothing to test: no line has an @expect.'],
    );
    printDiagnostics(diagnostics, process.stderr);
  }
  const isAnyTested = results.some(({ state }) => state !== 'absent');
  const passes = (result: TestResult): boolean =>
    result.state === 'found' || (isAnyTested && !options.strict && isKnownElsewhere(result));
  return results.every(passes) ? exitCodeFor(diagnostics) : EXIT.queryError;
}

/** A corpus may well lack a published record. A path that leads nowhere is a mistake in the test. */
function isKnownElsewhere({ state, isListed, id }: TestResult): boolean {
  return state === 'absent' && (isListed || knownBy(id).some(({ doi, pmid }) => doi ?? pmid));
}

function expectationOf({ line, id, state, lostAt, document, title, message, isListed, written, repairs }: TestResult): object {
  const found = state === 'found' || (state === 'missed' ? false : null);
  return { line, id, found, lostAt, state, document, title, message, list: isListed ? written : undefined, fixes: repairs };
}

function describe({ line, id, state, title, message, repairs = [] }: TestResult): string[] {
  const { sign, colour } = STATES[state];
  const heading =
    `${paint(colour, sign)} #${line} ${harmless(id)}${title && excerpt(title) !== id ? `  ${paint('dim', harmless(excerpt(title)))}` : ''}`;
  return state === 'found'
    ? [heading]
    : [heading, `    ${harmless(message)}`, ...repairs.map((repair) => `    → ${harmless(repair.title)}`)];
}

function summaryOf(results: TestResult[]): string {
  const counts = Object.entries(STATES).map(([state, { wording }]) => [
    results.filter((result) => result.state === (state as TestState)).length,
    wording,
  ]);
  return `${counts
    .filter(([count], index) => count || index === 0)
    .map((pair) => pair.join(' '))
    .join(', ')}.`;
}
