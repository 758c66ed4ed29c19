import { DRAFT_COMMAND } from '../../../../server/src/protocol/asking';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { draftSearch } from './draft-search';
import { proposeImportant } from './propose-important';

export function registerAsking(host: Host): object {
  addCommand(host, DRAFT_COMMAND, (uri?: unknown, line?: unknown) => draftSearch(host, uri, line));
  addCommand(host, 'bquery.proposeImportant', () => proposeImportant(host));
  return {};
}
