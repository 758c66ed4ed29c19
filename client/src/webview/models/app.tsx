import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Shown, Tab, Want } from '../../messages/comparison';
import { counted } from '../../wording';
import { Icon } from '../common/icon';
import { Sentence } from '../common/sentence';
import { listen, send } from './channel';
import { MeasuresTab } from './measures-tab';
import { PlotTab } from './plot-tab';
import { SidesTab } from './sides-tab';

type Wants = { [Name in Tab]: Extract<Want, { tab: Name }> };

const TABS: [Tab, string][] = [['plot', 'AND and OR'], ['sides', 'Side by side'], ['measures', 'Precision and recall']];
const FIRST_WANTS: Wants = {
  plot: { tab: 'plot' },
  sides: { tab: 'sides' },
  measures: { tab: 'measures', isWholeFile: true, withNearMisses: true },
};

function Subject({ shown: { answer, file } }: { shown: Shown }): VNode {
  if (!answer || !('statement' in answer)) return <p class="subject muted">{file}</p>;
  const { statement: { number, query }, total } = answer;
  return (
    <p class="subject">
      <code title={query}>#{number} {query}</code>
      <span class="muted">{counted(total, 'hit')}</span>
    </p>
  );
}

export function App(): VNode {
  const [tab, setTab] = useState<Tab>('plot');
  const [wants, setWants] = useState(FIRST_WANTS);
  const [last, setLast] = useState<{ shown?: Shown; isWorking: boolean }>({ isWorking: true });
  useLayoutEffect(() => {
    listen(
      (message) => setLast((was) => (message.type === 'shown' ? { shown: message.shown, isWorking: false } : { ...was, isWorking: true })),
    );
  }, []);
  useLayoutEffect(() => send({ type: 'want', want: wants[tab] }), [wants[tab]]);
  const change = (want: Want): void => setWants({ ...wants, [want.tab]: want });
  const shown = last.shown?.tab === tab ? last.shown : undefined;

  return (
    <>
      <header>
        <nav aria-label="Comparisons">
          {TABS.map(([name, label]) => (
            <button type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>{label}</button>
          ))}
        </nav>
        {shown && <Subject shown={shown} />}
      </header>
      <main aria-busy={last.isWorking || !shown}>
        {!shown && <p class="empty">Working…</p>}
        {shown?.tab === 'plot' && <PlotTab plot={shown.answer} failure={shown.failure} onMove={(p) => change({ tab: 'plot', p })} />}
        {shown?.tab === 'sides' && <SidesTab sides={shown.answer} failure={shown.failure} want={wants.sides} onChange={change} />}
        {shown?.tab === 'measures' && <MeasuresTab shown={shown} want={wants.measures} onChange={change} />}
        <ul class="caveats muted">
          {shown?.answer?.caveats.map((caveat) => (
            <li><Icon name="info" /><Sentence text={caveat} /></li>
          ))}
        </ul>
      </main>
    </>
  );
}
