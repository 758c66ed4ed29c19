import type { Copy, Decision, Duplicates, Group } from '../protocol/duplicates';
import { duplicatesIn } from '../service/duplicates/duplicates';
import { excerpt, quantity } from '../service/wording';
import { type CorpusOptions, EXIT, type ExitCode } from './options';
import { describeCaveat } from './report';
import { harmless, paint, print, printJson } from './terminal';
import { withCorpus } from './with-service';

export type DuplicatesOptions = CorpusOptions & Decision;

export async function duplicates(options: DuplicatesOptions): Promise<ExitCode> {
  const { merge, different, separate, reset, remove } = options;
  const found = await withCorpus(options, (corpus) => duplicatesIn(corpus, { merge, different, separate, reset, remove }));
  if (options.json) printJson(found);
  else print(describe(found));
  return EXIT.done;
}

function describe({ documents, distinct, groups, possible, different, separated, removedInRecord, caveats }: Duplicates): string[] {
  const row = ({ id, title, byline, year, custodians }: Copy): string =>
    `  ${harmless(id)}  ${paint('dim', harmless([excerpt(title), byline, year, ...custodians].filter(Boolean).join(' · ')))}`;
  const listed = (prefix: string) => (group: Group) => [paint('bold', prefix + group.reason), ...group.documents.map(row)];
  return [
    ...groups.flatMap(listed('')),
    ...possible.flatMap(listed('Possible, not merged: ')),
    ...different.flatMap(listed('')),
    ...(separated.length > 0 ? listed('')({ reason: 'Separated by you', documents: separated }) : []),
    `${quantity(documents, 'document')}, or ${distinct} without duplicates: ` +
      `${quantity(groups.length, 'group')}, and ${quantity(possible.length, 'possible pair')} to review.`,
    removedInRecord
      ? "The search record's flow diagram counts each group once. Other counts do so with --without-duplicates."
      : 'Counts include every copy unless you give --without-duplicates. With --remove, the search record leaves duplicates out.',
    ...caveats.map(describeCaveat),
  ];
}
