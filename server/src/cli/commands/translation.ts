import type { Command } from 'commander';
import { lazily, takingQuery } from './common';

export function defineTranslation(program: Command): void {
  takingQuery(program.command('translate').description("write a search in another database's syntax, and list what that changes").argument(
    '[file]', 'a .bq file',
  ))
    .requiredOption('--to <name>', 'a dialect, solr or opensearch')
    .option('--single-line', 'only the last line, with the lines that it uses written out')
    .option('--as-file', 'print a .bq file, with its @dialect and other directives')
    .action(lazily(async () => (await import('../translate')).translate));

  program.command('import-history').description('print a search-history JSON file as a .bq file').argument('<file>', 'a JSON file')
    .option('--dialect <name>', 'the syntax of the search, if its platform is not recognised')
    .action(lazily(async () => (await import('../history')).importFrom));

  program.command('export-history').description('print a .bq file as search-history JSON').argument('<file>', 'a .bq file')
    .option('--dialect <name>', 'the syntax of the search')
    .action(lazily(async () => (await import('../history')).exportTo));
}
