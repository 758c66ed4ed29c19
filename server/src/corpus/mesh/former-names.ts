/** NLM renames headings every year, and keeps each old name as an entry term. A record keeps the name that it was exported with. */
import type { Segment } from '../../index/segment';
import { headingLabel } from '../../query/labels';
import type { Thesaurus } from '../../search/plan-records';
import type { SegmentView } from '../../search/segment-view';
import { addToGroup } from '../../text/groups';
import type { Mesh } from './mesh-file';
import { MeshTree } from './mesh-tree';

/** The entry terms that records have as headings, by the key of the heading that they stand for. */
type FormerNames = Map<string, string[]>;

const PREFIX = headingLabel('', undefined, false);
const remembered = new WeakMap<Segment, { mesh: MeshTree; names: FormerNames }>();

export function withFormerNames(mesh: Mesh, views: SegmentView[]): Thesaurus | undefined {
  return mesh instanceof MeshTree ? thesaurusOf(mesh, () => views.map(({ segment }) => formerNamesIn(segment, mesh))) : mesh;
}

export function thesaurusOf(mesh: MeshTree, formerNames: () => FormerNames[]): Thesaurus {
  return {
    headingsFor(name, exploded) {
      const keys = mesh.headingsFor(name, exploded);
      const known = formerNames().filter((names) => names.size > 0);
      return [...keys, ...known.flatMap((names) => keys.flatMap((key) => names.get(key) ?? []))];
    },
  };
}

export function formerNamesAmong(headings: string[], mesh: MeshTree): FormerNames {
  const names: FormerNames = new Map();
  for (const key of headings.filter((heading) => !mesh.isName(heading))) {
    for (const current of mesh.headingsFor(key, false)) addToGroup(names, current, key);
  }
  return names;
}

function formerNamesIn(segment: Segment, mesh: MeshTree): FormerNames {
  if (remembered.get(segment)?.mesh !== mesh) {
    const keys = segment.labels.startingWith(PREFIX).map((label) => label.slice(PREFIX.length));
    remembered.set(
      segment, { mesh, names: formerNamesAmong(keys.filter((key) => !key.includes('/') && isSurelyHeading(key, segment)), mesh) },
    );
  }
  return remembered.get(segment)!.names;
}

/** A bare keyword may be an author's, which no database would take for the heading that it resembles. */
function isSurelyHeading(key: string, { labels, flows, fields }: Segment): boolean {
  const label = headingLabel(key, undefined, false);
  if (labels.flowsOf(headingLabel(key, undefined, true)).length > 0 || labels.startingWith(`${label}/`).length > 0) return true;
  return labels.flowsOf(label).some((flow) => fields[flows.fields[flow]] === 'heading');
}
