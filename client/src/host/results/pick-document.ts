import { type QuickPickItem, ThemeIcon, window } from 'vscode';
import { withoutIcons } from '../../../../server/src/protocol/as-text';
import { FIND_DOCUMENTS, type FoundDocuments } from '../../../../server/src/protocol/results';
import { LatestTask } from '../../latest-task';
import type { QueryLine } from '../../results-feed';
import { formatNumber, messageOf } from '../../wording';
import type { SearchServer } from '../search-server';

const TITLE = 'Why Is a Document Found or Missed?';

/** Lets the user pick any document of the corpus by name, and gives its id. */
export function pickDocument(server: SearchServer, { uri, line }: QueryLine, title = TITLE): Promise<string | undefined> {
  const picker = window.createQuickPick<QuickPickItem & { id?: string }>();
  Object.assign(picker, { title, placeholder: 'Words of its title, or its file name, DOI or PMID' });

  const listing = new LatestTask(async (signal) => {
    const name = picker.value;
    const found = await server.request<FoundDocuments>(FIND_DOCUMENTS, { uri, line, name }, signal).catch(messageOf);
    if (signal.aborted) return;
    picker.busy = false;
    const isCut = typeof found !== 'string' && found.total > found.documents.length;
    picker.title = isCut ? `${title} (${found.documents.length} of ${formatNumber(found.total)})` : title;
    picker.items = itemsFor(found).map((item) => ({ ...item, alwaysShow: true }));
  });

  function search(): void {
    picker.busy = true;
    listing.restart(0);
  }

  return new Promise((resolve) => {
    picker.onDidChangeValue(search);
    picker.onDidAccept(() => {
      const id = picker.selectedItems[0]?.id;
      if (id === undefined || picker.busy) return;
      resolve(id);
      picker.hide();
    });
    picker.onDidHide(() => {
      listing.stop();
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
    search();
  });
}

function itemsFor(found: FoundDocuments | string): (QuickPickItem & { id?: string })[] {
  if (typeof found === 'string') return [{ label: withoutIcons(found) }];
  if (found.total === 0)
    return [
      {
        label: 'No document in the index has that name',
        detail: 'A search cannot find what is not among its documents, or was left out.',
      },
    ];
  return found.documents.map(({ id, title, matches }) => ({
    id,
    label: withoutIcons(title),
    description: matches ? 'found' : 'missed',
    detail: withoutIcons(id),
    iconPath: new ThemeIcon(matches ? 'check' : 'close'),
  }));
}
