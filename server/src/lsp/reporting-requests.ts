import { URI } from 'vscode-uri';
import type { CorpusParams } from '../protocol/messages';
import {
  DRAW_SAMPLE,
  type DrawParams,
  MARK_SAMPLE,
  type MarkSampleParams,
  RECALL,
  SAMPLE_DOCUMENT,
  type SampleDocumentParams,
} from '../protocol/recall';
import {
  RECORD_RUN,
  RUNS,
  SAVE_SEARCH_RECORD,
  SAVE_TERM_REPORT,
  SEARCH_RECORD,
  SINCE_RUN,
  TERM_REPORT,
  TERMS_AS_QUERY,
} from '../protocol/reporting';
import type {
  RecordParams,
  RecordRunParams,
  RecordView,
  SaveParams,
  SinceRunParams,
  TermReportParams,
  TermReportView,
} from '../protocol/reporting';
import { NO_CORPUS } from '../service/open-file';
import { recallOf } from '../service/recall/recall';
import { drawSample, markSample, partToMark } from '../service/recall/sample';
import { recordAs, saveReport, termReportAs } from '../service/reporting/files';
import { recordPaper } from '../service/reporting/record/paper';
import { searchRecord } from '../service/reporting/record/record';
import { listRuns, recordRun, sinceRun } from '../service/reporting/runs/runs';
import { type Subject, subjectOf } from '../service/reporting/subject';
import { asQueryFile, readTermList } from '../service/reporting/term-list';
import { methodOf } from '../service/reporting/term-paper';
import { breakdownsOf, termReport } from '../service/reporting/term-report';
import { type Context, serve } from './context';

export function serveReporting(context: Context): void {
  const { service, folders } = context;

  /** What is written down waits for the index to be checked against the files. What is only shown is asked for again if that changes. */
  const serveOn = <Params extends TermReportParams>(
    method: string,
    isKept: boolean,
    feature: (subject: Subject, params: Params) => Promise<unknown>,
  ): void =>
    serve(context, method, async (params: Params, signal) => {
      const { uri, list } = params;
      const { scheme, fsPath } = URI.parse(uri);
      const path = scheme === 'file' ? fsPath : undefined;
      const root = list === undefined ? service.rootOf(uri) : (folders.rootOf(path) ?? folders.rootOf(undefined));
      if (root === undefined) throw new Error(NO_CORPUS);
      const corpus = service.corpusAt(root);
      await (isKept ? corpus.update() : corpus.reopened);
      const strategy =
        list === undefined
          ? await service.latest(uri, async (view) => view.strategy)
          : readTermList({ text: list, path }, corpus.fields);
      return (await feature(await subjectOf({ strategy, corpus, signal }), params)) ?? null;
    });

  serveOn(TERM_REPORT, false, async (subject, choices): Promise<TermReportView> => {
    const report = await termReport(subject, choices);
    return { report, breakdowns: breakdownsOf(subject.strategy), method: methodOf(report) };
  });
  serveOn(SAVE_TERM_REPORT, true, async (subject, { format, path, ...choices }: TermReportParams & SaveParams) =>
    saveReport(await termReportAs(await termReport(subject, choices), format), path, subject),
  );
  serveOn(TERMS_AS_QUERY, false, async ({ strategy, corpus }) => asQueryFile(strategy, corpus.folder));

  serveOn(RECORD_RUN, true, (subject, { note }: RecordRunParams) => recordRun(subject, note));
  serveOn(SINCE_RUN, true, (subject, { since }: SinceRunParams) => sinceRun(subject, since));
  serve(context, RUNS, async ({ uri }: CorpusParams) => listRuns(service.view(uri).strategy));

  serveOn(DRAW_SAMPLE, true, (subject, draw: DrawParams) => drawSample(subject, draw));
  serveOn(RECALL, true, recallOf);
  serveOn(SAMPLE_DOCUMENT, false, (subject, { id, part }: SampleDocumentParams) => partToMark(subject, id, part));
  serveOn(MARK_SAMPLE, false, ({ strategy }, mark: MarkSampleParams) => markSample(strategy, [mark]));

  serveOn(SEARCH_RECORD, false, async (subject, { to }: RecordParams): Promise<RecordView> => {
    const record = await searchRecord(subject, to);
    return { paper: recordPaper(record), missing: record.missing };
  });
  serveOn(SAVE_SEARCH_RECORD, true, async (subject, { to, format, path }: RecordParams & SaveParams) =>
    saveReport(await recordAs(await searchRecord(subject, to), format), path, subject),
  );
}
