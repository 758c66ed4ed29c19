import { window } from 'vscode';
import type { Compared } from '../../../../server/src/protocol/comparison';
import type { QueryLine } from '../../results-feed';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { ResultsController } from './results-controller';
import { ResultsPanel } from './results-panel';
import { exportResults } from './export';
import { RESULT_COMMANDS } from './names';
import { pickDocument } from './pick-document';

export function registerResults(host: Host): { results: ResultsController; panel: ResultsPanel } {
  const { context, server, cursor, opener } = host;
  const panel = new ResultsPanel(context.extensionUri);
  const results = new ResultsController(server, cursor, panel, opener);

  const onLine = (action: (line: QueryLine) => Promise<void>) => async (): Promise<void> => {
    const position = cursor.current;
    if (position) await action({ uri: position.document.uri.toString(), line: position.line });
    else void window.showInformationMessage('Put the cursor on a line of a .bq file, then try again.');
  };

  async function showWhy(line: QueryLine): Promise<void> {
    const id = await pickDocument(server, line);
    if (id !== undefined) results.tell({ type: 'showWhy', id }, { takeFocus: true });
  }

  context.subscriptions.push(panel, results);
  addCommand(host, RESULT_COMMANDS.export, onLine((line) => exportResults(server, line, results.optionsFor(line.uri))));
  addCommand(host, RESULT_COMMANDS.why, onLine(showWhy));
  addCommand(host, RESULT_COMMANDS.compare, (compared: Compared) => results.tell({ type: 'compare', compared }, { takeFocus: false }));
  addCommand(host, RESULT_COMMANDS.nextHit, onLine(async () => results.tell({ type: 'stepHit', by: 1 }, { takeFocus: false })));
  addCommand(host, RESULT_COMMANDS.previousHit, onLine(async () => results.tell({ type: 'stepHit', by: -1 }, { takeFocus: false })));
  return { results, panel };
}
