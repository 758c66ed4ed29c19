import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Comparison } from '../../../../server/src/protocol/ranking';
import type { Shown, Want } from '../../messages/comparison';
import { counted } from '../../wording';
import { percent } from '../figures';
import { Link } from '../common/link';
import { send } from './channel';
import { Curves, type Series, seriesOf, Swatch } from './curves';
import { Nothing } from './nothing';

type MeasuresWant = Extract<Want, { tab: 'measures' }>;

const COLUMNS = [
  ['map', 'MAP', 'Mean average precision: how near the top the relevant documents stand, all told'],
  ['ndcg10', 'nDCG@10', 'How good the first ten are, with the higher places counting more'],
  ['p10', 'P@10', 'The share of the first ten that are relevant'],
  ['recall', 'Recall', 'The share of the relevant documents that are among the first 1,000'],
] as const;

const written = (value: number): string => value.toFixed(3);

function MeasuresTable({ series, current, onPoint }: { series: Series[]; current?: Series; onPoint(title?: string): void }): VNode {
  /** Where all are equal, none is the best. */
  function isBest(column: (typeof COLUMNS)[number][0], { measures }: Series): boolean {
    const figures = series.map((other) => written(other.measures[column])).sort();
    return written(measures[column]) === figures.at(-1) && figures[0] !== figures.at(-1);
  }
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Ranking</th>
          {COLUMNS.map(([, name, meaning]) => <th scope="col"><abbr title={meaning}>{name}</abbr></th>)}
        </tr>
      </thead>
      <tbody>
        {series.map((one) => {
          const [enter, leave] = [() => onPoint(one.title), () => onPoint()];
          return (
            <tr
              class={one === current ? 'current' : ''}
              tabIndex={0}
              onMouseEnter={enter}
              onMouseLeave={leave}
              onFocus={enter}
              onBlur={leave}
            >
              <th scope="row" title={`@rank ${one.ranking}`}><Swatch series={one} />{one.title}</th>
              {COLUMNS.map(([column]) => {
                const figure = written(one.measures[column]);
                return <td>{isBest(column, one) ? <strong>{figure}<span class="for-screen-readers"> (best)</span></strong> : figure}</td>;
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Measured({ comparison }: { comparison: Comparison }): VNode {
  const [pointed, setPointed] = useState<string>();
  const { topics, strict } = comparison;
  const series = seriesOf(comparison);
  const current = series.find(({ title }) => title === pointed);
  return (
    <div class="columns">
      <section class="stack" aria-label="Curves">
        <Curves series={series} strict={strict} current={current} onPoint={setPointed} />
      </section>
      <section class="stack" aria-label="Measures">
        <MeasuresTable series={series} current={current} onPoint={setPointed} />
        <p class="muted">
          {topics > 1 ? `On average over ${counted(topics, 'line')}, the` : 'The'} Boolean search finds {percent(
            strict.setRecall,
          )} of the relevant
          documents, and {percent(
            strict.setPrecision,
          )} of what it finds is relevant: that is the diamond. A curve shows how much is relevant as
          you read further down a ranking, so higher is better.
        </p>
      </section>
    </div>
  );
}

interface MeasuresTabProps {
  shown: Extract<Shown, { tab: 'measures' }>;
  want: MeasuresWant;
  onChange(want: MeasuresWant): void;
}

export function MeasuresTab({ shown: { answer, failure, file, judgments }, want, onChange }: MeasuresTabProps): VNode {
  return (
    <>
      {file && (
        <div class="controls">
          <select
            aria-label="Lines to measure"
            value={want.isWholeFile ? 'file' : 'line'}
            onChange={(event) => onChange({ ...want, isWholeFile: event.currentTarget.value === 'file' })}
          >
            <option value="file">Every judged line</option>
            <option value="line">The line under the cursor</option>
          </select>
          <label>
            <input
              type="checkbox"
              checked={want.withNearMisses}
              onChange={() => onChange({ ...want, withNearMisses: !want.withNearMisses })}
            />
            Near misses
          </label>
          <span>Judged by {judgments ?? 'your marks'}</span>
          <Link label="Choose a file…" onUse={() => send({ type: 'judgeBy', source: 'file' })} />
          {judgments && <Link label="Use my marks" onUse={() => send({ type: 'judgeBy', source: 'marks' })} />}
        </div>
      )}
      {answer ? (
        <Measured comparison={answer} />
      ) : (
        <Nothing reason={failure}>
          This measures how soon each model lists the documents that are known to be relevant. In a file of judgments, a row such
          as <code>3 0 smith.pdf 1</code> says that smith.pdf is relevant to line 3.
        </Nothing>
      )}
    </>
  );
}
