import { keepOnly, membersOf } from '../../../index/bits';
import { headingLabel } from '../../../query/labels';
import { documentsWhere } from '../../../search/facts';
import type { Document } from '../../../text/document';
import type { Mesh } from '../../mesh/mesh-file';
import { MeshTree } from '../../mesh/mesh-tree';
import type { Inquiry } from '../inquiry';
import type { Sources } from '../sources';

/** What a back end knows of the records' labels. */
export interface Labelled {
  mesh: Mesh;
  labelsStarting(prefix: string): Promise<string[]>;
  /** How many documents have each. */
  documentsWith(labels: string[]): Promise<number[]>;
  firstWith(label: string): Promise<Document | undefined>;
}

export const labelOf = (key: string): string => headingLabel(key, undefined, false);

export function meshOf({ mesh }: Labelled): MeshTree | undefined {
  return mesh instanceof MeshTree ? mesh : undefined;
}

export function labelledIn({ snapshot: { mesh, views } }: Inquiry, sources: Sources): Labelled {
  const holdersOf = (label: string): Int32Array[] => views.map((view) => documentsWhere(view, { kind: 'labels', labels: [label] }));
  return {
    mesh,
    labelsStarting: async (prefix) => views.flatMap(({ segment }) => segment.labels.startingWith(prefix)),
    documentsWith: async (labels) =>
      labels.map((label) => holdersOf(label).reduce((sum, holders, index) => sum + views[index].countLive(holders), 0)),
    async firstWith(label) {
      for (const [index, holders] of holdersOf(label).entries()) {
        const [first] = membersOf(keepOnly(holders, views[index].live));
        if (first !== undefined) return sources.documentAt(views[index], first);
      }
      return undefined;
    },
  };
}
