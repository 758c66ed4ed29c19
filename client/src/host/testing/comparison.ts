/** The commands that set a line against another search, in the results view. */
import { posix } from 'node:path';
import { commands, type QuickPickItem, Uri, window, workspace } from 'vscode';
import { withoutIcons } from '../../../../server/src/protocol/as-text';
import type { Baseline, Compared } from '../../../../server/src/protocol/comparison';
import type { Host } from '../host';
import { RESULT_COMMANDS } from '../results/names';
import { chosenQuery, linesAtCursor, linesOf, QUERY_GLOB } from './queries';

/** Opens the file at a text line, or else at its result, and lists what that line gains and loses. */
export async function showComparison({ cursor, server }: Host, uri: Uri, baseline: Baseline, line?: number): Promise<void> {
  await cursor.moveTo(uri, line ?? (await linesOf(server, uri)).find(({ isResult }) => isResult)?.range.start.line);
  await commands.executeCommand(RESULT_COMMANDS.compare, { baseline } satisfies Compared);
}

export async function compareWithLine(host: Host): Promise<void> {
  const { uri, lines, own } = await linesAtCursor(host);
  // The line above is the likeliest.
  const others = [...lines.slice(0, lines.indexOf(own)).reverse(), ...lines.slice(lines.indexOf(own) + 1)];
  if (others.length === 0) throw new Error('This file has no other line to compare with.');
  const items = others.map(({ number, query }) => ({ label: `#${number}`, description: withoutIcons(query), number }));
  const chosen = await window.showQuickPick(items, { title: `Compare #${own.number} with`, matchOnDescription: true });
  if (chosen) await showComparison(host, uri, { kind: 'line', number: chosen.number }, own.range.start.line);
}

export async function compareWithFile(host: Host, given: unknown): Promise<void> {
  const uri = chosenQuery(host, given);
  const files = (await workspace.findFiles(QUERY_GLOB)).filter((other) => other.toString() !== uri.toString());
  const items: (QuickPickItem & { file?: Uri })[] = files.map((file) => ({ label: withoutIcons(workspace.asRelativePath(file)), file }));
  items.sort((a, b) => a.label.localeCompare(b.label)).push({ label: 'Browse…', alwaysShow: true });
  const chosen = await window.showQuickPick(items, { title: `Compare ${posix.basename(uri.path)} with the older search` });
  const file = chosen && (chosen.file ?? (await window.showOpenDialog({ filters: { Searches: ['bq'] } }))?.[0]);
  if (file) await showComparison(host, uri, { kind: 'file', uri: file.toString() });
}

export function compareWithCommit(host: Host, given: unknown): Promise<void> {
  return showComparison(host, chosenQuery(host, given), { kind: 'commit', revision: 'HEAD' });
}
