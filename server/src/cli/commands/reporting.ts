import { type Command, Option } from 'commander';
import { RECORD_FORMATS, TERM_REPORT_FORMATS } from '../../protocol/reporting';
import { DIALECT, lazily, takingCorpus, takingQuery, wholeNumber } from './common';

export function defineReporting(program: Command): void {
  const writing = (command: Command, formats: readonly string[]): Command =>
    takingQuery(command)
      .addOption(new Option('--format <name>', "the file's format (default: the output file's extension)").choices(formats))
      .option('-o, --output <file>', 'where to write it');
  const onRuns = (name: string, description: string): Command =>
    takingCorpus(program.command(name).description(description).argument('<file>', 'a .bq file')).option(...DIALECT);

  writing(
    program.command('terms').description('report the hits, unique hits and hits with families of each term'),
    TERM_REPORT_FORMATS,
  )
    .argument('[file]', 'a .bq file, or a .txt list in dtSearch syntax')
    .option('--by <field>', 'break the figures down by a field, "folder" or "none" (default: custodian, if there is one)')
    .option('--without-duplicates', 'count each group of duplicates as one document')
    .action(lazily(async () => (await import('../reporting/terms')).terms));

  onRuns('run', 'record a run of a search, and show what is new since the last')
    .option('--note <text>', 'why it was run')
    .action(lazily(async () => (await import('../reporting/runs')).run));

  onRuns('runs', "list a search's recorded runs and what is new, and record nothing")
    .option('--since <number>', 'the run to compare with (default: the last)', wholeNumber)
    .action(lazily(async () => (await import('../reporting/runs')).runs));

  writing(program.command('report').description('write the search record, following PRISMA-S'), RECORD_FORMATS)
    .argument('[file]', 'a .bq file')
    .option(
      '--to <names>',
      'add its translations to these syntaxes, as in pubmed,embase',
      (names: string, earlier: string[] = []) => [...earlier, ...names.split(/[\s,]+/).filter(Boolean)],
    )
    .action(lazily(async () => (await import('../reporting/record')).record));
}
