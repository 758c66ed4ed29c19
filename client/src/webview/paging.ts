import type { ResultsPage } from '../../../server/src/protocol/messages';
import { PAGE_SIZE } from '../messages/results';
import { send } from './channel';

/** From 1. */
export function pageNumber({ offset }: ResultsPage): number {
  return Math.floor(offset / PAGE_SIZE) + 1;
}

export function pageCount({ listed }: ResultsPage): number {
  return Math.max(1, Math.ceil(listed / PAGE_SIZE));
}

/** Asks for the page nearest to `number`, unless that is the one shown. */
export function turnTo(page: ResultsPage, number: number): void {
  const nearest = Math.min(Math.max(number, 1), pageCount(page));
  if (nearest !== pageNumber(page)) send({ type: 'turnPage', offset: (nearest - 1) * PAGE_SIZE });
}
