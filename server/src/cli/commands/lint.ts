import type { Command } from 'commander';
import { lazily, takingQuery } from './common';

export function defineLint(program: Command): void {
  takingQuery(program.command('check').description('report the mistakes in queries, and with a corpus, what they miss').argument(
    '[files...]', '.bq files',
  ))
    .action(lazily(async () => (await import('../check')).check));
}
