import { resolve } from 'node:path';
import { analyze as analyzeFile, type AnalyzedField } from '../service/documents/analysis';
import { corpusRoot } from './inputs';
import { type CorpusOptions, EXIT, type ExitCode } from './options';
import { complain, harmless, paint, print, printJson, table } from './terminal';

export async function analyze(file: string, options: CorpusOptions): Promise<ExitCode> {
  const path = resolve(file);
  const { documents, skipped } = await analyzeFile(path, corpusRoot(options, path));
  if (options.json) {
    printJson({ documents, skipped });
  } else {
    for (const { id, title, fields } of documents) {
      print([paint('bold', `${harmless(id)}: ${harmless(title)}`), ...fields.flatMap(describeField), '']);
    }
  }
  for (const { path, reason } of skipped) complain(`${path}: ${reason}`);
  return documents.length === 0 && skipped.length > 0 ? EXIT.badInput : EXIT.done;
}

/** A row for each sentence, with the paragraph's number beside its first. */
function describeField({ name, text, sentences, paragraphs }: AnalyzedField): string[] {
  let started = 0;
  const rows = sentences.map(([start, end]) => {
    const before = started;
    while (started < paragraphs.length && paragraphs[started][0] <= start) started++;
    return ['', started > before ? `¶${started}` : '', harmless(text.slice(start, end))];
  });
  return [paint('cyan', harmless(name)), ...table(rows)];
}
