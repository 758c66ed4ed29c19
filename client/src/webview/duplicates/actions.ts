import { idsOf, type Item, type Review } from './review';

export interface Action {
  key: string;
  label: string;
  use(): void;
  /** Only a key. */
  isHidden?: boolean;
}

/** What can be done where the review stands. */
export function actionsIn(review: Review): Action[] {
  const { list, place, item } = review;
  return [
    ...(item ? decidingOn(review, item) : []),
    { key: 'U', label: 'Undo', use: () => review.undo() },
    { key: 'K', label: 'Previous', use: () => review.goTo(list, place - 1) },
    { key: 'J', label: 'Next', use: () => review.goTo(list, place + 1) },
  ];
}

function decidingOn(review: Review, item: Item): Action[] {
  const ids = idsOf(item);
  if (review.list === 'possible') {
    return [
      { key: 'S', label: 'Same', use: () => review.decide({ merge: ids }) },
      { key: 'D', label: 'Different', use: () => review.decide({ different: ids }) },
    ];
  }
  if (item.earlier) {
    const forget = (): void => review.decide({ ...item.earlier, undo: true });
    return item.decisions.length > 0 ? [] : [{ key: 'F', label: 'Forget this decision', use: forget }];
  }
  const left = ids.filter((id) => !item.decisions.some(({ separate }) => separate?.includes(id)));
  if (left.length < 2) return [];
  const takingOut = (id: string): Action => ({
    key: String(ids.indexOf(id) + 1),
    label: 'Take out',
    isHidden: true,
    use: () => review.decide({ separate: [id] }, { stay: true }),
  });
  return [
    { key: 'D', label: left.length > 2 ? 'All different' : 'Different', use: () => review.decide({ separate: left }) },
    ...(ids.length > 2 ? left.map(takingOut) : []),
  ];
}

/** How the item now stands. */
export function standingOf({ list }: Review, { decisions, documents }: Item): string {
  const last = decisions.at(-1);
  if (list === 'apart') return last ? 'Forgotten' : 'Kept apart';
  if (list === 'possible') return last ? (last.merge ? 'Merged by you' : 'Different') : 'Counted as two until you merge them';
  const left = documents.length - decisions.flatMap(({ separate = [] }) => separate).length;
  return left < 2 ? 'Separated by you' : `Merged${documents.length > 2 ? '; a column’s number takes it out' : ''}`;
}
