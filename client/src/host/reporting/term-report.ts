import { commands, Range, type TextDocument, ViewColumn, window, workspace } from 'vscode';
import { SAVE_TERM_REPORT, TERM_REPORT, TERM_REPORT_FORMATS, TERMS_AS_QUERY } from '../../../../server/src/protocol/reporting';
import type { TermChoices, TermReportParams, TermReportView } from '../../../../server/src/protocol/reporting';
import type { FromReportView, ReportState } from '../../messages/report';
import type { Host } from '../host';
import { COMMANDS } from '../names';
import { beside } from '../saving';
import { LiveReport } from './live-report';
import { saveReport } from './save-report';
import { isList, paramsOf } from './term-lists';

export class TermReportPanel extends LiveReport {
  private choices: TermChoices = {};

  constructor(host: Host) {
    super(host, { type: 'bquery.termReport', title: 'Search-Term Report' });
  }

  override show(document: TextDocument): void {
    this.choices = {};
    super.show(document);
  }

  protected async fetch(document: TextDocument, signal: AbortSignal): Promise<ReportState> {
    const view = await this.host.server.request<TermReportView>(TERM_REPORT, this.paramsFor(document), signal);
    return { kind: 'terms', isList: isList(document), withoutDuplicates: this.choices.withoutDuplicates, ...view };
  }

  protected async act(message: FromReportView, document: TextDocument): Promise<void> {
    if (message.type === 'showTerm') await this.showTerm(document, message.row);
    else if (message.type === 'saveAsSearch') await this.saveAsSearch(document);
    else if (message.type === 'estimateRecall') await commands.executeCommand('bquery.estimateRecall', document.uri, 'any');
    else if (message.type === 'choose') {
      Object.assign(this.choices, message.choices);
      this.refresh(0);
    } else if (message.type === 'save') {
      await saveReport('Save Search-Term Report', TERM_REPORT_FORMATS, beside(document.uri, '-report'), (file, signal) =>
        this.host.server.request(SAVE_TERM_REPORT, { ...this.paramsFor(document), ...file }, signal),
      );
    }
  }

  private async showTerm(document: TextDocument, row: number): Promise<void> {
    if (!isList(document)) return commands.executeCommand(COMMANDS.showResults, document.uri.toString(), row);
    const viewColumn = window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn ?? ViewColumn.One;
    await window.showTextDocument(document, { viewColumn, selection: new Range(row, 0, row, 0) });
  }

  private async saveAsSearch(list: TextDocument): Promise<void> {
    const target = await window.showSaveDialog({
      title: 'Save as a Search',
      defaultUri: beside(list.uri, '.bq'),
      filters: { Search: ['bq'] },
    });
    if (!target) return;
    if (!/\.bq$/i.test(target.path)) throw new Error('The name of a search ends in .bq.');
    await workspace.fs.writeFile(target, Buffer.from(await this.host.server.request<string>(TERMS_AS_QUERY, this.paramsFor(list))));
    this.show((await window.showTextDocument(target, { viewColumn: ViewColumn.One, preview: false })).document);
  }

  private paramsFor(document: TextDocument): TermReportParams {
    return { ...paramsOf(document), ...this.choices };
  }
}
