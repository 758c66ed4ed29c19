import { formatted } from '../service/editing/format/format';
import { rewriteSaved } from '../service/editing/format/saved-file';
import { diagnostics } from '../service/diagnostics';
import { readIfThere, Strategy } from '../service/strategy';
import { quantity, reasonFor } from '../service/wording';
import { filesNamedBy, readQueries } from './inputs';
import { EXIT, type ExitCode, type QueryOptions } from './options';
import { exitCodeFor, inFile, printDiagnostics } from './report';
import { complain, harmless, print, printJson } from './terminal';

export interface FormatOptions extends QueryOptions {
  check?: boolean;
}

export function format(files: string[], options: FormatOptions): ExitCode {
  let hasFailed = false;
  const results = readQueries(files.flatMap(filesNamedBy), options).map(({ name, source }) => {
    const strategy = new Strategy(source, { readImport: readIfThere, fields: undefined });
    const text = formatted(strategy);
    // A query on the command line has no line break at its end.
    let changed = text !== source.text && (source.path !== undefined || text.trimEnd() !== source.text);
    try {
      if (changed && source.path !== undefined && !options.check) rewriteSaved(source.path, source.text, text);
    } catch (error) {
      complain(`Cannot rewrite ${name}: ${reasonFor(error).replace(`${source.path}: `, '')}`);
      [hasFailed, changed] = [true, false];
    }
    const errors = inFile(name, diagnostics(changed && !options.check ? strategy.withText(text) : strategy)).filter(
      ({ severity }) => severity === 'error',
    );
    return { file: name, changed, text, errors };
  });

  const errors = results.flatMap((result) => result.errors);
  const changed = results.filter((result) => result.changed);
  const query = options.query === undefined ? undefined : results[0].text;
  if (options.json) {
    printJson({
      files: results.map((result) => ({ file: result.file, changed: result.changed })),
      text: query,
      diagnostics: errors,
    });
  } else {
    if (query !== undefined && !options.check) {
      print(
        query
          .trimEnd()
          .split(/\r\n?|\n/)
          .map((line) => line.replace(/[^ \t]+/g, harmless)),
      );
    } else if (changed.length > 0) {
      print(changed.map(({ file }) => `${options.check ? 'Not formatted:' : 'Formatted'} ${harmless(file)}`));
    } else if (!hasFailed) print([`Nothing to change in ${quantity(results.length, 'file')}.`]);
    printDiagnostics(errors, process.stderr);
  }
  if (hasFailed) return EXIT.badInput;
  return options.check && changed.length > 0 ? EXIT.queryError : exitCodeFor(errors);
}
