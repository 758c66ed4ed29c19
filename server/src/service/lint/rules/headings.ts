/** Subject headings and subheadings that MeSH does not have. */
import type { Heading } from '../../../query/model';
import { knownSubheading } from '../../../query/subheadings';
import { shown } from '../../../syntax/problems';
import { listed } from '../../../text/prose-lists';
import type { Line } from '../../rewriting/places';
import type { Evidence } from '../evidence';
import { type Finding, type Proposal } from '../finding';

type Named = Heading & { name: string };

function meshHeadingsOf({ parts }: Line): Named[] {
  return parts.map(({ node }) => node)
    .filter((node): node is Named => node.kind === 'heading' && node.vocabulary === 'mesh' && !!node.name);
}

/** Emtree has subheadings of its own, so one is doubted only where it loses all of its heading's records. */
export async function* doubtfulSubheadings(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  for (const heading of meshHeadingsOf(line)) {
    for (const subheading of heading.subheadings.filter((written) => !knownSubheading(written))) {
      const [narrowed, all] = await evidence.counts([[subheading], []].map((subheadings) => ({ ...heading, subheadings })));
      if (narrowed !== 0 || !(all > 0)) continue;
      const message =
        `${shown(subheading)} is not a MeSH subheading. ${evidence.inThese}, ${shown(heading.name)} finds ${all}, and none with it.`;
      yield { code: 'unknown-heading', severity: 'warning', range: heading.range, message };
    }
  }
}

export async function* doubtfulHeadings(line: Line, evidence: Evidence): AsyncIterable<Finding> {
  const headings = meshHeadingsOf(line);
  if (headings.length === 0) return;
  const { verdicts } = await evidence.ask('checkHeadings', { names: headings.map(({ name }) => name) });
  for (const [index, verdict] of verdicts.entries()) {
    const { range, name } = headings[index];
    const renaming = (names: string[]) => (): Proposal[] => names.flatMap((other) => renamed(line, headings[index], other));
    if (verdict.is === 'entry term') {
      const message =
        `${shown(name)} is an entry term for the heading ${shown(verdict.name)}. That heading is searched here, but not every database does so.`;
      yield { code: 'entry-term', severity: 'hint', range, message, fixes: renaming([verdict.name]) };
    }
    // If records have it, it is a retired heading, or another thesaurus's.
    if (verdict.is !== 'unknown' || verdict.documents > 0) continue;
    const guess = verdict.nearest.length > 0 ? ` Did you mean ${listed(verdict.nearest.map(shown), 'or')}?` : '';
    const message = `${shown(name)} is not a heading in your MeSH file. ${evidence.inThese}, it finds nothing.${guess}`;
    yield { code: 'unknown-heading', severity: 'warning', range, message, fixes: renaming(verdict.nearest) };
  }
}

function renamed({ strategy }: Line, { range, name }: Named, other: string): Proposal[] {
  const written = strategy.textOf(range);
  if (!written.includes(name)) return [];
  // A name with brackets, or with a word such as `and`, needs quotes.
  const isQuoted = /["“']/.test(written[written.indexOf(name) - 1] ?? '');
  const texts = isQuoted ? [other] : /[()]|\b(?:and|or|not)\b/i.test(other) ? [`"${other}"`, other] : [other, `"${other}"`];
  return [{ title: `Change to ${shown(other)}`, attempts: texts.map((text) => ({ range, text: written.replace(name, () => text) })) }];
}
