import { ProgressLocation, type TextDocument, window } from 'vscode';
import {
  RECORD_RUN,
  type RunChanges,
  type RunOutcome,
  RUNS,
  type RunSummary,
  SINCE_RUN,
} from '../../../../server/src/protocol/reporting';
import { withoutIcons, withoutLinks } from '../../../../server/src/protocol/as-text';
import { counted } from '../../wording';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import { showComparison } from '../testing/comparison';

const working = <T>(title: string, work: () => Promise<T>): Thenable<T> =>
  window.withProgress({ location: ProgressLocation.Window, title }, work);

export async function recordRun(host: Host, document: TextDocument): Promise<void> {
  const uri = document.uri.toString();
  const { run, changes, caveats } = await working('Recording the run', () => host.server.request<RunOutcome>(RECORD_RUN, { uri }));
  const done = `Recorded run ${run.number}: ${counted(run.hits, 'hit')} in ${counted(run.documents, 'document')}.`;
  void reportingFailure(() => tell(host, document, [done, ...(changes?.summary ?? []), ...caveats], changes, false));
}

export async function showSinceRun(host: Host, document: TextDocument): Promise<void> {
  const uri = document.uri.toString();
  const runs = await host.server.request<RunSummary[]>(RUNS, { uri });
  if (runs.length === 0)
    throw new Error('This search has no recorded run yet. Use Record a Run, and later come back to see what is new.');
  const items = runs
    .toReversed()
    .map(({ number, date, hits, documents, note }) => ({
      number,
      label: `Run ${number}, ${date.slice(0, 16).replace('T', ' ')}`,
      description: `${counted(hits, 'hit')} in ${counted(documents, 'document')}`,
      detail: note && withoutIcons(note),
    }));
  const chosen = items.length === 1 ? items[0] : await window.showQuickPick(items, { title: 'Show What Is New Since' });
  if (!chosen) return;
  const changes = await working('Comparing with the run', () =>
    host.server.request<RunChanges>(SINCE_RUN, { uri, since: chosen.number }),
  );
  await tell(host, document, changes.summary, changes, true);
}

/** The documents are opened at once if that is what was asked for, and otherwise offered. */
async function tell(
  host: Host,
  document: TextDocument,
  sentences: string[],
  changes: RunChanges | undefined,
  isAsked: boolean,
): Promise<void> {
  const differs = changes !== undefined && changes.gained.length + changes.lost.length > 0;
  // Without a button, the editor shows only a message's first few words.
  const answer = window.showInformationMessage(withoutLinks(sentences.join(' ')), differs && !isAsked ? 'Show the Documents' : 'Close');
  if (!differs || !(isAsked || (await answer))) return;
  const { since, gained, lost } = changes;
  await showComparison(host, document.uri, {
    kind: 'ids',
    caption: `Since run ${since.number} of ${since.date.slice(0, 10)}`,
    gained,
    lost,
  });
}
