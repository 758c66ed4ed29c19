import type { Command } from 'commander';
import { lazily, takingCorpus } from './common';

export function defineDuplicates(program: Command): void {
  takingCorpus(program.command('duplicates').description('list the documents that are copies of each other'))
    .option('--merge <ids...>', 'count these documents as one')
    .option('--different <ids...>', 'say that these are not copies of each other')
    .option('--separate <ids...>', 'take these documents out of their groups')
    .option('--reset <ids...>', 'forget your decisions on these documents')
    .option('--remove', 'count each group once in the search record')
    .option('--no-remove', 'count every copy in the search record')
    .action(lazily(async () => (await import('../duplicates')).duplicates));
}
