import { window } from 'vscode';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { changeLines, LINE_COMMANDS } from './change-lines';
import { chooseConnector } from './choose-connector';
import { copyWholeQuery } from './copy-whole-query';
import { EXPLAIN_VIEW, ExplainView } from './explain-view';

export function registerEditing(host: Host): object {
  const explanation = new ExplainView(host);
  for (const line of LINE_COMMANDS) addCommand(host, line.name, (argument) => changeLines(host, line, argument === 'byKey'));
  addCommand(host, 'bquery.chooseConnector', () => chooseConnector(host));
  addCommand(host, 'bquery.copyWholeQuery', () => copyWholeQuery(host));
  addCommand(host, 'bquery.explainQuery', () => explanation.show());
  host.context.subscriptions.push(explanation, window.registerWebviewViewProvider(EXPLAIN_VIEW, explanation));
  return { explanation };
}
