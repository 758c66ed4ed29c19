/** The commands that help to write a search. */
import { resolve } from 'node:path';
import { draft } from '../service/asking/draft';
import { proposeImportant } from '../service/asking/important';
import { type CorpusOptions, EXIT, type ExitCode } from './options';
import { harmless, paint, print, printJson, table } from './terminal';
import { withCorpus } from './with-service';

export interface ImportantOptions extends CorpusOptions {
  limit: number;
}

export async function draftSearch(words: string[], options: CorpusOptions): Promise<ExitCode> {
  const text = await withCorpus(options, async ({ backend }) => draft(undefined, words.join(' '), await backend));
  if (options.json) printJson({ text });
  else print(text.trimEnd().split('\n').map(harmless));
  return EXIT.done;
}

/** The table is a comment, so all that is printed can go into a `.bq` file. */
export async function important(log: string, options: ImportantOptions): Promise<ExitCode> {
  const { searches, terms } = await withCorpus(options, async ({ backend }) =>
    proposeImportant(resolve(log), options.limit || Infinity, await backend));
  const directive = terms.length > 0 ? `@important ${terms.map(({ term }) => term).join(', ')}` : '';
  const rows = table([['Searches', 'Documents', 'Term'], ...terms.map((it) => [String(it.searches), String(it.documents), it.term])]);
  if (options.json) printJson({ searches, terms, directive });
  else if (terms.length === 0) print(['// Each term of the log is in no document, or in most of them.']);
  else print([...rows.map((row) => paint('dim', `// ${row}`)), directive]);
  return EXIT.done;
}
