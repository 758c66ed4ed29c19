import { commands } from 'vscode';
import type { Host } from './host';
import { reportingFailure } from './report-failure';

/** Registers a command for as long as the extension is active. The user is told if it fails. */
export function addCommand<Given extends unknown[]>({ context }: Host, name: string, run: (...given: Given) => unknown): void {
  const action = (...given: Given): Promise<void> => reportingFailure(async () => void (await run(...given)));
  context.subscriptions.push(commands.registerCommand(name, action));
}
