import { commands, Disposable, type Uri, ViewColumn, window, type WebviewPanel } from 'vscode';
import type { FromView, ToView } from '../../messages/results';
import { RESULTS_VIEW } from '../names';
import { columnOfView, ViewPanel } from '../view-panel';

/**
 * A file opened from the Explorer goes to the active group, where it would cover the results.
 * Only the active group can be locked against that. It is done once, so that the user can undo it.
 */
function lockGroupWhenActive(panel: WebviewPanel): Disposable {
  let isLocked = false;
  function lock(): void {
    const { all, activeTabGroup } = window.tabGroups;
    const isAlone = all.length > 1 && activeTabGroup.viewColumn === panel.viewColumn && activeTabGroup.tabs.length === 1;
    if (isLocked || !panel.active || !isAlone) return;
    isLocked = true;
    void commands.executeCommand('workbench.action.lockEditorGroup');
  }
  return Disposable.from(panel.onDidChangeViewState(lock), window.tabGroups.onDidChangeTabGroups(lock));
}

/** The one editor tab that holds the results view. */
export class ResultsPanel extends ViewPanel<ToView, FromView> {
  constructor(extensionUri: Uri) {
    super(extensionUri, { type: RESULTS_VIEW, title: 'Results', bundle: 'webview', onOpen: lockGroupWhenActive });
  }

  get hasTab(): boolean {
    return columnOfView(RESULTS_VIEW) !== undefined;
  }

  show(focus: { takeFocus: boolean }): void {
    this.showIn(ViewColumn.Beside, focus);
  }
}
