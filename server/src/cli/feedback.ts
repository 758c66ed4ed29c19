import { suggestedWords } from '../service/ranking/suggested-words';
import type { ExitCode } from './options';
import { describeCaveat } from './report';
import { harmless, headedTable, print } from './terminal';
import { type LineOptions, withLines } from './with-lines';

export interface FeedbackOptions extends LineOptions {
  limit: number;
}

const SOURCES = {
  marks: { column: 'In marked', origin: 'the documents that you marked relevant' },
  top: { column: 'In top ten', origin: 'the top results, since no document is marked relevant' },
};

export function feedback(file: string | undefined, options: FeedbackOptions): Promise<ExitCode> {
  return withLines(file, options, ([line]) => suggestedWords(line, options.limit || Infinity), ({ source, terms, caveats }) => {
    const { column, origin } = SOURCES[source];
    const rows = terms.map(({ relevant, documents, word }) => [`${relevant}`, documents.toLocaleString('en'), harmless(word)]);
    const lines = headedTable([[column, 'In corpus', 'Word'], ...rows]);
    const summary = terms.length > 0
      ? `The words are from ${origin}. Each is counted with its other forms.`
      : `No new word stands out in ${origin}.`;
    print([...(terms.length > 0 ? [...lines, ''] : []), summary, ...caveats.map(describeCaveat)]);
  });
}
