import type { Thesaurus } from '../search/plan-records';
import type { SegmentView } from '../search/segment-view';
import type { Inventory, Provenance } from './backend';
import type { FileRecord } from './build/batch';
import type { Catalog } from './catalog';
import { withFormerNames } from './mesh/former-names';
import type { Mesh } from './mesh/mesh-file';

/** The index at one moment. Updates make a new one, so a search that is under way never sees a change. */
export interface Snapshot {
  provenance: Provenance;
  views: SegmentView[];
  /** For each view, the records that its documents' file numbers refer to. */
  files: Map<SegmentView, FileRecord[]>;
  fields: string[];
  problems: Inventory['problems'];
  /** Undefined unless `bquery.json` names a MeSH file. */
  mesh: Mesh;
  /** That file, as it applies to these documents. */
  thesaurus: Thesaurus | undefined;
}

export function snapshotOf(catalog: Catalog, version: number, complete: boolean, mesh?: Mesh): Snapshot {
  const batches = [...catalog.batches.values()];
  const files = new Map(batches.flatMap((batch) =>
    batch.views.filter((view) => view.liveCount > 0).map((view) => [view, batch.files] as const)));
  const views = [...files.keys()];
  const problems = [...catalog.problems].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([, skipped]) => skipped);
  return {
    provenance: {
      version,
      complete,
      documents: views.reduce((sum, view) => sum + view.liveCount, 0),
      skipped: new Set(problems.map(({ path }) => path)).size,
    },
    views,
    files,
    fields: [...new Set(views.flatMap((view) => view.liveFields))].sort(),
    problems,
    mesh,
    thesaurus: withFormerNames(mesh, views),
  };
}
