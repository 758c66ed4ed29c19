import { commands, type TextDocument } from 'vscode';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import { recordRun, showSinceRun } from './runs';
import { SamplePanel } from './sample';
import { SearchRecordPanel } from './search-record';
import { listOrSearch } from './term-lists';
import { TermReportPanel } from './term-report';

export function registerReporting(host: Host): { termReport: TermReportPanel; searchRecord: SearchRecordPanel; sample: SamplePanel } {
  const [termReport, searchRecord] = [new TermReportPanel(host), new SearchRecordPanel(host)];
  const sample = new SamplePanel(host);
  const onSearch = (action: (document: TextDocument) => Promise<void> | void) => (): Promise<void> =>
    reportingFailure(async () => {
      if (!host.cursor.current) throw new Error('Open a .bq file, then try again.');
      await action(host.cursor.current.document);
    });
  const onTerms = (action: (document: TextDocument, line?: 'any') => Promise<void> | void) => (clicked?: unknown, line?: unknown) =>
    reportingFailure(async () => {
      const document = await listOrSearch(host, clicked);
      if (document) await action(document, line === 'any' ? line : undefined);
    });
  host.context.subscriptions.push(
    termReport,
    searchRecord,
    sample,
    commands.registerCommand('bquery.estimateRecall', onTerms((document, line) => sample.show(document, line))),
    commands.registerCommand('bquery.termReport', onTerms((document) => termReport.show(document))),
    commands.registerCommand(
      'bquery.searchRecord',
      onSearch((document) => searchRecord.show(document)),
    ),
    commands.registerCommand(
      'bquery.recordRun',
      onSearch((document) => recordRun(host, document).then(() => searchRecord.refresh(0))),
    ),
    commands.registerCommand(
      'bquery.showSinceRun',
      onSearch((document) => showSinceRun(host, document)),
    ),
  );
  return { termReport, searchRecord, sample };
}
