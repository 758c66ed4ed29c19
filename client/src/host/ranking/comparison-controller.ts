import { basename, posix } from 'node:path';
import { Disposable, Uri, window } from 'vscode';
import { SET_MARK } from '../../../../server/src/protocol/marks';
import type { FromComparison, Shown, ToComparison, Want } from '../../messages/comparison';
import { LatestTask } from '../../latest-task';
import type { QueryLine } from '../../results-feed';
import { messageOf } from '../../wording';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import type { ViewPanel } from '../view-panel';
import { writeRank } from '../write-rank';
import { fetchAnswer } from './fetch-answer';

export type ComparisonPanel = ViewPanel<ToComparison, FromComparison>;

const NO_QUERY = 'Open a .bq file, and the line under the cursor is compared here.';
/** Long enough to skip the lines that a held arrow key passes, and most of a word being typed. */
const PAUSE_MS = 200;

/** Keeps Compare Ranking Models in step with the cursor, the index and the marks, and does what it asks. */
export class ComparisonController implements Disposable {
  /** What the view was last sent, and the line that it is of. */
  shown?: Shown;
  private shownLine?: QueryLine;
  private want?: Want;
  /** The file and text that were last asked about. */
  private asked?: string;
  /** By the query's URI, the path of its file of judgments. */
  private readonly judgments = new Map<string, string>();
  private readonly task = new LatestTask((signal) => this.load(signal));
  private readonly subscriptions: Disposable;

  constructor(
    private readonly host: Host,
    private readonly panel: ComparisonPanel,
  ) {
    this.subscriptions = Disposable.from(
      host.cursor.onDidChange(() => this.followCursor()),
      host.server.onDidChange(() => this.refresh()),
      host.server.onDidChangeMarks(() => this.refresh()),
      panel.onDidChangeVisibility(() => this.restart(0)),
      panel.onDidReceive((message) => reportingFailure(() => this.handle(message))),
    );
  }

  async handle(message: FromComparison): Promise<void> {
    const { server, opener } = this.host;
    const at = this.shownLine;
    if (message.type === 'want') return this.changeWant(message.want);
    if (message.type === 'ready' || !at) return;
    if (message.type === 'open') await opener.open({ uri: at.uri, id: message.id }, true);
    else if (message.type === 'mark') await server.request(SET_MARK, { ...at, ids: [message.id], mark: message.mark });
    else if (message.type === 'writeRank') await writeRank(server, { ...at, rank: message.rank });
    else if (message.source === 'file') await this.chooseJudgments(at.uri);
    else this.judgeBy(at.uri, undefined);
  }

  /** Without a path, the query's marks judge. */
  judgeBy(uri: string, path: string | undefined): void {
    if (path === undefined) this.judgments.delete(uri);
    else this.judgments.set(uri, path);
    this.restart(0);
  }

  private async chooseJudgments(uri: string): Promise<void> {
    const query = Uri.parse(uri);
    const defaultUri = query.scheme === 'file' ? Uri.joinPath(query, '..') : undefined;
    const [file] = (await window.showOpenDialog({ title: 'Choose a file of TREC judgments', openLabel: 'Judge by This', defaultUri }))
      ?? [];
    if (file) this.judgeBy(uri, file.fsPath);
  }

  private changeWant(want: Want): void {
    const isSliding = want.tab === this.want?.tab && want.tab !== 'measures';
    this.want = want;
    if (isSliding) this.refresh();
    else this.restart(0);
  }

  /** Measuring a whole file is slow, and does not depend on the cursor. */
  private followCursor(): void {
    const isWholeFile = this.want?.tab === 'measures' && this.want.isWholeFile;
    if (!isWholeFile || this.asked !== this.textAtCursor()) this.restart(PAUSE_MS);
  }

  private textAtCursor(): string | undefined {
    const document = this.host.cursor.current?.document;
    return document && `${document.uri.toString()} ${document.version}`;
  }

  private refresh(): void {
    if (this.panel.isShowing) this.task.refresh();
  }

  private restart(delay: number): void {
    this.asked = this.textAtCursor();
    if (this.panel.isShowing) this.task.restart(delay);
    else this.task.stop();
  }

  private async load(signal: AbortSignal): Promise<void> {
    const { want, host: { server, cursor: { current } } } = this;
    if (!want) return;
    if (!current) return this.show({ tab: want.tab, failure: NO_QUERY }, undefined);
    const at = { uri: current.document.uri.toString(), line: current.line };
    const qrels = this.judgments.get(at.uri);
    this.panel.post({ type: 'working' });
    const outcome = await fetchAnswer(server, want, at, qrels, signal).then(
      (answer) => ({ answer }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    const names = { file: posix.basename(current.document.uri.path), judgments: qrels && basename(qrels) };
    if (!signal.aborted) this.show({ tab: want.tab, ...names, ...outcome } as Shown, at);
  }

  private show(shown: Shown, at: QueryLine | undefined): void {
    [this.shown, this.shownLine] = [shown, at];
    this.panel.post({ type: 'shown', shown });
  }

  dispose(): void {
    this.task.stop();
    this.subscriptions.dispose();
  }
}
