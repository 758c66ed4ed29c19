import { type Command, InvalidArgumentError } from 'commander';
import type { ExitCode } from '../options';

export const DIALECT = ['--dialect <name>', 'the syntax of the query'] as const;
export const WITHOUT_DUPLICATES = ['--without-duplicates', 'count each group of duplicates once'] as const;

export function takingApproval(command: Command): Command {
  return command.option(
    '--allow-remote <url>',
    "approve a cluster's address in bquery.json; may be repeated",
    (url, earlier: string[] = []) => [...earlier, url],
  );
}

export function takingCorpus(command: Command): Command {
  return takingApproval(command)
    .option('--corpus <dir>', 'the documents (default: the nearest folder with a bquery.json, else the current one)')
    .option('--index-dir <dir>', "where the index is kept (default: the user's cache)")
    .option('--json', 'print JSON');
}

export function takingQuery(command: Command): Command {
  return takingCorpus(command.option('-e, --query <text>', 'a query, in place of a file').option(...DIALECT));
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** A command's action, whose code is loaded only when it runs. */
export function lazily<Given extends unknown[]>(
  load: () => Promise<(...given: Given) => ExitCode | Promise<ExitCode>>,
): (...given: Given) => Promise<void> {
  return async (...given) => finish(await (await load())(...given));
}

/** The process is left to end by itself, because `process.exit` would cut off output that is still on its way. */
export function finish(code: ExitCode): void {
  process.exitCode ??= code;
}
