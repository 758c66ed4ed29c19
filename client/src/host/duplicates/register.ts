import { commands } from 'vscode';
import type { Host } from '../host';
import { reportingFailure } from '../report-failure';
import { DuplicatesPanel } from './review';

export function registerDuplicates(host: Host): { duplicates: DuplicatesPanel } {
  const panel = new DuplicatesPanel(host);
  host.context.subscriptions.push(
    panel,
    commands.registerCommand('bquery.reviewDuplicates', () => reportingFailure(() => panel.show())),
  );
  return { duplicates: panel };
}
