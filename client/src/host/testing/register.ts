import { addCommand } from '../add-command';
import type { Host } from '../host';
import { Alerts } from './alerts';
import { compareWithCommit, compareWithFile, compareWithLine } from './comparison';
import { expectDocument } from './expect-document';
import { TESTING_COMMANDS } from './names';
import { chosenQuery } from './queries';
import { TestExplorer } from './test-explorer';

export function registerTesting(host: Host): { testExplorer: TestExplorer; alerts: Alerts } {
  const [testExplorer, alerts] = [new TestExplorer(host.server), new Alerts(host)];
  const actions: Record<keyof typeof TESTING_COMMANDS, (given: unknown) => Promise<void>> = {
    expectDocument: () => expectDocument(host),
    compareWithLine: () => compareWithLine(host),
    compareWithFile: (given) => compareWithFile(host, given),
    compareWithCommit: (given) => compareWithCommit(host, given),
    startAlert: (given) => alerts.start(chosenQuery(host, given)),
    stopAlert: (given) => alerts.stop(chosenQuery(host, given)),
    showAlerts: () => alerts.pick(),
  };
  for (const [name, action] of Object.entries(actions)) addCommand(host, TESTING_COMMANDS[name as keyof typeof actions], action);
  host.context.subscriptions.push(testExplorer, alerts);
  return { testExplorer, alerts };
}
