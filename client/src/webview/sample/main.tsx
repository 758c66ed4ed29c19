import { render, type VNode } from 'preact';
import type { SampleView } from '../../messages/sample';
import '../common/base.css';
import { listen } from './channel';
import { Estimate } from './estimate';
import { Marking } from './marking';
import './sample.css';

function Page({ view }: { view: SampleView }): VNode {
  if (view.kind === 'marking') return <Marking key={`${view.document.part} ${view.mark.id}`} {...view} />;
  if (view.kind === 'estimate') return <Estimate key={`${view.name} ${view.estimate?.line ?? view.line}`} {...view} />;
  return <p class="empty" role="status">{view.message}</p>;
}

listen((view) => render(<Page view={view} />, document.body));
