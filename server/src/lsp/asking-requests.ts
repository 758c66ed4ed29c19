import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import {
  DRAFT,
  DRAFT_COMMAND,
  type DraftParams,
  type ImportantParams,
  type ImportantProposal,
  type Insertion,
  PROPOSE_IMPORTANT,
} from '../protocol/asking';
import { draft, isQuestion } from '../service/asking/draft';
import { proposeImportant } from '../service/asking/important';
import { statementAt } from '../service/statement-at';
import { touches } from '../service/strategy';
import { type Context, type Provider, serve } from './context';

const MOST_PROPOSED = 100;

export const serveAsking: Provider = (context) => {
  const { service } = context;
  serve(context, DRAFT, ({ uri, line, question }: DraftParams, signal) =>
    service.latest(uri, async ({ strategy }): Promise<Insertion | null> => {
      const statement = statementAt(strategy, line);
      const asked = question ?? (isQuestion(statement) ? statement : undefined);
      if (asked === undefined) return null;
      const text = await draft(strategy, asked, await service.backend(service.rootOf(uri)), signal);
      const above = strategy.source.text;
      return { text: (above.trim() === '' ? '' : above.endsWith('\n') ? '\n' : '\n\n') + text };
    }),
  );
  serve(context, PROPOSE_IMPORTANT, ({ uri, line, log }: ImportantParams, signal) =>
    service.latest(uri, async ({ strategy }): Promise<ImportantProposal> => {
      const statement = statementAt(strategy, line);
      const proposal = await proposeImportant(log, MOST_PROPOSED, await service.backend(service.rootOf(uri)), signal);
      return { ...proposal, line: statement ? strategy.rangeOf(statement.range).start.line : line };
    }),
  );
};

export async function draftActions({ service }: Context, uri: string, range: Range): Promise<CodeAction[]> {
  const { strategy } = service.view(uri);
  const statement = statementAt(strategy, range.start.line);
  if (!isQuestion(statement) || !statement.runnable || !touches(statement.range, strategy.offsetsOf(range))) return [];
  const title = 'Draft a Boolean search from this question';
  return [{ title, kind: CodeActionKind.RefactorRewrite, command: { title, command: DRAFT_COMMAND, arguments: [uri, range.start.line] } }];
}
