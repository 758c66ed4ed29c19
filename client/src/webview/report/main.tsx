import { render, type VNode } from 'preact';
import type { ReportState } from '../../messages/report';
import '../common/base.css';
import '../common/action-bar.css';
import { Link } from '../common/link';
import { Sentence } from '../common/sentence';
import { listen, send } from './channel';
import { Record } from './record';
import { Terms } from './terms';
import './report.css';

function Page({ state }: { state: ReportState }): VNode {
  if (state.kind === 'terms') return <Terms key={state.report.name} {...state} />;
  if (state.kind === 'record') return <Record {...state} />;
  return (
    <div class="empty" role="status">
      <p><Sentence text={state.message} /></p>
      <p><Link label="Try again" onUse={() => send({ type: 'retry' })} /></p>
    </div>
  );
}

render(<p class="empty" role="status">Counting…</p>, document.body);
listen((state) => render(<Page state={state} />, document.body));
