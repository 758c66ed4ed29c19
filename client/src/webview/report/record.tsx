import type { VNode } from 'preact';
import type { RecordState } from '../../messages/report';
import { counted } from '../../wording';
import { Link } from '../common/link';
import { send } from './channel';
import { Action, Blocks } from './parts';

export function Record({ paper, missing }: RecordState): VNode {
  return (
    <main>
      <header>
        <span class="actions">
          <Action label="Translations…" message={{ type: 'chooseTranslations' }} />
          <Action label="Record a Run" message={{ type: 'recordRun' }} />
          <Action label="Save…" message={{ type: 'save' }} isMain />
        </span>
      </header>
      <article>
        {missing.length > 0 && (
          <details class="missing">
            <summary>{counted(missing.length, 'item')} of PRISMA-S to supply</summary>
            <p class="muted">Choose one to start its line in the search, and type your answer there. “None” is an answer.</p>
            <dl>
              {missing.map(({ item, name, asks }) => [
                <dt key={item}><Link label={`${item}. ${name}`} onUse={() => send({ type: 'supply', item })} /></dt>,
                <dd key={name}>{asks}</dd>,
              ])}
            </dl>
          </details>
        )}
        <h1>{paper.title}</h1>
        <Blocks blocks={paper.blocks} />
      </article>
    </main>
  );
}
