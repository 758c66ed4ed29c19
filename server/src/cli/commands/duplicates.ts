import type { Command } from 'commander';
import type { DuplicatesOptions } from '../duplicates';
import { finish, withCorpus } from './common';

export function defineDuplicates(program: Command): void {
  withCorpus(program.command('duplicates').description('list the documents that are copies of each other'))
    .option('--merge <ids...>', 'count these documents as one')
    .option('--different <ids...>', 'say that these are not copies of each other')
    .option('--separate <ids...>', 'take these documents out of their groups')
    .option('--reset <ids...>', 'forget your decisions on these documents')
    .option('--remove', 'count each group once in the search record')
    .option('--no-remove', 'count every copy in the search record')
    .action(async (options: DuplicatesOptions) => finish(await (await import('../duplicates')).duplicates(options)));
}
