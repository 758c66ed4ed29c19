/** Finds documents by the text of the links to them. That text has a small index of its own, so terms match it by the usual rules. */
import { bitsOf, has, membersOf } from '../../../index/bits';
import { Segment } from '../../../index/segment';
import { SegmentWriter } from '../../../index/segment-writer';
import type { Term } from '../../../query/model';
import { Matcher } from '../../../search/matcher';
import { SegmentView } from '../../../search/segment-view';
import type { Link } from '../../../text/document';
import type { Inquirer } from '../inquirer';
import type { Inquiry } from '../inquiry';

/** What a site adds to an address to find its file, in the order in which it tries them. */
const COMPLETIONS = ['', '.html', '.md', '/index.html', '/index.htm', '/index.md', '/README.md'];

const remembered = new WeakMap<SegmentView, SegmentView | undefined>();

/** The ids of the documents to which a link with this term in its text leads. */
export async function linkedBy(term: Term, inquiry: Inquirer): Promise<string[]> {
  const plan = inquiry.planner.plan({ ...term, files: undefined });
  const paths = new Set<string>();
  for (const links of await inquiry.linkIndexes()) {
    for (const number of membersOf(new Matcher(links, inquiry.work).documents(plan))) paths.add(links.paths[number]);
  }
  if (paths.size === 0) return [];
  const candidates = [...paths].map((path) => COMPLETIONS.map((ending) => (path + ending).replace(/^\//, '')));
  const present = new Set(await inquiry.present(candidates.flat()));
  return [...new Set(candidates.flatMap((ids) => ids.find((id) => present.has(id)) ?? []))].sort();
}

/** Of the links in each view's live documents. */
export async function linkIndexesOf({ snapshot, pacer }: Inquiry): Promise<SegmentView[]> {
  for (const view of snapshot.views.filter((view) => !remembered.has(view))) {
    if (pacer.isDue()) await pacer.pause();
    remembered.set(
      view, indexLinks(view.segment.documents.links().flatMap(([document, links]) => (has(view.live, document) ? links : []))),
    );
  }
  return snapshot.views.flatMap((view) => remembered.get(view) ?? []);
}

/** A document for each place that the links lead to, with their texts. */
export function indexLinks(links: Link[]): SegmentView | undefined {
  const texts = new Map<string, Set<string>>();
  for (const { to, text } of links) texts.set(to, (texts.get(to) ?? new Set<string>()).add(text));
  if (texts.size === 0) return undefined;
  const writer = new SegmentWriter(() => true, texts.size * 8);
  for (const [id, written] of texts) {
    const values = [...written].map((text) => ({ field: 'text', text }));
    writer.add({ id, title: '', dates: [], values }, writer.documents, false, values.map(() => []));
  }
  const paths = [...texts.keys()];
  return new SegmentView(new Segment(writer.finish()), paths, bitsOf(paths.length, paths.keys()));
}
