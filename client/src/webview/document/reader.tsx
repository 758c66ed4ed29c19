import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ResultsPage } from '../../../../server/src/protocol/messages';
import type { Reading, ReadingPoint } from '../../../../server/src/protocol/results';
import { formatNumber } from '../../wording';
import { useAnswer } from '../asking';
import { send } from '../channel';
import { conceptClass } from '../marked-text';
import { Link } from '../common/link';
import { Sentence } from '../common/sentence';
import { Tool } from '../common/tool';
import type { OpenDocument } from '../state';
import { openDocument, setReaderStep, stepHit } from './navigation';
import { PartTurner, ReadingText } from './reading-text';

function Legend({ concepts, onChoose }: Pick<Reading, 'concepts'> & { onChoose(concept: number): void }): VNode {
  return (
    <ul class="legend" aria-label="Concepts">
      {concepts.map(({ label, occurrences }, concept) => (
        <li class={occurrences === 0 ? 'absent' : undefined}>
          <button
            type="button"
            title={`Go to the next hit of ${label}`}
            aria-disabled={occurrences === 0}
            onClick={() => onChoose(concept)}
          >
            <mark class={conceptClass(concept)}>{label}</mark> {formatNumber(occurrences)}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A whole document, with its hits coloured by concept. */
export function Reader({ opened: { id, at }, page }: { opened: OpenDocument; page: ResultsPage }): VNode {
  const { answer: reading, failure, isStale } = useAnswer('read', { id, at }, page);
  const body = useRef<HTMLDivElement>(null);
  /** A step inside the part on screen needs no request. */
  const [stepped, setStepped] = useState<{ from: ReadingPoint; hit: number }>();
  const marks = useMemo(() => reading?.blocks.flatMap((block) => block.marks) ?? [], [reading]);
  const markOf = (hit: number | undefined): (typeof marks)[number] | undefined =>
    marks.find((mark) => hit !== undefined && mark.hit === hit);
  const hasStepped = stepped?.from === at && markOf(stepped.hit) !== undefined;
  const current = hasStepped ? stepped.hit : reading?.hit;

  function step(by: 1 | -1): boolean {
    if (isStale) return true;
    if (!reading) return false;
    const hit = current === undefined ? reading.hitsBefore - (by > 0 ? 0 : 1) : current + by;
    if (hit < 0 || hit >= reading.hits) return false;
    if (markOf(hit)) setStepped({ from: at, hit });
    else openDocument(id, 'read', { hit });
    return true;
  }

  useLayoutEffect(() => {
    setReaderStep(step);
    return () => setReaderStep(undefined);
  });

  // The text is drawn once for each answer, so the current hit is set on its elements.
  useLayoutEffect(() => {
    const elements = [...body.current!.querySelectorAll(`[data-hit="${current}"]`)];
    for (const element of elements) element.setAttribute('aria-current', 'true');
    return () => elements.forEach((element) => element.removeAttribute('aria-current'));
  }, [reading, current]);

  useLayoutEffect(() => {
    if (isStale) return;
    const element = 'part' in at && !hasStepped ? null : body.current!.querySelector('[aria-current]');
    if (element) element.scrollIntoView({ block: 'center' });
    else body.current!.scrollTo(0, 0);
  }, [at, isStale, stepped]);

  const turn = (part: number): void => openDocument(id, 'read', { part });
  const text = useMemo(() => reading && <ReadingText blocks={reading.blocks} />, [reading]);

  return (
    <>
      {reading && (
        <div class="reader-bar">
          <div class="line">
            <h2 class="spacer" title={reading.id}>
              {reading.title}
            </h2>
            <span class="position" role="status">
              {current === undefined
                ? `${reading.hits || 'No'} hits`
                : `Hit ${formatNumber(current + 1)} of ${formatNumber(reading.hits)}`}
            </span>
            <Tool icon="up" label="Previous hit" shortcut="P" onUse={() => stepHit(-1)} />
            <Tool icon="down" label="Next hit" shortcut="N" onUse={() => stepHit(1)} />
            <Tool
              icon="file"
              label="Open the file at this hit"
              onUse={() => send({ type: 'open', id, place: markOf(current)?.place, keepFocus: false })}
            />
          </div>
          <Legend
            concepts={reading.concepts}
            onChoose={(concept) => openDocument(id, 'read', { concept, after: current ?? reading.hitsBefore - 1 })}
          />
          {!reading.matches && (
            <p class="near-miss">
              <strong>This line does not find this document.</strong>{' '}
              <Link label="Why not?" onUse={() => openDocument(id, 'why')} />
            </p>
          )}
        </div>
      )}
      <div class="pane-body" ref={body} tabIndex={0} role="document" aria-label={reading?.title} aria-busy={isStale}>
        {reading && reading.part > 0 && <PartTurner {...reading} turn={turn} />}
        {text || (
          <p class="empty">
            <Sentence text={failure ?? 'Reading…'} />
          </p>
        )}
        {reading && reading.parts > 1 && <PartTurner {...reading} turn={turn} />}
      </div>
    </>
  );
}
