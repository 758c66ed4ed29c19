/** All that the view shows, and the ways to change it. */
import type { ListOptions, Results, ResultsPage } from '../../../server/src/protocol/messages';
import type { ReadingPoint } from '../../../server/src/protocol/results';
import type { ListChoice, ToView } from '../messages/results';
import { send } from './channel';

/** One document, over the list. */
export interface OpenDocument {
  id: string;
  tab: 'read' | 'why';
  at: ReadingPoint;
}

export interface ViewState {
  results?: Results;
  /** The file's last page. The controls stay while a line is half typed. */
  lastPage?: ResultsPage;
  file?: { uri: string; name: string };
  isSearching: boolean;
  /** What the user has chosen, which the results may not show yet. */
  choice: ListChoice;
  drawer?: 'filter' | 'ranking';
  layout: 'passages' | 'titles' | 'table';
  /** The rows whose scores are taken apart, and those that show all their passages. */
  openScores: readonly string[];
  unfolded: readonly string[];
  opened?: OpenDocument;
  /** A step has gone off the page, and ends when the next page comes. */
  stepping?: { by: 1 | -1; from: number; next: Omit<OpenDocument, 'id'> };
  /** Says why a step went nowhere. */
  notice?: string;
}

export let state: ViewState = {
  isSearching: true,
  choice: { options: {}, revision: 0 },
  layout: 'passages',
  openScores: [],
  unfolded: [],
};

let redraw = (): void => {};

export function drawWith(draw: () => void): void {
  redraw = draw;
}

export function update(change: Partial<ViewState>): void {
  state = { ...state, ...change };
  redraw();
}

export function currentPage(): ResultsPage | undefined {
  return state.results?.kind === 'page' ? state.results : undefined;
}

export function listWith(change: ListOptions): void {
  const choice = { options: { ...state.choice.options, ...change }, revision: state.choice.revision + 1 };
  update({ choice });
  send({ type: 'list', choice });
}

export const toggled = (items: readonly string[], item: string): string[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

export function togglePassages(row: string): void {
  update({ unfolded: toggled(state.unfolded, row) });
}

export function toggleScore(row: string): void {
  const { openScores, choice } = state;
  update({ openScores: toggled(openScores, row) });
  const parts = state.openScores.length > 0;
  if (parts !== Boolean(choice.options.parts)) listWith({ parts });
}

export function receiveResults({ results, choice, file }: Extract<ToView, { type: 'results' }>): void {
  const forgotten = file?.uri === state.file?.uri ? {} : { lastPage: undefined, opened: undefined, openScores: [], unfolded: [] };
  const { stepping } = state;
  const hasTurned = stepping && results.kind === 'page' && results.offset !== stepping.from;
  const reached = hasTurned && results.hits.at(stepping.by > 0 ? 0 : -1);
  update({
    ...forgotten,
    ...(results.kind === 'page' && { lastPage: results }),
    ...(choice.revision >= state.choice.revision && { choice }),
    ...(reached && { opened: { ...stepping.next, id: reached.id } }),
    stepping: undefined,
    results,
    file,
    isSearching: false,
  });
}
