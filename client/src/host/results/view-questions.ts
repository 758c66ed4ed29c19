import { LINE_DUPLICATES } from '../../../../server/src/protocol/duplicates';
import { RANKING_MODELS } from '../../../../server/src/protocol/ranking';
import { FACETS, READ, TERM_TABLE, WHY } from '../../../../server/src/protocol/results';
import type { QueryLine } from '../../results-feed';
import type { FromView, Question, ToView } from '../../messages/results';
import { messageOf } from '../../wording';
import type { SearchServer } from '../search-server';

const METHODS: Record<Question, string> = {
  facets: FACETS,
  termTable: TERM_TABLE,
  read: READ,
  why: WHY,
  duplicates: LINE_DUPLICATES,
  models: RANKING_MODELS,
};

/** Passes the view's questions on to the server. Only the newest of each name is answered. */
export class ViewQuestions {
  private readonly pending = new Map<Question, AbortController>();

  constructor(
    private readonly server: SearchServer,
    private readonly post: (message: ToView) => void,
  ) {}

  async ask({ ticket, question, params }: Extract<FromView, { type: 'ask' }>, { uri, line }: QueryLine): Promise<void> {
    this.pending.get(question)?.abort();
    const asking = new AbortController();
    this.pending.set(question, asking);
    const outcome = await this.server.request(METHODS[question], { ...params, uri, line }, asking.signal).then(
      (answer) => ({ answer }),
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    if (asking.signal.aborted) return;
    this.pending.delete(question);
    this.post({ type: 'answer', ticket, ...outcome });
  }
}
