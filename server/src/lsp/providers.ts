import { serveAlerts } from './alert-requests';
import { serveAsking } from './asking-requests';
import { serveComparing } from './comparing-requests';
import type { Provider } from './context';
import { serveCorpusRequests } from './corpus-requests';
import { serveDuplicates } from './duplicates-requests';
import { serveEditing } from './editing';
import { serveEditorFeatures } from './editor-features';
import { serveMarks } from './marks-requests';
import { serveRanking } from './ranking-requests';
import { serveReporting } from './reporting-requests';
import { serveResults } from './results-requests';
import { serveTerms } from './term-requests';
import { serveTesting } from './testing-requests';
import { serveTranslation } from './translation-requests';

export const PROVIDERS: Provider[] = [
  serveEditorFeatures, serveEditing, serveCorpusRequests, serveResults, serveTerms, serveRanking, serveComparing, serveAsking,
  serveMarks, serveTranslation, serveTesting, serveAlerts, serveReporting, serveDuplicates,
];
