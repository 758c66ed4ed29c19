import { useLayoutEffect, useState } from 'preact/hooks';
import type { AnswerTo, ParamsOf, Question, ToView } from '../messages/results';
import { send } from './channel';

type Outcome = Extract<ToView, { type: 'answer' }>;

const waiting = new Map<number, (outcome: Outcome) => void>();
let lastTicket = 0;

export function receiveAnswer(outcome: Outcome): void {
  waiting.get(outcome.ticket)?.(outcome);
}

export interface Asked<Name extends Question> {
  /** The last answer stays until the next comes, so that nothing flickers. */
  answer?: AnswerTo<Name>;
  failure?: string;
  /** The parameters that it answers, and whether they are no longer the ones asked. */
  params?: ParamsOf<Name>;
  isStale: boolean;
}

/** Asks the server, and again whenever the parameters or `occasion` change. */
export function useAnswer<Name extends Question>(question: Name, params: ParamsOf<Name>, occasion?: unknown): Asked<Name> {
  const [last, setLast] = useState<Omit<Asked<Name>, 'isStale'>>({});
  const key = JSON.stringify(params);
  useLayoutEffect(() => {
    const ticket = ++lastTicket;
    waiting.set(ticket, ({ answer, failure }) => setLast({ answer: answer as AnswerTo<Name>, failure, params }));
    send({ type: 'ask', ticket, question, params });
    return () => void waiting.delete(ticket);
  }, [key, occasion]);
  return { ...last, isStale: JSON.stringify(last.params) !== key };
}
