import {
  type DocumentSymbol,
  type Range,
  type SelectionRange,
  SemanticTokensBuilder,
  type ServerCapabilities,
  type SymbolInformation,
  SymbolKind,
  type TextEdit,
} from 'vscode-languageserver';
import { COLOURS, colours } from '../../service/editing/colours';
import { toTextEdits } from '../../service/editing/edits';
import { formatEdits } from '../../service/editing/format/format';
import { numbersBeforeTyping } from '../../service/editing/lines/renumber';
import { folds, outline, type OutlineItem, selectionSteps } from '../../service/editing/structure';
import type { Strategy } from '../../service/strategy';
import { type Context, whileOpen } from '../context';

const SYMBOLS = { section: SymbolKind.Namespace, named: SymbolKind.Variable, numbered: SymbolKind.Constant };

/** The features that need only the file's own text. */
export function serveStructure(context: Context): ServerCapabilities {
  const { connection, service, capabilities } = context;
  const strategyOf = (uri: string): Strategy => service.view(uri).strategy;

  connection.languages.semanticTokens.on(
    async (params, token) =>
      (await whileOpen(context, (uri) => {
        const builder = new SemanticTokensBuilder();
        for (const { line, character, length, colour } of colours(strategyOf(uri))) {
          builder.push(line, character, length, COLOURS.indexOf(colour), 0);
        }
        return builder.build();
      })(params, token)) ?? { data: [] },
  );

  connection.onDocumentSymbol(
    whileOpen(context, (uri) => {
      const items = outline(strategyOf(uri));
      return capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
        ? items.map(nested)
        : items.flatMap((item) => flat(item, uri));
    }),
  );

  connection.onFoldingRanges(whileOpen(context, (uri) => folds(strategyOf(uri))));

  connection.onSelectionRanges(
    whileOpen(context, (uri, { positions }) =>
      positions.map((position) => {
        const strategy = strategyOf(uri);
        return selectionSteps(strategy, strategy.offsetAt(position)).reduceRight<SelectionRange | undefined>(
          (parent, range) => ({ range, parent }),
          undefined,
        )!;
      }),
    ),
  );

  const format = (strategy: Strategy, range?: Range): TextEdit[] =>
    toTextEdits(strategy, formatEdits(strategy, range && strategy.offsetsOf(range)));
  connection.onDocumentFormatting(whileOpen(context, (uri) => format(strategyOf(uri))));
  connection.onDocumentRangeFormatting(whileOpen(context, (uri, { range }) => format(strategyOf(uri), range)));
  connection.onDocumentOnTypeFormatting(whileOpen(context, (uri, { position }) => {
    const strategy = strategyOf(uri);
    return toTextEdits(strategy, numbersBeforeTyping(strategy, strategy.offsetAt(position)));
  }));

  return {
    semanticTokensProvider: { legend: { tokenTypes: [...COLOURS], tokenModifiers: [] }, full: true },
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    selectionRangeProvider: true,
    documentFormattingProvider: true,
    documentRangeFormattingProvider: true,
    documentOnTypeFormattingProvider: { firstTriggerCharacter: '\n' },
  };
}

function nested(item: OutlineItem): DocumentSymbol {
  return { ...item, kind: SYMBOLS[item.kind], children: item.children.map(nested) };
}

function flat({ kind, name, range, children }: OutlineItem, uri: string, containerName?: string): SymbolInformation[] {
  return [
    { name, kind: SYMBOLS[kind], location: { uri, range }, containerName },
    ...children.flatMap((child) => flat(child, uri, name)),
  ];
}
