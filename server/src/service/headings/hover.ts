import type { DescribedHeading } from '../../corpus/questions/headings';
import { nameKey } from '../../query/labels';
import type { Heading, Query } from '../../query/model';
import type { Markup } from '../hovers/markup';
import type { FileView } from '../open-file';
import { within } from '../waiting';
import { quantity } from '../wording';

const MOST_LISTED = 20;
/** The MeSH file's tables are unpacked at its first use. */
const PATIENCE_MS = 250;

/** Paragraphs of what the MeSH file says about a heading; none for any other node. */
export async function aboutHeading({ live, signal }: FileView, node: Query, markup: Markup): Promise<string[]> {
  if (node.kind !== 'heading' || node.name === undefined || !live || (node.vocabulary !== 'mesh' && !node.exploded)) return [];
  const { name } = node;
  const asking = live.corpus.backend.then((backend) => backend.ask('describeHeading', { name }, signal));
  const heading = (await within(PATIENCE_MS, asking.catch(() => undefined)))?.heading;
  if (!heading) return [];
  const isEntryTerm = nameKey(heading.name) !== nameKey(name);
  return [
    isEntryTerm ? `In MeSH, this is an entry term for ${markup.code(heading.name)}, which is searched too.` : '',
    markup.text(heading.note),
    narrowerOf(heading, node, markup),
    listOf('Broader', heading.broader.map(markup.code)),
    listOf('Entry terms', heading.entryTerms.map(markup.code)),
  ].filter(Boolean);
}

function narrowerOf({ narrower, allNarrower }: DescribedHeading, { exploded }: Heading, markup: Markup): string {
  if (allNarrower === 0) return 'MeSH has no narrower heading.';
  const items = narrower.toSorted((a, b) => b.documents - a.documents)
    .map(({ name, documents }, index) => `${markup.code(name)} (${index === 0 ? quantity(documents, 'document') : documents})`);
  const levels = allNarrower > narrower.length ? '. The next level' : '';
  return listOf(`${exploded ? 'Includes' : 'Leaves out'} ${quantity(allNarrower, 'narrower heading')}${levels}`, items);
}

function listOf(title: string, items: string[]): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return items.length > 0 ? `${title}: ${[...items.slice(0, MOST_LISTED), ...more].join(', ')}` : '';
}
