import { posix } from 'node:path';
import { commands, Disposable, Uri, window, workspace } from 'vscode';
import { SET_MARK } from '../../../../server/src/protocol/marks';
import type { ListOptions } from '../../../../server/src/protocol/messages';
import { ResultsFeed, type Answer } from '../../results-feed';
import type { FromView, ToView, ViewCommand } from '../../messages/results';
import { COMMANDS, SETTINGS } from '../names';
import type { QueryCursor } from '../query-cursor';
import { reportingFailure } from '../report-failure';
import type { ResultsPanel } from './results-panel';
import { RESULT_COMMANDS, RESULTS_SHOWING } from './names';
import { ViewQuestions } from './view-questions';
import type { SearchServer } from '../search-server';
import type { SourceOpener } from '../source-opener';
import { writeRank } from '../write-rank';

const NO_QUERY = 'Open a .bq file, and the results of the line under the cursor appear here.';

const VIEW_COMMANDS: Record<ViewCommand, string> = {
  export: RESULT_COMMANDS.export,
  pickDocument: RESULT_COMMANDS.why,
  compareModels: 'bquery.compareModels',
  newSearch: 'bquery.newSearch',
  listSkippedFiles: COMMANDS.showCorpus,
  reviewDuplicates: 'bquery.reviewDuplicates',
};

/** Keeps the results view in step with the cursor and the index, and does what the view asks. */
export class ResultsController implements Disposable {
  private answer?: Answer;
  private hasSeenQuery = false;
  /** For a view that is still opening. */
  private waiting?: ToView;
  private readonly feed: ResultsFeed;
  private readonly questions: ViewQuestions;
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: SearchServer,
    private readonly cursor: QueryCursor,
    private readonly panel: ResultsPanel,
    private readonly opener: SourceOpener,
  ) {
    this.feed = new ResultsFeed({
      fetch: (params, signal) => server.results(params, signal),
      searching: () => panel.post({ type: 'searching' }),
      answered: (answer) => this.show(answer),
    });
    this.questions = new ViewQuestions(server, (message) => panel.post(message));
    this.subscriptions = Disposable.from(
      cursor.onDidChange(() => this.followCursor()),
      panel.onDidChangeVisibility(() => this.followCursor()),
      panel.onDidReceive((message) => reportingFailure(() => this.handle(message))),
      server.onDidChange(() => this.feed.refresh()),
      server.onDidChangeMarks(() => this.feed.refresh()),
    );
    this.followCursor();
  }

  /** What the view was last sent. */
  get shown(): Answer | undefined {
    return this.answer;
  }

  /** The order, filter and ranking that the user can see for a file. */
  optionsFor(uri: string): ListOptions {
    return this.panel.isShowing && this.answer?.uri === uri ? this.answer.choice.options : {};
  }

  /** Shows the view, and gives it a message once it has results. */
  tell(message: ToView, { takeFocus }: { takeFocus: boolean }): void {
    const { isShowing } = this.panel;
    if (takeFocus || !isShowing) this.panel.show({ takeFocus });
    if (isShowing) this.panel.post(message);
    else this.waiting = message;
  }

  async handle(message: FromView): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.feed.list({ options: {}, revision: 0 });
        return this.followCursor();
      case 'turnPage':
        return this.feed.turnPage(message.offset);
      case 'list':
        return this.feed.list(message.choice);
      case 'run':
        return commands.executeCommand(VIEW_COMMANDS[message.command]);
      default:
        return this.answer && this.handleOnLine(message, this.answer);
    }
  }

  private async handleOnLine(message: FromView, { uri, line }: Answer): Promise<void> {
    switch (message.type) {
      case 'ask':
        return this.questions.ask(message, { uri, line });
      case 'open':
        return this.opener.open({ uri, id: message.id, place: message.place }, message.keepFocus);
      case 'mark':
        await this.server.request(SET_MARK, { uri, line, ids: [message.id], mark: message.mark });
        return;
      case 'writeRank':
        await writeRank(this.server, { uri, line, rank: message.rank });
        return this.panel.post({ type: 'rankWritten' });
      case 'focusQuery':
        return this.cursor.moveTo(Uri.parse(uri));
      default:
    }
  }

  private followCursor(): void {
    const position = this.cursor.current;
    void commands.executeCommand('setContext', RESULTS_SHOWING, this.panel.isShowing);
    if (position) this.openBesideFirstQuery();
    if (position && this.panel.isShowing) return this.feed.follow({ uri: position.document.uri.toString(), line: position.line });
    this.feed.stop();
    if (position) return;
    this.answer = undefined;
    this.panel.post({ type: 'results', results: { kind: 'none', message: NO_QUERY }, choice: { options: {}, revision: 0 } });
  }

  /** Once only, so that a view the user has closed stays closed. */
  private openBesideFirstQuery(): void {
    if (this.hasSeenQuery || window.activeTextEditor?.document !== this.cursor.current?.document) return;
    this.hasSeenQuery = true;
    const isWanted = workspace.getConfiguration().get<boolean>(SETTINGS.openResultsAutomatically);
    if (isWanted && !this.panel.hasTab) this.panel.show({ takeFocus: false });
  }

  private show(answer: Answer): void {
    this.answer = answer;
    const { uri, results, choice } = answer;
    this.panel.post({ type: 'results', results, choice, file: { uri, name: posix.basename(Uri.parse(uri).path) } });
    if (this.waiting) this.panel.post(this.waiting);
    this.waiting = undefined;
  }

  dispose(): void {
    this.feed.stop();
    this.subscriptions.dispose();
  }
}
