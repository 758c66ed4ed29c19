import { type Command, Option } from 'commander';
import { lazily, takingQuery, wholeNumber } from './common';

export function defineTesting(program: Command): void {
  takingQuery(
    program
      .command('test')
      .description('check that each line finds the documents that its @expect names')
      .argument('[file]', 'a .bq file'),
  )
    .option('--strict', 'fail also for a known record that is not in the corpus')
    .option('--fixes <number>', 'how many misses get changes that would find them (default: 20)', wholeNumber)
    .action(lazily(async () => (await import('../test')).test));

  takingQuery(program.command('diff').description('list the documents gained and lost between two searches'))
    .argument('[files...]', 'the old and the new .bq file, or one to compare with its last commit')
    .option('--line <number>', 'the new line (default: the last)', wholeNumber)
    .option('--old-line <number>', 'the old line; with one file, another line of it', wholeNumber)
    .addOption(new Option('--commit <revision>', 'the commit to compare one file with (default: HEAD)').conflicts('oldLine'))
    .action(lazily(async () => (await import('../diff')).diff));

  takingQuery(program.command('watch').description('print documents that newly match, as they arrive').argument('[file]', 'a .bq file'))
    .option('--once', 'print what has arrived since the last time, and end')
    .addOption(new Option('--stop', 'end the alert, and forget what it has seen').conflicts('once'))
    .action(lazily(async () => (await import('../watch')).watch));
}
