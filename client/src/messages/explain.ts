/** What the extension and the explanation view say to each other. */
import type { Explanation, TextRange } from '../../../server/src/protocol/editing';

export type ToExplainView = Explanation;

export type FromExplainView = { type: 'ready' } | { type: 'reveal'; range: TextRange };
