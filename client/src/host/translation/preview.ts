import { posix } from 'node:path';
import { Disposable, env, type TextDocument, window } from 'vscode';
import {
  TRANSLATE, type Translated, type TranslateOptions, TRANSLATION_TARGETS, type TranslationTarget,
} from '../../../../server/src/protocol/translation';
import { LatestTask } from '../../latest-task';
import type { FromTranslationView, TranslationState } from '../../messages/translation';
import { messageOf } from '../../wording';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import { columnBeside, ViewPanel } from '../view-panel';
import { pickTarget, saveBeside } from './choices';

const PAUSE_MS = 300;
const LAST_OPTIONS = 'translation';
const NO_FILE: Translated = { refusal: 'Open a .bq file and run Translate Search.' };

/** One file beside its translation, which follows the typing. */
export class TranslationPreview implements Disposable {
  shown?: TranslationState;
  private document?: TextDocument;
  private options: TranslateOptions;
  private readonly task = new LatestTask((signal) => this.load(signal));
  private readonly panel: ViewPanel<TranslationState, FromTranslationView>;
  private readonly subscriptions: Disposable;

  constructor(private readonly host: Host) {
    this.options = host.context.workspaceState.get(LAST_OPTIONS, { to: 'terms' });
    this.panel = new ViewPanel(host.context.extensionUri, { type: 'bquery.translation', title: 'Translation', bundle: 'view-translation' });
    this.subscriptions = Disposable.from(
      this.panel,
      this.panel.onDidReceive((message) => reportingFailure(() => this.handle(message))),
      ...[this.panel.onDidChangeVisibility, host.cursor.onDidChange, host.server.onDidChange].map((event) =>
        event(() => this.refresh(PAUSE_MS))),
    );
  }

  async show(named?: string): Promise<void> {
    const document = this.host.cursor.current?.document;
    if (!document) throw new Error('Open the .bq file to translate, then try again.');
    const to = named ?? (await pickTarget(await this.targets(), 'Translate Search', 'Choose the database to write it for'));
    if (to === undefined) return;
    this.document = document;
    this.panel.showIn(columnBeside(this.host.cursor.current?.column), { takeFocus: true });
    await this.handle({ type: 'choose', options: { ...this.options, to } });
  }

  async handle(message: FromTranslationView): Promise<void> {
    const { host, document } = this;
    if (message.type === 'ready') this.refresh(0);
    else if (message.type === 'choose') {
      this.options = message.options;
      this.refresh(0);
      await host.context.workspaceState.update(LAST_OPTIONS, message.options);
    } else if (!document) return;
    else if (message.type === 'reveal') await host.cursor.moveTo(document.uri, message.row);
    else if (message.type === 'open') await host.opener.open({ uri: document.uri.toString(), id: message.id }, false);
    else await this.handOver(message, document);
  }

  /** What is copied or saved is of the file as it stands, even if the view has not caught up. */
  private async handOver(message: FromTranslationView, { uri }: TextDocument): Promise<void> {
    const translated = await this.translate();
    if ('refusal' in translated) throw new Error('The search cannot be translated as it stands.');
    const { text, file, lines } = translated;
    if (message.type === 'copy') {
      await env.clipboard.writeText(message.line === undefined ? text : lines[message.line].text);
      window.setStatusBarMessage('Copied', 3000);
      return;
    }
    const { to } = this.options;
    const saved = await saveBeside(uri, `-${to}.${file ? 'bq' : to === 'solr' ? 'txt' : 'json'}`, file ?? `${text}\n`, 'Save Translation');
    if (saved) await window.showTextDocument(saved, { viewColumn: this.host.cursor.current?.column, preview: false });
  }

  private targets(): Promise<TranslationTarget[]> {
    return this.host.server.request(TRANSLATION_TARGETS, {});
  }

  private async translate(signal?: AbortSignal): Promise<Translated> {
    // After a reload, or when its file is closed, the view takes the search at the cursor.
    if (!this.document || this.document.isClosed) this.document = this.host.cursor.current?.document;
    return this.document ? this.host.server.request(TRANSLATE, { uri: this.document.uri.toString(), ...this.options }, signal) : NO_FILE;
  }

  private refresh(delay: number): void {
    if (this.panel.isShowing) this.task.restart(delay);
    else this.task.stop();
  }

  private async load(signal: AbortSignal): Promise<void> {
    const failed = (error: unknown): Translated => ({ refusal: `The search could not be translated: ${messageOf(error)}` });
    const [translated, targets] = await Promise.all([
      this.translate(signal).catch(failed), this.shown?.targets[0] ? this.shown.targets : this.targets().catch(() => []),
    ]);
    if (signal.aborted) return;
    this.shown = { ...this.options, name: posix.basename(this.document?.uri.path ?? ''), targets, translated };
    this.panel.post(this.shown);
  }

  dispose(): void {
    this.task.stop();
    this.subscriptions.dispose();
  }
}
