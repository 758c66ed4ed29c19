import { feedbackSource } from '../protocol/feedback-source';
import type { Hit, Order } from '../protocol/messages';
import type { Feedback, ScorePart } from '../protocol/ranking';
import type { SearchedLine } from '../service/counting/batch';
import { quantity } from '../service/wording';
import { type CountingOptions, type ExitCode } from './options';
import { describePassage } from './passages';
import { describeCaveat, describeCorpus, exitCodeFor, inFile, printDiagnostics } from './report';
import { harmless, paint, print, printJson, table } from './terminal';
import type { LineOptions } from './with-lines';
import { withQuery } from './with-service';

const USUAL_LIMIT = 20;

export interface ListingOptions extends LineOptions, CountingOptions {
  limit?: number;
  sort?: Order;
  passages: boolean;
  parts?: boolean;
}

export async function search(file: string | undefined, options: ListingOptions): Promise<ExitCode> {
  const { each, line, limit = USUAL_LIMIT, passages, rank, sort, parts } = options;
  const asked = {
    line: each ? ('each' as const) : (line ?? ('last' as const)),
    limit: limit || Infinity,
    passages,
    rank,
    order: sort,
    parts,
    withoutDuplicates: options.withoutDuplicates,
  };
  const { name, ...batch } = await withQuery(file, options, (service, id) => service.searchAll(id, asked));
  const diagnostics = inFile(name, batch.diagnostics);
  if (options.json) {
    const { lines, ...corpus } = batch;
    const found = lines.map((searched) => ({ ...searched, hits: searched.hits.map(hitAsJson) }));
    printJson({ ...(each ? { lines: found } : found[0]), ...corpus, diagnostics });
  } else {
    print([...batch.lines.flatMap(describeLine), describeCorpus(batch)]);
    printDiagnostics(diagnostics, process.stderr);
  }
  return exitCodeFor(diagnostics);
}

function hitAsJson({ passages, ...hit }: Hit): object {
  return { ...hit, passages: passages.map(({ field, where, text, marks }) => ({ field, where, text, marks })) };
}

function describeLine(line: SearchedLine): string[] {
  const { number, query, total, duplicates, listed, hits, feedback, caveats } = line;
  const copies = duplicates ? `, without ${quantity(duplicates, 'duplicate')}` : '';
  const found = total === null ? 'No count' : quantity(total, 'document') + copies;
  const rowsAre = hits.some(({ paragraph }) => paragraph) ? 'paragraphs' : 'listed, near misses included';
  const whole = listed === total ? '' : ` of ${listed} ${rowsAre}`;
  const shown = hits.length < listed ? `. Here are the first ${hits.length}${whole} (--limit 0 lists all)` : '';
  const notes = [...caveats, ...(feedback ? [describeFeedback(feedback)] : [])];
  const rows = table(hits.flatMap(rowsFor));
  return [
    paint('bold', `#${number} ${harmless(query)}`),
    found + shown,
    ...notes.map(describeCaveat),
    '',
    ...rows.map((row) => row.trimEnd()),
  ];
}

function describeFeedback(feedback: Feedback): string {
  return `The order also weighs words from ${feedbackSource(feedback)}: ${feedback.terms.map(({ word }) => word).join(', ')}.`;
}

function rowsFor(
  { id, title, date, byline, score, partial, lacks = [], paragraph, parts, passages }: Hit,
  index: number,
): string[][] {
  const details = [
    harmless(id),
    paragraph && `paragraph ${paragraph}`,
    date,
    byline && harmless(byline),
    `score ${score.toFixed(2)}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const lacking = lacks.length > 0 ? `: it lacks ${harmless(lacks.map(({ label }) => label).join('; '))}` : '';
  const nearMiss = partial ? [paint('yellow', `Near miss, not counted${lacking}`)] : [];
  const below = [
    paint('dim', details),
    ...nearMiss,
    ...passages.map(describePassage),
    ...(parts ? describePart(parts, '') : []),
    '',
  ];
  return [[`${index + 1}.`, paint('cyan', harmless(title))], ...below.map((text) => ['', text])];
}

function describePart({ label, value, figures, parts }: ScorePart, indent: string): string[] {
  const from = Object.entries(figures).map(([name, figure]) => `${name} ${Number(figure.toPrecision(4))}`);
  return [
    `${indent}${value.toFixed(3)} ${harmless(label)}  ${paint('dim', from.join(', '))}`,
    ...parts.flatMap((part) => describePart(part, `${indent}  `)),
  ];
}
