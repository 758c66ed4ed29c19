import { addCommand } from '../add-command';
import type { Host } from '../host';
import { DuplicatesPanel } from './review';

export function registerDuplicates(host: Host): { duplicates: DuplicatesPanel } {
  const panel = new DuplicatesPanel(host);
  host.context.subscriptions.push(panel);
  addCommand(host, 'bquery.reviewDuplicates', () => panel.show());
  return { duplicates: panel };
}
