import { chosenRoot, filesNamedBy, readQueries } from './inputs';
import type { ExitCode, QueryOptions } from './options';
import { exitCodeFor, type FileDiagnostic, inFile, printDiagnostics } from './report';
import { complain, print, printJson } from './terminal';
import { withService } from './with-service';

export async function check(files: string[], options: QueryOptions): Promise<ExitCode> {
  const queries = readQueries(files.flatMap(filesNamedBy), options);
  const rootOf = (path: string | undefined): string | undefined => chosenRoot(options, path);
  const diagnostics = await withService(options, rootOf, async (service) => {
    for (const root of new Set(queries.map(({ source }) => rootOf(source.path)))) {
      if (root === undefined) continue;
      await service.updateIndex(root).catch((error: Error) => {
        if (!service.corpusAt(root).cluster) throw error;
        complain(`${error.message} The checks that need the documents were left out.`);
      });
    }
    const found: FileDiagnostic[][] = [];
    for (const { name, source } of queries) {
      service.setFile(name, source);
      await service.lint(name);
      found.push(inFile(name, service.diagnostics(name)));
      service.closeFile(name);
    }
    return found.flat();
  });
  if (options.json) printJson({ diagnostics });
  else if (diagnostics.length === 0) print(['No problems found.']);
  else printDiagnostics(diagnostics, process.stdout);
  return exitCodeFor(diagnostics);
}
