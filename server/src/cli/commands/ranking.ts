import { type Command, Option } from 'commander';
import { lazily, takingQuery, wholeNumber } from './common';

export function defineRanking(program: Command): void {
  takingQuery(program.command('eval').description('measure how well searches find the documents that are known to be relevant').argument(
    '[file]', 'a .bq file',
  ))
    .option('--qrels <file>', "TREC judgments, in which a line's number is its topic (default: your marks)")
    .addOption(new Option('--questions <file>', 'a topic and a plain question on each line, in place of a .bq file').conflicts([
      'query', 'line',
    ]))
    .option('--line <number>', 'only this line', wholeNumber)
    .option('--rank <model>', 'a ranking in place of @rank, such as "pnorm p=2 partial=on"')
    .option('--each', 'show each topic')
    .addOption(new Option('--compare [rankings...]', 'the strict set beside these rankings, or beside every model').conflicts([
      'rank', 'each', 'markTop',
    ]))
    .option('--mark-top <count>', 'mark the first results as the judgments do, and measure the rest before and after', wholeNumber)
    .action(lazily(async () => (await import('../eval')).evaluate));

  takingQuery(program.command('feedback').description('suggest words from the documents marked relevant, or from the top results').argument(
    '[file]', 'a .bq file',
  ))
    .option('--line <number>', 'the line to find words for (default: the last)', wholeNumber)
    .option('--limit <number>', 'how many words to list; 0 is all', wholeNumber, 20)
    .action(lazily(async () => (await import('../feedback')).feedback));
}
