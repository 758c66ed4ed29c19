import type { VNode } from 'preact';
import type { Change, Difference, Documents, Translation } from '../../../../server/src/protocol/translation';
import { byMessage, describeLines } from '../../../../server/src/protocol/translation-changes';
import { counted, formatNumber } from '../../wording';
import { Link } from '../common/link';
import { Sentence } from '../common/sentence';
import { send } from './channel';

/** A longer list starts closed, so that the lines stay in sight. */
const MOST_OPEN = 6;

export function Effect({ effect }: Pick<Change, 'effect'>): VNode {
  return <span class={`effect ${effect}`}>{effect}</span>;
}

function verdictOf(changes: Change[]): string {
  const has = (wanted: Change['effect']): boolean => changes.some(({ effect }) => effect === wanted);
  if (has('narrower')) return 'This translation may lose documents.';
  if (has('different')) return 'This translation needs your check.';
  return has('broader') ? 'This translation is broader, and loses no document.' : 'This translation is exact.';
}

export function Verdict({ translation: { changes, result } }: { translation: Translation }): VNode {
  const isSame = result && result.gained.count + result.lost.count === 0;
  return (
    <section class="verdict">
      <h1 aria-live="polite">{verdictOf(changes)}</h1>
      {result && (
        <p class="muted">
          Your search finds {counted(
            result.count, 'document',
          )} here{result.complete ? '' : ' so far'}.{isSame && ' The translation finds the same.'}
        </p>
      )}
      {result && <Differences difference={result} />}
    </section>
  );
}

export function Changes({ changes }: { changes: Change[] }): VNode | null {
  const listed = byMessage(changes);
  return listed.length === 0 ? null : (
    <details class="changes" open={listed.length <= MOST_OPEN}>
      <summary>{counted(listed.length, 'change')}</summary>
      <ul>
        {listed.map(({ effect, message, lines }) => (
          <li>
            <Effect effect={effect} />
            <span>
              <Sentence
                text={message}
              /> <Link label={describeLines(lines)} onUse={() => document.getElementById(`line-${lines[0]}`)?.scrollIntoView({
                block: 'center',
              })} />
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Differences({ difference: { gained, lost } }: { difference: Partial<Difference> }): VNode {
  return (
    <>
      <DocumentList verb="Loses" list={lost} />
      <DocumentList verb="Gains" list={gained} />
    </>
  );
}

function DocumentList({ verb, list }: { verb: string; list?: Documents }): VNode | null {
  if (!list?.count) return null;
  const { count, documents } = list;
  return (
    <details class={`documents ${verb.toLowerCase()}`}>
      <summary>{verb} {counted(count, 'document')}</summary>
      <ul>
        {documents.map(({ id, title }) => <li><Link label={title || id} onUse={() => send({ type: 'open', id })} /></li>)}
        {count > documents.length && <li class="muted">and {formatNumber(count - documents.length)} more</li>}
      </ul>
    </details>
  );
}
