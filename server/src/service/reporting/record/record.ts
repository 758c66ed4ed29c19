import { lastLineOf } from '../../../syntax/statement-order';
import { diagnostics } from '../../diagnostics';
import { recallOf } from '../../recall/recall';
import { runTests } from '../../testing/run-tests';
import { requireTarget, TARGETS, translateFile } from '../../translation/translate';
import { quantity, reasonFor, withPlainQuotes } from '../../wording';
import { dayOf, describeSettings, everythingFor, localTime, nameOf } from '../circumstances';
import { listRuns, sinceRun } from '../runs/runs';
import { steadily, type Subject } from '../subject';
import { factsOf, valuesOf } from './facts';
import { flowOf } from './flow';
import type { RecordTranslation, Search, SearchRecord } from './model';
import { checklist, type Known } from './prisma';
import { limitsOf, searchesOf } from './searches';

/** `to` names the syntaxes to translate it to. */
export function searchRecord(subject: Subject, to: string[] = []): Promise<SearchRecord> {
  if (subject.strategy.statements.length === 0) throw new Error('There is no search line in this file.');
  const targets = [...new Set(to.map(requireTarget))];
  return steadily(subject.backend, () => gather(subject, targets));
}

async function gather(subject: Subject, targets: string[]): Promise<SearchRecord> {
  const { strategy, backend, signal } = subject;
  const { statements } = strategy;
  const facts = factsOf(strategy);
  const last = lastLineOf(statements)!;
  const searches = await searchesOf(subject);
  const lines = searches.filter(({ isImported }) => !isImported).flatMap((search) => search.lines);
  const { count } = lines[statements.indexOf(last)];
  const { fingerprint, size, files, skipped } = await backend.ask('fingerprint', { query: everythingFor(statements) }, signal);

  const errors = diagnostics(strategy).filter(({ severity }) => severity === 'error');
  const warnings = errors.map(
    ({ range, message }) => `Text line ${range.start.line + 1} has an error: ${withPlainQuotes(message)}`,
  );
  if (skipped > 0)
    warnings.push(`${quantity(skipped, 'file')} could not be read, in whole or in part. What was not read was not searched.`);
  /** A file of the user's work that cannot be read costs the record one part, and the record says so. */
  const part = async <T>(name: string, make: () => Promise<T> | T): Promise<T | undefined> => {
    try {
      return await make();
    } catch (error) {
      signal.throwIfAborted();
      return void warnings.push(`${name} left out of this record. ${reasonFor(error)}`);
    }
  };
  const runs = (await part('The runs are', () => listRuns(strategy))) ?? [];
  const changes =
    runs.length > 0 && errors.length === 0
      ? await part('What has changed since the last run is', () => sinceRun(subject))
      : undefined;
  const tests = (await part('The tests are', () => runTests(subject))) ?? [];
  warnings.push(...new Set(tests.flatMap(({ caveat }) => caveat ?? [])));
  const sampled = await part('The recall estimate is', () => recallOf(subject));
  const screening = count === null ? undefined : await part('The flow diagram is', () => flowOf(subject, last, size));
  warnings.push(...(screening?.warnings ?? []));
  const translations: RecordTranslation[] = [];
  for (const target of targets) translations.push(await translationOf(subject, target));

  const known: Known = {
    format: 'bquery-record',
    version: 1,
    title: valuesOf(facts, 'title').at(-1) ?? nameOf(strategy),
    authors: valuesOf(facts, 'author'),
    file: nameOf(strategy),
    date: dayOf(localTime()),
    documents: size,
    fingerprint,
    files: files.map(([path, documents]) => ({ path, documents })),
    skipped: (await backend.inventory()).problems,
    lines,
    result: { line: last.number, count },
    searches,
    settings: describeSettings(statements),
    limits: limitsOf(statements),
    warnings,
    translations,
    tests: tests.map(({ line, id, title, state, lostAt }) => ({ line, id, title, state, lostAt })),
    flow: screening?.flow ?? null,
    recall: sampled?.estimate ?? null,
    runs,
    sinceLastRun: changes && { queryChanged: changes.queryChanged, corpusChanged: changes.corpusChanged, summary: changes.summary },
  };
  const rowFor = (directive: string, search?: Search): number => {
    const own = search && !search.isImported ? statements.filter((_, at) => search.lines.includes(lines[at])) : statements;
    if (directive.startsWith('@hits')) return strategy.rangeOf((lastLineOf(own) ?? own[0]).range).end.line + 1;
    // Below the last line, a long list of notes is out of the search's way.
    return directive.startsWith('@note')
      ? strategy.source.text.trimEnd().split(/\r\n?|\n/).length
      : strategy.rangeOf(own[0].range).start.line;
  };
  return { ...known, ...checklist(known, valuesOf(facts, 'note'), rowFor) };
}

async function translationOf({ strategy, backend, signal }: Subject, to: string): Promise<RecordTranslation> {
  const { title } = TARGETS.find(({ name }) => name === to)!;
  const translated = await translateFile(strategy, { to }, backend, signal);
  if ('refusal' in translated) return { to, title, refusal: withPlainQuotes(translated.refusal), lines: [], changes: [] };
  const { lines, changes, result } = translated;
  return {
    to,
    title,
    lines: lines.map(({ label, text }) => ({ label, text })),
    changes: changes.map(({ line, effect, message }) => ({ line, effect, message: withPlainQuotes(message) })),
    difference: result && { gained: result.gained.count, lost: result.lost.count },
  };
}
