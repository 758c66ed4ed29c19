import { membersOf } from '../../index/bits';
import { knownField } from '../../query/fields';
import type { Inventory } from '../backend';
import type { FileRecord } from '../build/batch';
import type { Snapshot } from '../snapshot';

export function inventoryOf({ provenance, problems, views, files, fields }: Snapshot): Inventory {
  const records = new Set<FileRecord>();
  for (const view of views) {
    for (const document of membersOf(view.live)) records.add(files.get(view)![view.segment.documents.files[document]]);
  }
  const formats: Inventory['formats'] = {};
  for (const record of records) for (const [name, count] of Object.entries(record.formats!)) formats[name] = (formats[name] ?? 0) + count;
  const documentsWith = (field: string): number =>
    views.reduce((sum, view) => sum + view.countLive(view.documentsWith(field, knownField(field)?.holds === 'dates')), 0);
  return {
    ...provenance,
    files: records.size,
    formats,
    fields: Object.fromEntries(fields.map((field) => [field, documentsWith(field)])),
    problems,
  };
}
