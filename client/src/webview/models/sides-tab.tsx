import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Side, Sides } from '../../../../server/src/protocol/comparing';
import type { Answers, Want } from '../../messages/comparison';
import { counted, formatNumber } from '../../wording';
import { Link } from '../common/link';
import { ModelSelect, ModelSettings } from '../common/ranking-form';
import { send } from './channel';
import { DocumentRow } from './document-row';
import { Nothing } from './nothing';

type SidesWant = Extract<Want, { tab: 'sides' }>;

const NAMES = ['left', 'right'] as const;
const TOP = 10;

function summaryOf({ left, right }: Sides): string {
  const top = Math.min(TOP, left.documents.length, right.documents.length);
  const first = left.documents.slice(0, top);
  if (top === 0) {
    return `${left.documents.length + right.documents.length > 0 ? 'One side lists nothing' : 'Neither side lists anything'}. Near misses are among the settings.`;
  }
  if (first.every(({ otherPlace }, index) => otherPlace === index + 1)) return `The two agree on the first ${counted(top, 'place')}.`;
  const shared = first.filter(({ otherPlace }) => otherPlace !== null && otherPlace <= top).length;
  return shared === top ? `The two have the same first ${top}, in another order.` : `The two share ${shared} of their first ${top}.`;
}

/** How much higher a document stands here than on the other side. */
function Movement({ place, otherPlace, other }: { place: number; otherPlace: number | null; other: Side }): VNode {
  const rise = otherPlace === null ? Infinity : otherPlace - place;
  const absent = other.hasMore ? `Not among the other side’s first ${formatNumber(other.depth)}` : 'Not listed on the other side';
  const meaning = otherPlace === null ? absent : `Place ${otherPlace} on the other side`;
  return (
    <span class={`figure movement ${rise > 0 ? 'rise' : rise < 0 ? 'fall' : 'muted'}`} role="img" aria-label={meaning} title={meaning}>
      {rise === Infinity ? 'new' : rise === 0 ? '=' : `${rise > 0 ? '▲' : '▼'}${Math.abs(rise)}`}
    </span>
  );
}

/** A thread from each document on the left to its place on the right. It is a row high for each unit. */
function Threads({ sides: { left, right }, current }: { sides: Sides; current?: string }): VNode {
  const rows = Math.max(left.documents.length, right.documents.length, 1);
  const shared = left.documents.flatMap(({ id, otherPlace }, index) =>
    otherPlace !== null && otherPlace <= right.documents.length ? { id, from: index + 0.5, to: otherPlace - 0.5 } : [],
  );
  return (
    <div class="threads" aria-hidden="true">
      <svg viewBox={`0 0 1 ${rows}`} preserveAspectRatio="none">
        {shared.map(({ id, from, to }) => <path class={id === current ? 'current' : ''} d={`M0,${from}C0.5,${from} 0.5,${to} 1,${to}`} />)}
      </svg>
    </div>
  );
}

interface SidesTabProps {
  sides?: Answers['sides'];
  failure?: string;
  want: SidesWant;
  onChange(want: SidesWant): void;
}

export function SidesTab({ sides, failure, want, onChange }: SidesTabProps): VNode {
  const [current, setCurrent] = useState<string>();
  const [showsSettings, setShowsSettings] = useState(false);
  if (!sides) {
    return (
      <Nothing reason={failure}>
        This ranks the line under the cursor by two models, and shows how far each document moves.{' '}
        {(want.left ?? want.right) && <Link label="Reset both models" onUse={() => onChange({ tab: 'sides' })} />}
      </Nothing>
    );
  }
  // Both are named from then on, so that writing one to the file does not change the other.
  const both = { ...want, left: want.left ?? sides.left.ranking.text, right: want.right ?? sides.right.ranking.text };
  function use(rank: string): void {
    onChange(both);
    send({ type: 'writeRank', rank });
  }

  return (
    <>
      <p class="controls">
        <span role="status">{summaryOf(sides)}</span>
        <button type="button" class="link" aria-expanded={showsSettings} onClick={() => setShowsSettings(!showsSettings)}>
          {showsSettings ? 'Hide settings' : 'Settings'}
        </button>
      </p>
      <div class="sides">
        {NAMES.map((name, index) => {
          const { ranking, documents } = sides[name];
          const form = { models: sides.models, ranking, onChoose: (rank: string) => onChange({ ...both, [name]: rank }) };
          return (
            <>
              <div class={`stack choice ${name}`} role="group" aria-label={`The ${name} ranking`}>
                <div class="controls">
                  <ModelSelect {...form} label={`The ${name} model`} />
                  {ranking.text === ranking.inFile ? <span class="muted">in use</span> : <Link label="Use in the file" onUse={() => use(
                    ranking.text,
                  )} />}
                </div>
                {showsSettings ? <ModelSettings {...form} /> : <p class="muted">{sides.models.find(
                  (model) => model.name === ranking.model,
                )?.explanation}</p>}
              </div>
              <ol class={name} aria-label={`By ${ranking.text}`}>
                {documents.map((document, at) => (
                  <DocumentRow key={document.id} document={document} place={at + 1} current={current} onPoint={setCurrent}>
                    <Movement place={at + 1} otherPlace={document.otherPlace} other={sides[NAMES[1 - index]]} />
                  </DocumentRow>
                ))}
              </ol>
            </>
          );
        })}
        <Threads sides={sides} current={current} />
      </div>
      {sides.left.documents.length > 0
        && <p class="muted">▲ and ▼ say how many places higher or lower a document is than on the other side.</p>}
    </>
  );
}
