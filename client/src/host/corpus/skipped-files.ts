import { Uri, window } from 'vscode';
import { withoutIcons } from '../../../../server/src/protocol/as-text';
import { fileHolding } from '../../original-file';
import { counted } from '../../wording';
import { openOriginal } from '../open-original';
import type { SearchServer } from '../search-server';

/** Opens a file that was left out, or the archive or message that holds it. */
export async function openSkippedFile(server: SearchServer, root: string, path: string): Promise<void> {
  await openOriginal(await fileHolding(Uri.parse(server.statusAt(root)?.folder ?? root).fsPath, path));
}

/** Lists the files that the index of a corpus lacks, with the reasons, and opens the one picked. */
export async function listSkippedFiles(server: SearchServer, root: string): Promise<void> {
  const { skipped, reasons } = await server.corpusSummary({ root });
  if (skipped === 0) {
    void window.showInformationMessage('No file was left out of the index.');
    return;
  }
  const picked = await window.showQuickPick(
    reasons.flatMap(({ entries }) =>
      entries.map(({ path, reason }) => ({ label: withoutIcons(path), detail: withoutIcons(reason), path }))),
    {
      title: `${counted(skipped, 'file')} left out of the index, in whole or in part`,
      placeHolder: 'Filter by name or reason, or pick a file to open it',
      matchOnDetail: true,
    },
  );
  if (picked) await openSkippedFile(server, root, picked.path);
}
