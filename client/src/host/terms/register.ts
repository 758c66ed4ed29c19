import { commands } from 'vscode';
import type { LocateParams } from '../../../../server/src/protocol/corpus';
import { SAVE_SYNONYMS_COMMAND, type Suggestion } from '../../../../server/src/protocol/terms';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { linkManual } from './manual-links';
import { saveSynonyms } from './save-synonyms';
import { OPEN_ADDED_DOCUMENT, SUGGESTIONS_VIEW, SuggestionsView } from './suggestions-view';
import { type WordRow, WORDS_VIEW, WordsView } from './words-view';

export function registerTerms(host: Host): object {
  const [words, suggestions] = [new WordsView(host), new SuggestionsView(host)];
  host.context.subscriptions.push(words, suggestions, linkManual(host));
  addCommand(host, 'bquery.showWords', () => commands.executeCommand(`${WORDS_VIEW}.focus`));
  addCommand(host, 'bquery.suggestTerms', () => commands.executeCommand(`${SUGGESTIONS_VIEW}.focus`));
  addCommand(host, 'bquery.keepOnlyWord', (row: WordRow) => words.keepOnly(row));
  addCommand(host, 'bquery.addSuggestion', (row: Suggestion) => suggestions.add(row));
  addCommand(host, OPEN_ADDED_DOCUMENT, (hit: LocateParams) => host.opener.open(hit, true));
  // A menu passes the file's URI.
  addCommand(host, SAVE_SYNONYMS_COMMAND, (proposal?: unknown) => saveSynonyms(host, typeof proposal === 'string' ? proposal : ''));
  return { words, suggestions };
}
