import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cellText } from '../../../../server/src/protocol/paper';
import type { TermFigures, TermLine } from '../../../../server/src/protocol/reporting';
import { ALL_TERMS, FIGURES, groupName } from '../../../../server/src/protocol/term-figures';
import type { TermsState } from '../../messages/report';
import { counted, formatNumber } from '../../wording';
import { Link } from '../common/link';
import { send } from './channel';
import { Action, Blocks } from './parts';

type Order = keyof TermFigures | 'number';

export function Terms({ report, breakdowns, method, isList, withoutDuplicates }: TermsState): VNode {
  const [order, setOrder] = useState<Order>('number');
  const [chosen, setChosen] = useState<string | null | undefined>(undefined);
  const { name, by, groups, lines, any, notes, inFamilies } = report;
  const group = groups.findIndex((each) => each.name === chosen);
  const within = (tally: TermFigures & { groups: TermFigures[] }): TermFigures => tally.groups[group] ?? tally;
  const [documents, total] = [groups[group]?.documents ?? report.documents, within(any).hits!];
  const figures = FIGURES.slice(0, inFamilies > 0 ? undefined : 2);
  // A term with an error stays in sight, at the top.
  const sizeOf = (line: TermLine): number => (order === 'number' ? 0 : (within(line)[order] ?? Number.MAX_SAFE_INTEGER));
  const cells = (tally: TermFigures): VNode[] =>
    figures.map(({ key }) => <td class={tally[key] === 0 ? 'count muted' : 'count'}>{cellText(tally[key])}</td>);
  const remark = (text: string, style: string): VNode => (
    <tr>
      <td />
      <td class={style} colSpan={figures.length + 1}>
        {text}
      </td>
    </tr>
  );
  const heading = (key: Order, label: string, meaning: string): VNode => (
    <th scope="col" class="count" aria-sort={order !== key ? undefined : key === 'number' ? 'ascending' : 'descending'}>
      <button type="button" title={meaning} onClick={() => setOrder(key)}>
        {label}
      </button>
    </th>
  );
  return (
    <main>
      <header>
        <label>
          By
          <select value={by ?? 'none'} onChange={({ currentTarget }) => send({ type: 'choose', choices: { by: currentTarget.value } })}>
            {['none', ...breakdowns].map((field) => (
              <option value={field}>{field === 'none' ? 'term only' : field}</option>
            ))}
          </select>
        </label>
        {by && (
          <select
            aria-label={`Which ${by}`}
            value={group}
            onChange={({ currentTarget }) => setChosen(groups[Number(currentTarget.value)]?.name)}
          >
            <option value={-1}>All</option>
            {groups.map((each, at) => (
              <option value={at}>{groupName(each.name, by)}</option>
            ))}
          </select>
        )}
        <label>
          <input
            type="checkbox"
            checked={withoutDuplicates}
            onChange={({ currentTarget }) => send({ type: 'choose', choices: { withoutDuplicates: currentTarget.checked } })}
          />
          Leave out duplicates
        </label>
        <span class="actions">
          <Action label="Estimate Recall" message={{ type: 'estimateRecall' }} />
          {isList && <Action label="Save as a Search…" message={{ type: 'saveAsSearch' }} />}
          <Action label="Save Report…" message={{ type: 'save' }} isMain />
        </span>
      </header>
      <article>
        <h1 aria-live="polite">
          {formatNumber(total)} of {counted(documents, 'document')} found{group >= 0 && ` for ${groupName(chosen!, by!)}`}
        </h1>
        <p class="muted">
          {counted(lines.length, 'term')} from {name}
          {withoutDuplicates ? '. Duplicates count once.' : '. Each copy of a duplicate counts.'}
          {inFamilies === 0 && ' No document is in a family.'}
        </p>
        {notes.map((note) => (
          <p class="note">{note}</p>
        ))}
        <table class="terms">
          <thead>
            <tr>
              {heading('number', 'No.', 'In the order of the file')}
              <th scope="col">Term</th>
              {figures.map(({ key, name: label, meaning }) => heading(key, label, meaning))}
            </tr>
          </thead>
          {lines
            .toSorted((a, b) => sizeOf(b) - sizeOf(a))
            .map((line) => (
              <tbody key={line.row}>
                <tr>
                  <td class="count muted">{line.number}</td>
                  <td class="query">
                    <Link label={line.query} onUse={() => send({ type: 'showTerm', row: line.row })} />
                  </td>
                  {line.error ? (
                    <td class="count error" colSpan={figures.length}>
                      {cellText(null)}
                    </td>
                  ) : (
                    cells(within(line))
                  )}
                </tr>
                {line.error && remark(line.error, 'error')}
                {line.caveats.map((caveat) => remark(caveat, 'muted'))}
              </tbody>
            ))}
          <tfoot>
            <tr class="total">
              <td />
              <td>{ALL_TERMS}</td>
              {cells(within(any))}
            </tr>
          </tfoot>
        </table>
        <Blocks blocks={method} />
      </article>
    </main>
  );
}
