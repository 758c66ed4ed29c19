import type { ServerCapabilities } from 'vscode-languageserver';
import { SHOW_RESULTS_COMMAND } from '../protocol/messages';
import { type Context, whileOpen } from './context';

export function serveEditorFeatures(context: Context): ServerCapabilities {
  const { connection, service, capabilities } = context;
  const kind = capabilities.textDocument?.hover?.contentFormat?.includes('markdown') ? 'markdown' : 'plaintext';

  connection.onHover(
    whileOpen(context, async (uri, { position }) => {
      const hover = await service.hover(uri, position, kind);
      return hover ? { range: hover.range, contents: { kind, value: hover.text } } : null;
    }),
  );

  connection.onCodeLens(
    whileOpen(context, async (uri) =>
      (await service.lineCounts(uri)).map(({ range: { start }, title }) => ({
        range: { start, end: start },
        command: { title, command: SHOW_RESULTS_COMMAND, arguments: [uri, start.line] },
      })),
    ),
  );

  connection.languages.inlayHint.on(whileOpen(context, async (uri, { range }) =>
    (await service.partCounts(uri, range)).map(({ precedes, ...hint }) => ({ ...hint, paddingLeft: !precedes, paddingRight: precedes }))));

  return { hoverProvider: true, codeLensProvider: { resolveProvider: false }, inlayHintProvider: true };
}
