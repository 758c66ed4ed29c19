import { type TextDocument } from 'vscode';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { recordRun, showSinceRun } from './runs';
import { SamplePanel } from './sample';
import { SearchRecordPanel } from './search-record';
import { listOrSearch } from './term-lists';
import { TermReportPanel } from './term-report';

export function registerReporting(host: Host): { termReport: TermReportPanel; searchRecord: SearchRecordPanel; sample: SamplePanel } {
  const [termReport, searchRecord] = [new TermReportPanel(host), new SearchRecordPanel(host)];
  const sample = new SamplePanel(host);
  const onSearch = (name: string, action: (document: TextDocument) => unknown): void =>
    addCommand(host, name, () => {
      if (!host.cursor.current) throw new Error('Open a .bq file, then try again.');
      return action(host.cursor.current.document);
    });
  const onTerms = (name: string, action: (document: TextDocument, line?: 'any') => unknown): void =>
    addCommand(host, name, async (clicked?: unknown, line?: unknown) => {
      const document = await listOrSearch(host, clicked);
      if (document) await action(document, line === 'any' ? line : undefined);
    });

  host.context.subscriptions.push(termReport, searchRecord, sample);
  onTerms('bquery.estimateRecall', (document, line) => sample.show(document, line));
  onTerms('bquery.termReport', (document) => termReport.show(document));
  onSearch('bquery.searchRecord', (document) => searchRecord.show(document));
  onSearch('bquery.recordRun', (document) => recordRun(host, document).then(() => searchRecord.refresh(0)));
  onSearch('bquery.showSinceRun', (document) => showSinceRun(host, document));
  return { termReport, searchRecord, sample };
}
