import type { ExtensionContext } from 'vscode';
import type { ExtractFiles } from './extracts/extract-files';
import type { QueryCursor } from './query-cursor';
import type { SearchServer } from './search-server';
import type { SourceOpener } from './source-opener';

/** What every feature of the extension may use. A feature adds what it makes to `context.subscriptions`. */
export interface Host {
  context: ExtensionContext;
  server: SearchServer;
  cursor: QueryCursor;
  opener: SourceOpener;
  extracts: ExtractFiles;
}
