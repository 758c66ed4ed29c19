import { type Command, InvalidArgumentError } from 'commander';
import type { ExitCode } from '../options';

export const WITHOUT_DUPLICATES = ['--without-duplicates', 'count each group of duplicates once'] as const;

export function withApproval(command: Command): Command {
  return command.option('--allow-remote <url>', "approve a cluster's address in bquery.json; may be repeated", (url, earlier: string[] = []) => [...earlier, url]);
}

export function withCorpus(command: Command): Command {
  return withApproval(command)
    .option('--corpus <dir>', 'the documents (default: the nearest folder with a bquery.json, else the current one)')
    .option('--index-dir <dir>', "where the index is kept (default: the user's cache)")
    .option('--json', 'print JSON');
}

export function withQuery(command: Command): Command {
  return withCorpus(command.option('-e, --query <text>', 'a query, in place of a file').option('--dialect <name>', 'the syntax of the query'));
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** The process is left to end by itself, because `process.exit` would cut off output that is still on its way. */
export function finish(code: ExitCode): void {
  process.exitCode ??= code;
}
