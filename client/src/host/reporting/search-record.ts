import { Position, SnippetString, type TextDocument, window } from 'vscode';
import {
  RECORD_FORMATS,
  type RecordParams,
  type RecordView,
  SAVE_SEARCH_RECORD,
  SEARCH_RECORD,
} from '../../../../server/src/protocol/reporting';
import { TRANSLATION_TARGETS, type TranslationTarget } from '../../../../server/src/protocol/translation';
import type { FromReportView, ReportState } from '../../messages/report';
import type { Host } from '../host';
import { beside } from '../saving';
import { LiveReport } from './live-report';
import { recordRun } from './runs';
import { saveReport } from './save-report';

export class SearchRecordPanel extends LiveReport {
  constructor(host: Host) {
    super(host, { type: 'bquery.searchRecord', title: 'Search Record' });
  }

  protected async fetch(document: TextDocument, signal: AbortSignal): Promise<ReportState> {
    return { kind: 'record', ...(await this.host.server.request<RecordView>(SEARCH_RECORD, this.paramsFor(document), signal)) };
  }

  protected async act(message: FromReportView, document: TextDocument): Promise<void> {
    if (message.type === 'supply') await this.supply(document, message.item);
    else if (message.type === 'chooseTranslations') await this.chooseTranslations(document);
    else if (message.type === 'recordRun') {
      await recordRun(this.host, document);
      this.refresh(0);
    } else if (message.type === 'save') {
      await saveReport('Save Search Record', RECORD_FORMATS, beside(document.uri, '-record'), (file, signal) =>
        this.host.server.request(SAVE_SEARCH_RECORD, { ...this.paramsFor(document), ...file }, signal),
      );
    }
  }

  /** Starts the item's directive in the search, with the cursor after it. The view may lag the text, so the place is asked for again. */
  private async supply(document: TextDocument, item: number): Promise<void> {
    const { missing } = await this.host.server.request<RecordView>(SEARCH_RECORD, { uri: document.uri.toString() });
    const wanted = missing.find((each) => each.item === item);
    if (!wanted) return;
    await this.host.cursor.moveTo(document.uri);
    const place = document.validatePosition(new Position(wanted.row, 0));
    const snippet = new SnippetString(place.line < wanted.row ? '\n' : '')
      .appendText(wanted.directive)
      .appendTabstop(0)
      .appendText('\n');
    await window.activeTextEditor?.insertSnippet(snippet, place, {
      undoStopBefore: true,
      undoStopAfter: true,
      keepWhitespace: true,
    });
  }

  private async chooseTranslations(document: TextDocument): Promise<void> {
    const targets = await this.host.server.request<TranslationTarget[]>(TRANSLATION_TARGETS, {});
    const { to = [] } = this.paramsFor(document);
    const items = targets
      .filter(({ isDialect }) => isDialect)
      .map(({ name, title }) => ({ label: title, name, picked: to.includes(name) }));
    const chosen = await window.showQuickPick(items, { title: 'Translations in the Search Record', canPickMany: true });
    if (!chosen) return;
    await this.host.context.workspaceState.update(
      keyFor(document),
      chosen.map(({ name }) => name),
    );
    this.refresh(0);
  }

  private paramsFor(document: TextDocument): RecordParams {
    return { uri: document.uri.toString(), to: this.host.context.workspaceState.get(keyFor(document)) };
  }
}

const keyFor = ({ uri }: TextDocument): string => `translations of ${uri.toString()}`;
