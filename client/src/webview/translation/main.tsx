import { render, type VNode } from 'preact';
import type { TranslationState } from '../../messages/translation';
import '../common/base.css';
import '../common/action-bar.css';
import { Sentence } from '../common/sentence';
import { Changes, Verdict } from './changes';
import { listen, send } from './channel';
import { Lines } from './lines';
import './translation.css';

function Page({ name, to, singleLine, targets, translated }: TranslationState): VNode {
  const target = targets.find((each) => each.name === to);
  const title = target?.title ?? to;
  return (
    <main>
      <header>
        <label>
          Translate to{' '}
          <select value={to} onChange={({ currentTarget }) => send({ type: 'choose', options: { to: currentTarget.value, singleLine } })}>
            {targets.map((each) => <option value={each.name}>{each.title}</option>)}
          </select>
        </label>
        {target?.isDialect && (
          <label>
            <input
              type="checkbox"
              checked={singleLine === true}
              onChange={({ currentTarget }) => send({ type: 'choose', options: { to, singleLine: currentTarget.checked } })}
            />
            As one line
          </label>
        )}
        {'text' in translated && (
          <span class="actions">
            <button type="button" class="action" onClick={() => send({ type: 'copy' })}>Copy</button>
            <button type="button" class="action secondary" onClick={() => send({ type: 'save' })}>Save…</button>
          </span>
        )}
      </header>
      {'refusal' in translated ? <p class="empty" role="status"><Sentence text={translated.refusal} /></p> : (
        <>
          <Verdict translation={translated} />
          <Changes changes={translated.changes} />
          <Lines translation={translated} from={name} to={title} />
        </>
      )}
    </main>
  );
}

listen((state) => render(<Page {...state} />, document.body));
