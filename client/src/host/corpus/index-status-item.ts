import { Disposable, StatusBarAlignment, ThemeColor, Uri, window } from 'vscode';
import type { IndexStatus } from '../../../../server/src/protocol/corpus';
import { counted, formatNumber } from '../../wording';
import { NEEDS } from '../cluster/register';
import { COMMANDS, PRODUCT } from '../names';
import type { QueryCursor } from '../query-cursor';
import type { SearchServer } from '../search-server';

interface Look {
  icon: string;
  text: string;
  tooltip: string;
  command: string;
  severity?: 'warning' | 'error';
}

const STOPPED: Look = {
  icon: 'error',
  text: 'Search stopped',
  tooltip: `The ${PRODUCT} channel of the Output panel says why.\nClick to rebuild the index.`,
  command: COMMANDS.rebuildIndex,
  severity: 'error',
};

function lookOf(status: IndexStatus): Look {
  const { state, documents, skipped, problem, cluster } = status;
  if (cluster?.needs) return { icon: 'shield', ...NEEDS[cluster.needs], tooltip: problem!, severity: 'warning' };
  const folder = cluster ? `"${cluster.index}" at ${cluster.urls[0]}` : Uri.parse(status.folder).fsPath;
  const size = counted(documents, 'document');
  switch (state) {
    case 'failed':
      return {
        icon: 'error',
        text: cluster ? 'Cluster unavailable' : 'Index failed',
        tooltip: problem ?? `${folder} could not be indexed.`,
        command: COMMANDS.showCorpus,
        severity: 'error',
      };
    case 'indexing':
      return {
        icon: 'sync~spin',
        text: `Indexing: ${size}`,
        tooltip: `Indexing ${folder}. Counts are incomplete until it is done.`,
        command: COMMANDS.showCorpus,
      };
    case 'ready':
      return {
        icon: problem ? 'warning' : 'database',
        text: skipped > 0 ? `${size}, ${formatNumber(skipped)} left out` : size,
        tooltip: [`${size} indexed in ${folder}.`, problem, 'Click for their formats and fields, and the files left out.']
          .filter(Boolean)
          .join('\n'),
        command: COMMANDS.showCorpus,
        severity: problem ? 'warning' : undefined,
      };
  }
}

/** The state of the current query's index, in the status bar. */
export class IndexStatusItem implements Disposable {
  private readonly item = window.createStatusBarItem('index', StatusBarAlignment.Left);
  private readonly subscriptions: Disposable;

  constructor(
    private readonly server: SearchServer,
    private readonly cursor: QueryCursor,
  ) {
    this.item.name = `${PRODUCT} Index`;
    this.subscriptions = Disposable.from(
      this.item,
      server.onDidChange(() => this.update()),
      cursor.onDidChange(() => this.update()),
    );
  }

  private currentLook(): Look | undefined {
    const file = this.cursor.current?.document.uri;
    if (!file) return undefined;
    if (this.server.isStopped) return STOPPED;
    const status = this.server.statusFor(file);
    return status && lookOf(status);
  }

  private update(): void {
    const look = this.currentLook();
    if (!look) return this.item.hide();
    this.item.text = `$(${look.icon}) ${look.text}`;
    this.item.tooltip = look.tooltip;
    this.item.command = look.command;
    this.item.accessibilityInformation = { label: `${PRODUCT}: ${look.text}` };
    this.item.backgroundColor = look.severity && new ThemeColor(`statusBarItem.${look.severity}Background`);
    this.item.show();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
