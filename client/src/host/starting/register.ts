import { commands, type ExtensionContext } from 'vscode';
import { addCommand } from '../add-command';
import type { Host } from '../host';
import { COMMANDS, WALKTHROUGH } from '../names';
import { reportingFailure } from '../report-failure';
import { chooseDocuments } from './choose-documents';
import { newSearch } from './new-search';
import { openSample, showSampleQuery } from './sample';

export function registerStarting(host: Host): object {
  const { context } = host;
  addCommand(host, COMMANDS.newSearch, () => newSearch());
  addCommand(host, COMMANDS.openSample, () => openSample(context));
  addCommand(host, COMMANDS.chooseDocuments, () => chooseDocuments(host));
  addCommand(host, COMMANDS.openWalkthrough, () => openWalkthrough(context));
  void reportingFailure(() => showSampleQuery(context));
  return {};
}

async function openWalkthrough({ extension }: ExtensionContext): Promise<void> {
  // The editor learns of extensions' walkthroughs when its Welcome page first opens, and until then shows its own instead.
  await commands.executeCommand('workbench.action.openWalkthrough');
  await commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#${WALKTHROUGH}`);
}
