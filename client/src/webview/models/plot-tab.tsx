import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Plot } from '../../../../server/src/protocol/comparing';
import { formatNumber } from '../../wording';
import { PSlider } from '../common/p-slider';
import { Chart } from './chart';
import { Contours, Dots } from './contour-plot';
import { Plane } from './contours';
import { DocumentRow } from './document-row';
import { Nothing } from './nothing';

const LISTED = 12;
/** Most documents have a term far less often than the one that has it most, and so crowd into one corner. */
const ZOOMS = [1, 2, 5, 10];

function meaningOf({ p, connective }: Plot): string {
  if (p === '1') return 'At p = 1, AND and OR are the same: the average of the parts.';
  if (p === 'inf') {
    return connective === 'and' ? 'At p = ∞, an AND is as good as its weakest part.' : 'At p = ∞, an OR is as good as its strongest part.';
  }
  return connective === 'and'
    ? 'The higher p is, the more a weak part drags an AND down.'
    : 'The higher p is, the more one strong part is enough for an OR.';
}

export function PlotTab({ plot, failure, onMove }: { plot?: Plot; failure?: string; onMove(p: string): void }): VNode {
  const [chosen, setChosen] = useState(0);
  const [chosenZoom, setZoom] = useState<number>();
  const [current, setCurrent] = useState<string>();
  if (!plot) {
    return (
      <Nothing reason={failure}>
        For a line such as <code>host & liab!</code>, this shows how strongly each document has each part.
      </Nothing>
    );
  }

  const { parts, documents, listed } = plot;
  const across = parts.length > 2 && chosen < parts.length ? chosen : 0;
  const plane = new Plane(plot, across);
  const zoom = chosenZoom ?? ZOOMS.findLast((times) => documents.every(({ values }) => Math.max(...plane.pointOf(values)) * times <= 1))
    ?? 1;
  const labels = parts.map(({ label }) => label);
  const others = labels.filter((_, index) => index !== across);
  const up = (others.length > 1
    ? others.map((label) => (/\s/.test(label) ? `(${label})` : label))
    : others).join(` ${plot.connective.toUpperCase()} `);
  const picker = (
    <select aria-label="The part along the bottom" value={across} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
      {labels.map((label, index) => <option value={index}>{label}</option>)}
    </select>
  );
  const description = `Documents by how strongly they have ${labels[across]}, across, and ${up}, up. The list that follows has the best.`;

  return (
    <div class="columns">
      <section class="stack" aria-label="Plot">
        <PSlider p={plot.p} onMove={onMove} />
        <Chart
          description={description}
          across={parts.length > 2 ? picker : <p title={labels[0]}>{labels[0]}</p>}
          up={up}
          extent={1 / zoom}
        >
          <Contours plot={plot} plane={plane} extent={1 / zoom} />
          <Dots plot={plot} plane={plane} extent={1 / zoom} current={current} onPoint={setCurrent} />
        </Chart>
        <p class="legend muted">
          <span><svg viewBox="-6 -6 12 12" aria-hidden="true"><circle class="dot" r="4" /></svg>Hit</span>
          <span><svg viewBox="-6 -6 12 12" aria-hidden="true"><circle class="dot near-miss" r="4" /></svg>Near miss</span>
          <span><svg viewBox="-6 -6 12 12" aria-hidden="true"><path class="contour" d="M-5,-5Q-4,4 5,5" /></svg>Equal score</span>
          <select aria-label="Zoom" value={zoom} onChange={(event) => setZoom(Number(event.currentTarget.value))}>
            {ZOOMS.map((times) => <option value={times}>{times === 1 ? 'Whole plot' : `Corner × ${times}`}</option>)}
          </select>
        </p>
      </section>
      <section class="stack" aria-label="The best documents">
        <p class="muted">
          {meaningOf(plot)} A larger dot is several documents.
          {listed > documents.length && ` The best ${documents.length} of ${formatNumber(listed)} hits and near misses are drawn.`}
        </p>
        <ol>
          {documents.slice(0, LISTED).map((document, index) => (
            <DocumentRow key={document.id} document={document} place={index + 1} current={current} onPoint={setCurrent}>
              <span
                class="figure"
                title={plane.pointOf(document.values).map((at, axis) => `${at.toFixed(2)} ${['across', 'up'][axis]}`).join(', ')}
              >
                {document.score.toFixed(3)}
              </span>
            </DocumentRow>
          ))}
        </ol>
      </section>
    </div>
  );
}
