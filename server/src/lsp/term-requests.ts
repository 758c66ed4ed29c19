import { type CodeAction, CodeActionKind, type Range } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import * as protocol from '../protocol/terms';
import { Declined, toTextEdits } from '../service/editing/edits';
import { addedDocuments, addTerm, suggestTerms } from '../service/finding-terms/suggestions';
import { groupAt, saveSynonyms } from '../service/finding-terms/synonyms';
import { leaveOutWords, wildcardWords } from '../service/finding-terms/wildcard-words';
import type { FileView } from '../service/open-file';
import { reasonFor, withPlainQuotes } from '../service/wording';
import { type Context, type Provider, serve } from './context';

export const serveTerms: Provider = (context) => {
  const { service } = context;
  /** `otherwise` is the answer where the feature declines. */
  function answer<Params extends protocol.CursorParams>(
    method: string,
    feature: (view: FileView, params: Params) => unknown,
    otherwise?: (message: string) => protocol.Nothing,
  ): void {
    serve(context, method, (params: Params, cancelled) =>
      service.latest(params.uri, async (view) => {
        cancelled.throwIfAborted();
        try {
          return await feature({ ...view, signal: AbortSignal.any([view.signal, cancelled]) }, params);
        } catch (error) {
          const message = withPlainQuotes(reasonFor(error));
          if (otherwise && error instanceof Declined) return otherwise(message);
          throw new Error(message, { cause: error });
        }
      }),
    );
  }
  const nothing = (message: string): protocol.Nothing => ({ kind: 'nothing', message });

  answer(protocol.WILDCARD_WORDS, (view, { position }) => wildcardWords(view, position), nothing);
  answer(protocol.LEAVE_OUT_WORDS, leaveOutWords);
  answer(protocol.SUGGEST_TERMS, (view, { position }) => suggestTerms(view, position), nothing);
  answer(protocol.ADD_TERM, (view, { position, text }: protocol.SuggestionParams) => addTerm(view, position, text));
  answer(protocol.ADDED_DOCUMENTS, async (view, { uri, position, text }: protocol.SuggestionParams): Promise<protocol.AddedDocument[]> =>
    (await addedDocuments(view, position, text)).map(({ id, title, passages: [first] }) =>
      ({ title, passage: first?.text ?? '', hit: { uri, id, place: first?.place } })));
  answer(protocol.SAVE_SYNONYMS, ({ strategy }, { position, name }: protocol.SaveSynonymsParams): protocol.SavedSynonyms => {
    const { sets, definition, edits } = saveSynonyms(strategy, strategy.offsetsOf({ start: position, end: position }), name);
    return {
      uri: URI.file(sets.source.path!).toString(),
      definition: toTextEdits(sets, [definition])[0],
      edits: toTextEdits(strategy, edits),
    };
  });
};

export function synonymActions({ service }: Context, uri: string, { start }: Range): CodeAction[] {
  const { strategy } = service.view(uri);
  const group = groupAt(strategy, strategy.offsetsOf({ start, end: start }));
  const title = 'Save as a synonym set';
  const command = { title, command: protocol.SAVE_SYNONYMS_COMMAND, arguments: [group?.name] };
  return group ? [{ title, kind: CodeActionKind.RefactorExtract, command }] : [];
}
