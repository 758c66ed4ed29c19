import { type Command, Option } from 'commander';
import { RECORD_FORMATS, TERM_REPORT_FORMATS } from '../../protocol/reporting';
import type { RecordOptions } from '../reporting/record';
import type { RunOptions } from '../reporting/runs';
import type { TermsOptions } from '../reporting/terms';
import { finish, wholeNumber, withCorpus, withQuery } from './common';

export function defineReporting(program: Command): void {
  const writing = (command: Command, formats: readonly string[]): Command =>
    withQuery(command)
      .addOption(new Option('--format <name>', "the file's format (default: the output file's extension)").choices(formats))
      .option('-o, --output <file>', 'where to write it');
  const onRuns = (name: string, description: string): Command =>
    withCorpus(program.command(name).description(description).argument('<file>', 'a .bq file')).option(
      '--dialect <name>',
      'the syntax of the query',
    );

  writing(
    program.command('terms').description('report the hits, unique hits and hits with families of each term'),
    TERM_REPORT_FORMATS,
  )
    .argument('[file]', 'a .bq file, or a .txt list in dtSearch syntax')
    .option('--by <field>', 'break the figures down by a field, "folder" or "none" (default: custodian, if there is one)')
    .option('--without-duplicates', 'count each group of duplicates as one document')
    .action(async (file: string | undefined, options: TermsOptions) =>
      finish(await (await import('../reporting/terms')).terms(file, options)),
    );

  onRuns('run', 'record a run of a search, and show what is new since the last')
    .option('--note <text>', 'why it was run')
    .action(async (file: string, options: RunOptions) => finish(await (await import('../reporting/runs')).run(file, options)));

  onRuns('runs', "list a search's recorded runs and what is new, and record nothing")
    .option('--since <number>', 'the run to compare with (default: the last)', wholeNumber)
    .action(async (file: string, options: RunOptions) => finish(await (await import('../reporting/runs')).runs(file, options)));

  writing(program.command('report').description('write the search record, following PRISMA-S'), RECORD_FORMATS)
    .argument('[file]', 'a .bq file')
    .option(
      '--to <names>',
      'add its translations to these syntaxes, as in pubmed,embase',
      (names: string, earlier: string[] = []) => [...earlier, ...names.split(/[\s,]+/).filter(Boolean)],
    )
    .action(async (file: string | undefined, options: RecordOptions) =>
      finish(await (await import('../reporting/record')).record(file, options)),
    );
}
