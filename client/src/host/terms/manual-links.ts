import { posix } from 'node:path';
import { commands, type Disposable, Uri } from 'vscode';
import type { Host } from '../host';

const OPEN_MANUAL = 'bquery.openManual';

/** A diagnostic links to a Markdown file, which the editor would open as source and at its top. This shows the section as a page. */
export function linkManual({ context, server }: Host): Disposable {
  server.client.middleware.handleDiagnostics = (uri, diagnostics, next) => {
    for (const { code } of diagnostics) {
      if (typeof code !== 'object') continue;
      code.target = Uri.from({
        scheme: 'command', path: OPEN_MANUAL, query: JSON.stringify([posix.basename(code.target.path), code.target.fragment]),
      });
    }
    next(uri, diagnostics);
  };
  return commands.registerCommand(OPEN_MANUAL, (page: string = 'README.md', fragment: string = '') =>
    commands.executeCommand(
      'markdown.showPreviewToSide', Uri.joinPath(context.extensionUri, 'docs', posix.basename(page)).with({ fragment }),
    ));
}
