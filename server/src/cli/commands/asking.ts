import type { Command } from 'commander';
import { DIALECT, lazily, takingCorpus, wholeNumber } from './common';

export function defineAsking(program: Command): void {
  takingCorpus(program.command('mark').description('mark documents as relevant or not, or list the marks').argument('<file>', 'a .bq file'))
    .option('--line <number>', 'the line that they are marked for (default: the last)', wholeNumber)
    .option('--relevant <id...>', 'documents that are relevant')
    .option('--irrelevant <id...>', 'documents that are not')
    .option('--marks <file>', 'take marks from a CSV file with the columns id and relevant')
    .option('--labels <field>', "mark the line's hits by this field of theirs")
    .option('--clear <id...>', 'documents whose marks are taken away')
    .option(...DIALECT)
    .action(lazily(async () => (await import('../mark')).mark));

  takingCorpus(
    program.command('draft').description('turn a plain question into a draft Boolean search').argument('<question...>', 'the question'),
  )
    .action(lazily(async () => (await import('../asking')).draftSearch));

  takingCorpus(
    program
      .command('important')
      .description('propose the terms of @important from a query log')
      .argument('<log>', 'one search a line, or CSV with counts'),
  )
    .option('--limit <number>', 'how many terms to propose; 0 is all', wholeNumber, 30)
    .action(lazily(async () => (await import('../asking')).important));
}
