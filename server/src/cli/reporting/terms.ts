import { cellText } from '../../protocol/paper';
import { TERM_REPORT_FORMATS, type TermChoices, type TermFigures, type TermReport } from '../../protocol/reporting';
import { ALL_TERMS, FIGURES, groupName } from '../../protocol/term-figures';
import { diagnostics } from '../../service/diagnostics';
import { termReportAs } from '../../service/reporting/files';
import { asTermList, isTermList } from '../../service/reporting/term-list';
import { termReport } from '../../service/reporting/term-report';
import { EXIT, type ExitCode } from '../options';
import { describeCaveat, exitCodeFor, inFile } from '../report';
import { harmless, headedTable, paint, print, printJson } from '../terminal';
import { withQuery } from '../with-service';
import { chosenFormat, deliver, type OutputOptions, subjectIn } from './output';

export type TermsOptions = OutputOptions & TermChoices;

export async function terms(file: string | undefined, options: TermsOptions): Promise<ExitCode> {
  const [format, isList] = [chosenFormat(options, TERM_REPORT_FORMATS), isTermList(file)];
  const { report, found, name } = await withQuery(file, options, async (service, id) => {
    if (isList) service.setFile(id, asTermList(service.view(id).strategy.source));
    const subject = await subjectIn(service, id);
    const made = await termReport(subject, options);
    if (format) await deliver(await termReportAs(made, format), options, subject);
    return { report: made, found: diagnostics(subject.strategy) };
  });
  const placed = inFile(name, found);
  const uncounted = report.lines.filter(({ error }) => error !== undefined);
  if (options.json) printJson({ ...report, diagnostics: placed });
  else if (format)
    print(
      [...uncounted.map(({ number, error }) => `#${number}: ${harmless(error!)}`), ...report.notes.map(describeCaveat)],
      process.stderr,
    );
  else print(describe(report));
  return uncounted.length > 0 ? EXIT.queryError : exitCodeFor(placed);
}

function describe({ lines, any, groups, by, documents, total, inFamilies, settings, notes, skipped }: TermReport): string[] {
  const figures = FIGURES.slice(0, inFamilies > 0 ? undefined : -1);
  const cells = (tally: TermFigures): string[] => figures.map(({ key }) => cellText(tally[key]));
  const remark = (text: string): string[] => ['', ...figures.map(() => ''), text];
  const byGroup = (tallies: TermFigures[], showsAll: boolean): string[][] =>
    tallies.flatMap((tally, at) =>
      showsAll || tally.withFamilies ? [['', ...cells(tally), paint('dim', `  ${harmless(groupName(groups[at].name, by!))}`)]] : [],
    );
  const rows = headedTable([
    ['Line', ...figures.map(({ name }) => name), 'Term'],
    ...lines.flatMap((line) => [
      [`#${line.number}`, ...cells(line), harmless(line.query)],
      ...(line.error === undefined ? [] : [remark(paint('red', `Error: ${harmless(line.error)}`))]),
      ...line.caveats.map((caveat) => remark(describeCaveat(caveat))),
      ...byGroup(line.groups, false),
    ]),
    ['', ...cells(any), paint('bold', ALL_TERMS)],
    ...byGroup(any.groups, true),
  ]);
  return [
    ...rows,
    '',
    `Documents searched: ${cellText(documents)}, of which ${cellText(documents - total)} without hits`,
    ...settings.map(([name, value]) => `${name}: ${harmless(value)}`),
    ...notes.map(describeCaveat),
    ...skipped.map(({ path, reason }) => `  ${harmless(path)}: ${harmless(reason)}`),
  ];
}
