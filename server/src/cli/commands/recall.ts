import { type Command, Option } from 'commander';
import { DEFAULT_SIZES } from '../../protocol/recall';
import { DIALECT, lazily, takingCorpus, wholeNumber } from './common';

export function defineRecall(program: Command): void {
  const onSearch = (name: string, description: string): Command =>
    takingCorpus(program.command(name).description(description).argument('<file>', 'a .bq file, or a .txt list of terms'))
      .option(...DIALECT);

  onSearch('sample', 'draw or enlarge a random sample of the hits and of the rest, and list what is still to mark')
    .option('--hits <number>', `how many hits (at first: ${DEFAULT_SIZES.hits})`, wholeNumber)
    .option('--rest <number>', `how many of the other documents (at first: ${DEFAULT_SIZES.rest})`, wholeNumber)
    .option('--seed <text>', 'the same seed draws the same documents (at first: 1)')
    .option('--line <number>', 'the line, "last", or "any" for all lines together (at first: last; for a list, any)', (text) =>
      text === 'last' || text === 'any' ? text : wholeNumber(text),
    )
    .option('--without-duplicates', 'count each group of copies as one document (at first: as the search record does)')
    .addOption(new Option('--with-duplicates', 'count every copy').implies({ withoutDuplicates: false }))
    .action(lazily(async () => (await import('../recall')).sample));

  onSearch('recall', "mark a sample's documents, and estimate recall, precision and elusion")
    .option('--relevant <ids...>', 'mark these as relevant')
    .option('--not-relevant <ids...>', 'mark these as not relevant')
    .option('--unmark <ids...>', 'take their marks away')
    .option('--marks <file>', 'take marks from a CSV file with the columns id and relevant')
    .option('--labels <field>', 'mark the unmarked documents by this field of theirs')
    .action(lazily(async () => (await import('../recall')).recall));
}
