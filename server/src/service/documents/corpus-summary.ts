/** What a corpus holds and lacks, in the order that the editor and the command both show. */
import type { Inventory } from '../../corpus/backend';
import type { CorpusSummary, SkippedFile, SkippedGroup } from '../../protocol/corpus';
import { addToGroup } from '../../text/groups';

/** What differs between files that are left out for one reason: quoted values, and page or line numbers. */
const PARTICULARS = /"[^"]*"|“[^”]*”|(?<![\p{L}\d-])\d+(?:(?:, ?| and |[-–]| to )\d+)*/gu;

export function summarize({ documents, files, complete, skipped, formats, fields, problems }: Inventory): CorpusSummary {
  return { documents, files, complete, skipped, formats: mostFirst(formats), fields: mostFirst(fields), reasons: groupByReason(problems) };
}

function mostFirst(counts: Record<string, number>): [string, number][] {
  return Object.entries(counts).sort(([a, inA], [b, inB]) => inB - inA || (a < b ? -1 : 1));
}

function groupByReason(problems: SkippedFile[]): SkippedGroup[] {
  const groups = new Map<string, SkippedFile[]>();
  for (const problem of problems) {
    const general = problem.reason.replace(PARTICULARS, '…');
    addToGroup(groups, general, problem);
  }
  return [...groups]
    .map(([general, entries]) => ({
      reason: entries.every(({ reason }) => reason === entries[0].reason) ? entries[0].reason : general,
      files: new Set(entries.map(({ path }) => path)).size,
      entries,
    }))
    .sort((a, b) => b.files - a.files);
}
