import { type Command, Option } from 'commander';
import { ORDERS } from '../../protocol/messages';
import { EXPORT_FORMATS } from '../../protocol/results';
import type { ExportOptions } from '../export';
import { finish, lazily, takingQuery, wholeNumber, WITHOUT_DUPLICATES } from './common';

export function defineResults(program: Command): void {
  const onOneLine = (name: string, description: string): Command =>
    takingQuery(program.command(name).description(description).argument('[file]', 'a .bq file'))
      .option('--line <number>', 'the line to search for (default: the last)', wholeNumber)
      .option('--rank <model>', 'the ranking, as after @rank');

  onOneLine('search', 'list the documents that a line finds, best first')
    .addOption(new Option('--each', 'search for every line').conflicts('line'))
    .option('--limit <number>', 'how many documents to list; 0 is all (default: 20, or all in an export)', wholeNumber)
    .addOption(new Option('--sort <order>', 'the order of the list').choices(ORDERS))
    .option('--no-passages', 'leave out the passages')
    .option(...WITHOUT_DUPLICATES)
    .option('--parts', 'take each score apart')
    .addOption(new Option('--format <name>', "export the results (default: the output file's extension)").choices(EXPORT_FORMATS))
    .option('-o, --output <file>', 'where to write the export')
    .action(async (file: string | undefined, options: ExportOptions) => {
      const isExport = options.format !== undefined || options.output !== undefined;
      finish(await (isExport ? (await import('../export')).exportSearch : (await import('../search')).search)(file, options));
    });

  onOneLine('explain', 'show why a line finds a document, or does not')
    .requiredOption('--doc <id>', "the document's id, or its file name, key, DOI, PMID or title")
    .action(lazily(async () => (await import('../explain')).explain));
}
