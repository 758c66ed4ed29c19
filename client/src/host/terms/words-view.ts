import { type TextDocument, TreeItem, TreeItemCheckboxState } from 'vscode';
import {
  type CursorParams, LEAVE_OUT_WORDS, type LeaveOutParams, WILDCARD_WORDS, type WildcardWords,
} from '../../../../server/src/protocol/terms';
import { counted, formatNumber } from '../../wording';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import { applyRequested } from './apply-edit';
import { CursorTree, type Listing } from './cursor-tree';

export const WORDS_VIEW = 'bquery.words';

export type WordRow = WildcardWords['words'][number];

/**
 * The words that the wildcard at the cursor matches. After a rewrite the wildcard is gone, but its list stays, so that a
 * word can be ticked again.
 */
export class WordsView extends CursorTree<WildcardWords, WordRow> {
  private leftOut = new Set<string>();
  /** The text after the latest rewrite, and where the cursor then was. */
  private rewritten?: { text: string; cursor?: string };
  private rewriting = Promise.resolve();

  constructor(host: Host) {
    super(host, WORDS_VIEW, WILDCARD_WORDS);
    this.subscriptions.push(this.view.onDidChangeCheckboxState(({ items }) =>
      this.tick(items.map(([{ word }, state]) => [word, state === TreeItemCheckboxState.Checked]))));
  }

  getChildren(): WordRow[] {
    return this.listing?.answer.words ?? [];
  }

  getTreeItem({ word, documents }: WordRow): TreeItem {
    const label = `${word}, in ${counted(documents, 'document')}`;
    return Object.assign(new TreeItem(word), {
      id: word,
      description: formatNumber(documents),
      tooltip: label,
      accessibilityInformation: { label },
      checkboxState: this.leftOut.has(word) ? TreeItemCheckboxState.Unchecked : TreeItemCheckboxState.Checked,
    });
  }

  keepOnly({ word: kept }: WordRow): Promise<void> {
    return this.tick(this.getChildren().map(({ word }) => [word, word === kept]));
  }

  /** One at a time, since each edit is made to the text that the one before left. */
  tick(changes: [word: string, isTicked: boolean][]): Promise<void> {
    const { listing } = this;
    return (this.rewriting = this.rewriting.then(() => reportingFailure(async () => {
      if (!listing || listing !== this.listing) return;
      const leftOut = new Set(this.leftOut);
      for (const [word, isTicked] of changes) leftOut[isTicked ? 'delete' : 'add'](word);
      const { document, params, text } = listing;
      try {
        const request: LeaveOutParams = { ...params, listedIn: text, leftOut: [...leftOut] };
        await applyRequested(this.host, document, this.rewritten?.text ?? text, LEAVE_OUT_WORDS, request);
        [this.leftOut, this.rewritten] = [leftOut, { text: document.getText() }];
      } finally {
        const note = `${counted(this.leftOut.size, 'word')} of “${listing.answer.term}” left out. Tick one to bring it back.`;
        super.show(listing, this.leftOut.size > 0 ? note : undefined);
      }
    })));
  }

  protected stays(document: TextDocument, { position }: CursorParams): boolean {
    if (document !== this.listing?.document || document.getText() !== this.rewritten?.text) return false;
    return (this.rewritten.cursor ??= JSON.stringify(position)) === JSON.stringify(position);
  }

  protected override show(listing: Listing<WildcardWords> | undefined, message?: string): void {
    [this.leftOut, this.rewritten] = [new Set(), undefined];
    this.view.description = listing?.answer.term;
    super.show(listing, message);
  }
}
