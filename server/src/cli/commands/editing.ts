import type { Command } from 'commander';
import { lazily, takingQuery } from './common';

export function defineEditing(program: Command): void {
  takingQuery(program.command('format').description('tidy the layout of query files, keeping their meaning and comments').argument(
    '[files...]', '.bq files',
  ))
    .option('--check', 'change nothing, and exit with 1 if a file would change')
    .action(lazily(async () => (await import('../format')).format));
}
