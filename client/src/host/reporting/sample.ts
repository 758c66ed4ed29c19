import { basename } from 'node:path';
import { Disposable, type TextDocument, ViewColumn, window, workspace } from 'vscode';
import {
  DRAW_SAMPLE,
  MARK_SAMPLE,
  RECALL,
  SAMPLE_DOCUMENT,
  type SampleDocument,
  type SampleMark,
  type SampleState,
} from '../../../../server/src/protocol/recall';
import type { FromSampleView, SampleView } from '../../messages/sample';
import type { Host } from '../host';
import { columnBeside, ViewPanel } from '../view-panel';
import { isList, paramsOf } from './term-lists';

const NO_SEARCH = 'Open a .bq file or a list of terms, then use Estimate Recall.';

/** The view in which a sample is drawn and marked. */
export class SamplePanel implements Disposable {
  shown: SampleView = { kind: 'notice', message: NO_SEARCH };
  private readonly view: ViewPanel<SampleView, FromSampleView>;
  private readonly subscriptions: Disposable;
  private search?: TextDocument;
  /** What a first sample is of. */
  private line?: 'any';
  private estimate?: SampleState['estimate'];
  private documents: SampleMark[] = [];
  private place = 0;
  private queue = Promise.resolve();

  constructor(private readonly host: Host) {
    this.view = new ViewPanel(host.context.extensionUri, { type: 'bquery.sample', title: 'Recall', bundle: 'view-sample' });
    const refresh = (): void => {
      if (this.view.isShowing && this.shown.kind === 'estimate') void this.receive({ type: 'estimate' });
    };
    this.subscriptions = Disposable.from(
      this.view,
      this.view.onDidReceive((message) => this.receive(message)),
      this.view.onDidChangeVisibility(refresh),
      workspace.onDidSaveTextDocument(refresh),
    );
  }

  show(search: TextDocument, line?: 'any'): Promise<void> {
    // Beside a term report there would be no room to read.
    this.view.showIn(window.activeTextEditor ? columnBeside(window.activeTextEditor.viewColumn) : ViewColumn.Active, { takeFocus: true });
    return this.inTurn(() => {
      [this.search, this.line] = [search, isList(search) ? 'any' : line];
      return this.estimated();
    });
  }

  receive(message: FromSampleView): Promise<void> {
    return this.inTurn(async () => (this.search ? this.answer(message) : this.shown));
  }

  /** Keys can come faster than marks are stored. */
  private inTurn(step: () => Promise<SampleView>): Promise<void> {
    return (this.queue = this.queue.then(async () => {
      this.shown = await step().catch((error: Error) => ({ kind: 'estimate', name: this.name, line: this.line, problem: error.message }));
      this.view.post(this.shown);
    }));
  }

  private async answer(message: FromSampleView): Promise<SampleView> {
    switch (message.type) {
      case 'ready':
        return this.shown;
      case 'estimate':
        return this.estimated();
      case 'draw':
        await this.request(DRAW_SAMPLE, message.draw);
        return this.estimated();
      case 'resume': {
        const estimated = await this.estimated();
        return this.estimate?.stale ? estimated : this.marking(Math.max(0, this.unmarkedFrom(0)));
      }
      case 'move':
        return this.marking(this.place + message.by);
      case 'turn':
        return this.marking(this.place, message.part);
      case 'mark': {
        const { id, relevant } = message.mark;
        // A second press before the next document is on screen marks nothing unseen.
        if (this.shown.kind !== 'marking' || this.shown.mark.id !== id) return this.shown;
        await this.request(MARK_SAMPLE, message.mark);
        this.documents[this.place] = message.mark;
        return this.marking(relevant === null ? this.place : this.unmarkedFrom(this.place));
      }
    }
  }

  private unmarkedFrom(start: number): number {
    const next = this.documents.findIndex(({ relevant }, at) => at >= start && relevant === null);
    return next < 0 && start > 0 ? this.unmarkedFrom(0) : next;
  }

  /** Past either end is the estimate. */
  private async marking(place: number, part = 0): Promise<SampleView> {
    const mark = this.documents[place];
    if (!mark) return this.estimated();
    const document = await this.request<SampleDocument>(SAMPLE_DOCUMENT, { id: mark.id, part });
    this.place = place;
    const marked = this.documents.filter(({ relevant }) => relevant !== null).length;
    return { kind: 'marking', mark, document, place, marked, total: this.documents.length };
  }

  private async estimated(): Promise<SampleView> {
    const state = await this.request<SampleState | null>(RECALL, {});
    [this.documents, this.estimate] = [state?.documents ?? [], state?.estimate];
    return { kind: 'estimate', name: this.name, line: this.line, estimate: this.estimate };
  }

  private get name(): string {
    return basename(this.search!.fileName);
  }

  private async request<Answer>(method: string, params: object): Promise<Answer> {
    if (this.search!.isClosed) this.search = await workspace.openTextDocument(this.search!.uri);
    return this.host.server.request<Answer>(method, { ...params, ...paramsOf(this.search!) });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
