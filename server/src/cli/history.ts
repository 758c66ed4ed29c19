import { resolve } from 'node:path';
import { exportHistory } from '../service/translation/export-history';
import { importHistory } from '../service/translation/import-history';
import { readQuery } from './inputs';
import { EXIT, type ExitCode } from './options';
import { complain } from './terminal';
import { printChanges, printText } from './translate';
import { withService } from './with-service';

export interface HistoryOptions {
  dialect?: string;
}

export function importFrom(file: string, { dialect }: HistoryOptions): ExitCode {
  const imported = importHistory({ path: resolve(file), dialect });
  if (imported.text === undefined) {
    throw new Error(`The platform "${imported.platform}" is not known. Name the syntax of its search with --dialect.`);
  }
  printText(imported.text);
  for (const note of imported.notes) complain(note);
  return EXIT.done;
}

export function exportTo(file: string, options: HistoryOptions): Promise<ExitCode> {
  const { name, source } = readQuery(file, options);
  return withService({}, () => undefined, async (service) => {
    service.setFile(name, source);
    const { strategy } = service.view(name);
    const { fault } = strategy;
    if (fault !== undefined) {
      complain(fault);
      return EXIT.queryError;
    }
    const { json, changes } = exportHistory(strategy);
    printText(json);
    printChanges(changes);
    return EXIT.done;
  });
}
