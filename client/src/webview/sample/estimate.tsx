import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DEFAULT_SIZES } from '../../../../server/src/protocol/recall';
import type { SampleView } from '../../messages/sample';
import { send } from './channel';

const INTRODUCTION =
  'To learn what this search misses, draw a random sample of its hits and of the other documents, and mark each as relevant or not.';

export function Estimate({ name, line: usual = 'last', estimate, problem }: Extract<SampleView, { kind: 'estimate' }>): VNode {
  const form = useRef<HTMLFormElement>(null);
  const { seed = '1', line = usual } = estimate ?? {};
  const [choice, setChoice] = useState(typeof line === 'number' ? 'one' : line);
  const sizes = estimate ? (estimate.needed ?? { hits: estimate.hits.drawn, rest: estimate.rest.drawn }) : DEFAULT_SIZES;
  const draw = (): void => {
    if (!form.current!.reportValidity()) return;
    const data = new FormData(form.current!);
    const [hits, rest, number, typed] = ['hits', 'rest', 'number', 'seed'].map((field) => String(data.get(field)));
    const sampled = choice === 'last' || choice === 'any' ? choice : Number(number);
    // A first sample leaves them out if the search record does.
    const withoutDuplicates = data.has('once') || (estimate ? false : undefined);
    send({ type: 'draw', draw: { hits: Number(hits), rest: Number(rest), seed: typed, line: sampled, withoutDuplicates } });
  };
  return (
    <main class="estimate">
      <h1>Recall of {name}</h1>
      <div role="status">{(estimate?.summary ?? [problem ?? INTRODUCTION]).map((sentence) => <p>{sentence}</p>)}</div>
      {problem !== undefined && <button class="action" onClick={() => send({ type: 'estimate' })}>Try again</button>}
      {estimate && !estimate.stale && (
        <button class="action" onClick={() => send({ type: 'resume' })}>
          {estimate.isComplete ? 'Review the marks' : 'Mark the sample'}
        </button>
      )}
      <form class="settings" ref={form} key={JSON.stringify([sizes, seed, line, estimate?.includesDuplicates])}>
        <label>Hits<input name="hits" type="number" min={0} required defaultValue={sizes.hits} /></label>
        <label>Other documents<input name="rest" type="number" min={0} required defaultValue={sizes.rest} /></label>
        <label>Seed<input name="seed" required defaultValue={seed} /></label>
        <label>
          Hits of
          <select value={choice} onChange={({ currentTarget }) => setChoice(currentTarget.value)}>
            <option value="last">The last line</option>
            <option value="any">All lines together</option>
            <option value="one">One line</option>
          </select>
        </label>
        {choice === 'one' && (
          <label>Its number<input name="number" type="number" min={0} required defaultValue={typeof line === 'number' ? line : 1} /></label>
        )}
        <label class="tick">
          <input name="once" type="checkbox" defaultChecked={estimate?.includesDuplicates === false} />
          Leave out duplicates
        </label>
      </form>
      <button class="action" onClick={draw}>{estimate ? 'Draw again, keeping the marks' : 'Draw the sample'}</button>
    </main>
  );
}
