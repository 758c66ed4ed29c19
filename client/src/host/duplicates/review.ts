import { Disposable } from 'vscode';
import { COPY_FIELDS, type CopyFields, DUPLICATES, type Duplicates } from '../../../../server/src/protocol/duplicates';
import type { FromDuplicatesView, ToDuplicatesView } from '../../messages/duplicates';
import { messageOf } from '../../wording';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import { columnBeside, ViewPanel } from '../view-panel';

const NO_SEARCH = 'Open a .bq file, then use Review Duplicates.';

/** The view in which copies are compared side by side. */
export class DuplicatesPanel implements Disposable {
  readonly view: ViewPanel<ToDuplicatesView, FromDuplicatesView>;
  private readonly subscriptions: Disposable;
  /** The search that stands for the corpus. */
  private uri?: string;

  constructor(private readonly host: Host) {
    this.view = new ViewPanel(host.context.extensionUri, { type: 'bquery.duplicates', title: 'Duplicates', bundle: 'view-duplicates' });
    this.subscriptions = Disposable.from(
      this.view,
      this.view.onDidReceive((message) => reportingFailure(() => this.receive(message))),
    );
  }

  async show(): Promise<void> {
    const { current } = this.host.cursor;
    if (!current) throw new Error(NO_SEARCH);
    // The server knows a corpus by an open file, which a preview tab would not keep open.
    await this.host.opener.keepQueryOpen();
    this.uri = current.document.uri.toString();
    this.view.showIn(columnBeside(current.column), { takeFocus: true });
    if (this.view.isShowing) await this.receive({ type: 'refresh' });
  }

  async receive(message: FromDuplicatesView): Promise<void> {
    const { view, host } = this;
    const uri = (this.uri ??= host.cursor.current?.document.uri.toString());
    if (!uri) return view.post({ type: 'notice', message: NO_SEARCH });
    switch (message.type) {
      case 'ready':
      case 'refresh':
        view.post({ type: 'notice', message: 'Finding duplicates…' });
        return host.server.request<Duplicates>(DUPLICATES, { uri }).then(
          (found) => view.post({ type: 'found', found }),
          (error: unknown) => view.post({ type: 'notice', message: messageOf(error) }),
        );
      case 'fields':
        return view.post({ ...message, fields: await host.server.request<CopyFields>(COPY_FIELDS, { uri, ids: message.ids }) });
      case 'decide':
        return host.server.request<Duplicates>(DUPLICATES, { ...message.decision, uri }).then(
          ({ documents, distinct, removedInRecord }) => view.post({ type: 'decided', totals: { documents, distinct, removedInRecord } }),
          (error: unknown) => view.post({ type: 'decided', problem: messageOf(error) }),
        );
      case 'open':
        return host.opener.open({ uri, id: message.id }, true);
    }
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
