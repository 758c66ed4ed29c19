import { ThemeIcon, TreeItem, TreeItemCollapsibleState } from 'vscode';
import {
  ADD_TERM, ADDED_DOCUMENTS, type AddedDocument, SUGGEST_TERMS, type Suggestion, type Suggestions,
} from '../../../../server/src/protocol/terms';
import { counted, formatNumber } from '../../wording';
import type { Host } from '../host';
import { applyRequested } from './apply-edit';
import { CursorTree } from './cursor-tree';

export const SUGGESTIONS_VIEW = 'bquery.suggestions';
export const OPEN_ADDED_DOCUMENT = 'bquery.openAddedDocument';

/** Words and phrases typical of the line's results. Each opens to the documents that it would add. */
export class SuggestionsView extends CursorTree<Suggestions, Suggestion | AddedDocument> {
  constructor(host: Host) {
    super(host, SUGGESTIONS_VIEW, SUGGEST_TERMS);
  }

  async getChildren(row?: Suggestion | AddedDocument): Promise<(Suggestion | AddedDocument)[]> {
    if (!this.listing || !row) return this.listing?.answer.suggestions ?? [];
    return 'text' in row ? this.host.server.request<AddedDocument[]>(ADDED_DOCUMENTS, { ...this.listing.params, text: row.text }) : [];
  }

  getTreeItem(row: Suggestion | AddedDocument): TreeItem {
    if ('hit' in row) {
      const command = { title: 'Open', command: OPEN_ADDED_DOCUMENT, arguments: [row.hit] };
      return Object.assign(
        new TreeItem(row.title), { tooltip: `${row.title}\n\n${row.passage}`, iconPath: new ThemeIcon('file'), command },
      );
    }
    const label = `“${row.text}” is in ${formatNumber(row.hits)} of this line's results, and would add ${counted(row.adds, 'document')}`;
    return Object.assign(new TreeItem(row.text, TreeItemCollapsibleState.Collapsed), {
      description: `+${counted(row.adds, 'document')}`,
      tooltip: label,
      accessibilityInformation: { label },
      contextValue: 'suggestion',
    });
  }

  async add({ text: term }: Suggestion): Promise<void> {
    if (!this.listing) return;
    const { document, params, text } = this.listing;
    await applyRequested(this.host, document, text, ADD_TERM, { ...params, text: term });
  }

  protected stays(): boolean {
    return false;
  }
}
