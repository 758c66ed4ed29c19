import { commands } from 'vscode';
import { COMPARE_COMMAND } from '../../../../server/src/protocol/comparing';
import type { Host } from '../host';
import { columnBeside, ViewPanel } from '../view-panel';
import { ComparisonController, type ComparisonPanel } from './comparison-controller';

const VIEW = { type: 'bquery.models', title: 'Ranking Models', bundle: 'view-models' };

export function registerRanking(host: Host): { comparison: ComparisonController } {
  const panel: ComparisonPanel = new ViewPanel(host.context.extensionUri, VIEW);
  const comparison = new ComparisonController(host, panel);

  const show = (): void => panel.showIn(columnBeside(host.cursor.current?.column), { takeFocus: true });

  host.context.subscriptions.push(panel, comparison, commands.registerCommand(COMPARE_COMMAND, show));
  return { comparison };
}
