import {
  EXPORT_HISTORY, IMPORT_HISTORY, type ImportHistoryParams, TRANSLATE, type TranslateParams, TRANSLATION_TARGETS,
} from '../protocol/translation';
import { exportHistory } from '../service/translation/export-history';
import { importHistory } from '../service/translation/import-history';
import { TARGETS, translateFile } from '../service/translation/translate';
import { type Provider, serve } from './context';

export const serveTranslation: Provider = (context) => {
  const { service } = context;
  serve(context, TRANSLATION_TARGETS, async () => TARGETS);
  serve(context, TRANSLATE, ({ uri, ...options }: TranslateParams, signal) =>
    service.latest(uri, async ({ strategy, live }) => {
      // A corpus that cannot be opened does not stop a translation.
      const backend = live?.corpus.failure ? undefined : await live?.corpus.backend;
      return translateFile(strategy, options, backend, signal);
    }),
  );
  serve(context, IMPORT_HISTORY, async (params: ImportHistoryParams) => importHistory(params));
  serve(context, EXPORT_HISTORY, async ({ uri }: { uri: string }) => exportHistory(service.view(uri).strategy));
};
