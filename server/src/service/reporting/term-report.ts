/** The search-term report: each line of a file is one term. */
import type { TermChoices, TermFigures, TermLine, TermReport } from '../../protocol/reporting';
import { describeLines } from '../../protocol/translation-changes';
import { knownField } from '../../query/fields';
import type { Statement } from '../../syntax/statement';
import { type Diagnostic, diagnostics } from '../diagnostics';
import { copiesIn } from '../duplicates/surplus';
import type { Strategy } from '../strategy';
import { quantity, withPlainQuotes } from '../wording';
import { dayOf, describeSettings, everythingFor, localTime, nameOf, nodesOf } from './circumstances';
import { steadily, type Subject } from './subject';
import { idAmongDocuments, notesOnList } from './term-list';
import { addRemarks } from './term-remarks';

const UNCOUNTED: TermFigures = { hits: null, unique: null, withFamilies: null, uniqueWithFamilies: null };
const USUAL_FIELDS = ['custodian', 'from', 'type', 'court', 'source', 'language'];
const SWEEPING = { share: 0.5, fewestDocuments: 100 };

const describeTerms = (numbers: number[]): string => describeLines(numbers).replace(/^line/, 'term');

export function breakdownsOf({ surroundings: { fields = [] } }: Strategy): string[] {
  return [...USUAL_FIELDS.filter((field) => fields.includes(field)), 'folder'];
}

export async function termReport(subject: Subject, { by: asked, withoutDuplicates }: TermChoices): Promise<TermReport> {
  const { strategy, backend, corpus, signal } = subject;
  const { statements } = strategy;
  if (statements.length === 0) throw new Error(`There are no search terms in ${nameOf(strategy)}.`);
  const runnable = statements.filter((statement) => statement.runnable);
  const without = idAmongDocuments(strategy, corpus.folder);
  const [{ by, copies }, tally, { problems }] = await steadily(backend, async () => {
    const request = {
      terms: runnable.map(({ tree }) => tree),
      scope: everythingFor(runnable),
      without,
      by: chosenBreakdown(asked, strategy.surroundings.fields ?? []),
      copies: withoutDuplicates ? await copiesIn(corpus, signal) : undefined,
    };
    return [request, await backend.ask('tally', request, signal), await backend.inventory()] as const;
  });

  const answers = new Map(runnable.map((statement, index) => [statement, tally.terms[index]]));
  // Terms that are struck out in a negotiation leave gaps in the numbers.
  const matters = ({ severity, code }: Diagnostic): boolean => severity === 'error' || (severity === 'warning' && code !== 'number-jump');
  const unplaced = new Set(diagnostics(strategy).filter(matters));
  const lines = statements.map((statement): TermLine => {
    const { start, end } = strategy.rangeOf(statement.range);
    const own = takeBetween(unplaced, start.line, end.line).filter(({ severity }) => severity === 'warning');
    const { caveats, ...answer } = answers.get(statement) ?? { refusal: strategy.faultOf(statement), caveats: [] };
    const figures =
      'refusal' in answer
        ? { ...UNCOUNTED, groups: tally.groups.map(() => UNCOUNTED), error: withPlainQuotes(answer.refusal) }
        : answer;
    const remarks = [...new Set([...own.map(({ message }) => message), ...caveats])].map(withPlainQuotes);
    return { number: statement.number, query: statement.text, row: start.line, ...figures, caveats: remarks };
  });
  await addRemarks(subject, lines);

  const notes = [
    ...notesOnList(strategy),
    ...describeUncounted(lines),
    ...[...unplaced].map(
      ({ range, message }) => `Text line ${range.start.line + 1} is not counted as a term: ${withPlainQuotes(message)}`,
    ),
    ...describeCombinations(runnable),
    ...describeSweeping(lines, tally.searched),
    ...(tally.wasLeftOut ? [`${nameOf(strategy)} lies among the documents. It is left out of every figure.`] : []),
    ...tally.likeLists.map((id) => `Nearly every term finds ${id}. If that is a list of the terms, move it out of the documents.`),
    ...(tally.skipped > 0
      ? [`${quantity(tally.skipped, 'file')} could not be read, in whole or in part. What was not read was not searched.`]
      : []),
  ];
  const { searched: documents, inFamilies, any, groups } = tally;
  const duplicates = copies && 'Left out: each group of copies counts as one document, which is found if any copy is';
  const about = { name: nameOf(strategy), date: dayOf(localTime()), settings: describeSettings(statements, duplicates) };
  return { ...about, documents, inFamilies, total: any.hits, any, lines, by, groups, notes, skipped: problems };
}

function chosenBreakdown(asked: string | undefined, fields: readonly string[]): string | undefined {
  if (asked === undefined) return fields.includes('custodian') ? 'custodian' : undefined;
  const name = knownField(asked)?.name ?? asked.toLowerCase();
  if (name === 'none') return undefined;
  const possible = [...fields.filter((field) => knownField(field)?.holds !== 'dates' && field !== 'text'), 'folder'];
  if (!possible.includes(name))
    throw new Error(`The report cannot be broken down by "${asked}". It can be by: ${possible.join(', ')}.`);
  return name;
}

/** The set is in the order of the file, and so are the calls. */
function takeBetween(found: Set<Diagnostic>, first: number, last: number): Diagnostic[] {
  const taken: Diagnostic[] = [];
  for (const diagnostic of found) {
    if (diagnostic.range.start.line > last) break;
    if (diagnostic.range.start.line >= first && found.delete(diagnostic)) taken.push(diagnostic);
  }
  return taken;
}

function describeUncounted(lines: TermLine[]): string[] {
  const numbers = lines.filter(({ error }) => error !== undefined).map(({ number }) => number);
  if (numbers.length === 0) return [];
  return [
    `${quantity(numbers.length, 'term')} could not be counted (${describeTerms(numbers)}). ` +
      'Until that is mended, the totals may be too low, and the unique hits of the other terms too high.',
  ];
}

function describeSweeping(lines: TermLine[], searched: number): string[] {
  const numbers = lines.filter(({ hits }) => hits! > searched * SWEEPING.share).map(({ number }) => number);
  return numbers.length === 0 || lines.length === 1 || searched < SWEEPING.fewestDocuments
    ? []
    : [`More than half of the documents are found by ${describeTerms(numbers)}${numbers.length > 1 ? ', each' : ''} alone. That hides what the other terms add.`];
}

function describeCombinations(statements: Statement[]): string[] {
  const trees = new Set(statements.map(({ tree }) => tree));
  const used = new Set(
    nodesOf(statements).flatMap((node) => (node.kind === 'reference' && trees.has(node.operand) ? [node.operand] : [])),
  );
  const numbers = statements.filter(({ tree }) => used.has(tree)).map(({ number }) => number);
  return numbers.length === 0
    ? []
    : [`Other lines build on ${describeLines(numbers)}. Every line counts as a term, so hits that they share are unique to none.`];
}
