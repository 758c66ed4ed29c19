import { render, type VNode } from 'preact';
import type { FromDuplicatesView, ToDuplicatesView, Totals } from '../../messages/duplicates';
import { counted, formatNumber } from '../../wording';
import '../common/base.css';
import { openChannel } from '../common/channel';
import { Link } from '../common/link';
import { actionsIn, standingOf } from './actions';
import { Comparison } from './comparison';
import './duplicates.css';
import { type List, Review } from './review';

const LISTS: [List, key: string, label: string][] = [
  ['possible', 'P', 'Possible'],
  ['groups', 'M', 'Merged'],
  ['apart', 'A', 'Kept apart'],
];

const { send, listen } = openChannel<FromDuplicatesView, ToDuplicatesView>();
const review = new Review(send, () => render(<Page />, document.body));

function Page(): VNode {
  const { totals, item, fields, notice } = review;
  if (!totals) return <p class="empty" role="status">{notice}</p>;
  return (
    <main class="duplicates">
      <Header {...totals} />
      <article key={`${review.list} ${review.place}`} tabIndex={0} ref={takeFocus}>
        {item ? fields && <Comparison item={item} fields={fields} onOpen={(id) => send({ type: 'open', id })} /> : <End />}
      </article>
    </main>
  );
}

/** So that the arrow keys scroll it. */
const takeFocus = (element: HTMLElement | null): void => queueMicrotask(() => document.hasFocus() && element?.focus());

function Header({ documents, distinct, removedInRecord }: Totals): VNode {
  const { lists, list, item, place, problem, caveats } = review;
  return (
    <header>
      <h1>{counted(documents, 'document')}, or {formatNumber(distinct)} without duplicates</h1>
      <label>
        <input type="checkbox" checked={removedInRecord} onChange={() => review.store({ remove: !removedInRecord })} />
        Remove duplicates in the search record
      </label>
      {caveats.map((caveat) => <p class="muted">{caveat}</p>)}
      <nav aria-label="Lists">
        {LISTS.map(([name, key, label]) => (
          <button class="tool" aria-pressed={name === list} aria-keyshortcuts={key} onClick={() => review.goTo(name)}>
            <kbd>{key}</kbd> {label} ({formatNumber(lists[name].length)})
          </button>
        ))}
      </nav>
      <div role="toolbar" aria-label="Decide">
        {actionsIn(review).filter(({ isHidden }) => !isHidden).map(({ key, label, use }) => (
          <button class="tool" aria-keyshortcuts={key} onClick={use}>
            <kbd>{key}</kbd> {label}
          </button>
        ))}
      </div>
      <p role="status">
        {item && [`${place + 1} of ${formatNumber(lists[list].length)} · ${item.reason} · `, <strong>{standingOf(review, item)}</strong>]}
      </p>
      {problem && <p class="problem" role="alert">Nothing was changed. {problem}</p>}
    </header>
  );
}

function End(): VNode {
  const { list, lists } = review;
  const undecided = list === 'possible' ? lists.possible.findIndex(({ decisions }) => decisions.length === 0) : -1;
  return (
    <div class="empty">
      <p>{lists[list].length === 0 ? 'This list is empty.' : 'That was the last one. Your decisions are saved.'}</p>
      {undecided >= 0 && <p><Link label="Go to the first pair that is undecided" onUse={() => review.goTo(list, undecided)} /></p>}
      <p><Link label="List them again" onUse={() => send({ type: 'refresh' })} /></p>
    </div>
  );
}

window.addEventListener('keydown', ({ key, ctrlKey, metaKey, altKey, repeat }) => {
  const pressed = key.toUpperCase();
  // A key that is held down moves on, and never decides.
  if (!review.totals || ctrlKey || metaKey || altKey || (repeat && !'JK'.includes(pressed))) return;
  const list = LISTS.find(([, listKey]) => listKey === pressed);
  if (list) review.goTo(list[0]);
  else actionsIn(review).find((action) => action.key === pressed)?.use();
});
listen((message) => review.receive(message));
