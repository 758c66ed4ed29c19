import type { RecordView, TermChoices, TermReportView } from '../../../server/src/protocol/reporting';

export type TermsState = { kind: 'terms'; isList: boolean; withoutDuplicates?: boolean } & TermReportView;
export type RecordState = { kind: 'record' } & RecordView;
export type ReportState = TermsState | RecordState | { kind: 'none'; message: string };

export type FromReportView =
  | { type: 'ready' | 'retry' | 'save' | 'saveAsSearch' | 'estimateRecall' | 'recordRun' | 'chooseTranslations' }
  | { type: 'choose'; choices: TermChoices }
  | { type: 'showTerm'; row: number }
  | { type: 'supply'; item: number };
