import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ListFilter, ResultsPage } from '../../../../server/src/protocol/messages';
import type { Facets } from '../../../../server/src/protocol/results';
import { fieldName, formatNumber } from '../../wording';
import { useAnswer } from '../asking';
import { Sentence } from '../common/sentence';
import { chooseYears, chosenValues, filterWith, toggleValue } from './filter-choice';
import { Histogram } from './histogram';

function Years({ facets: { years, undated }, chosen }: { facets: Facets; chosen: ListFilter['years'] }): VNode {
  if (years.length === 0) return <p class="muted">None of these hits has a date.</p>;
  const [first, last] = Array.isArray(chosen) ? chosen : [years[0][0], years.at(-1)![0]];
  const hitsIn = new Map([[first, 0], [last, 0], ...years]);
  const yearList = (label: string, value: number, choose: (year: number) => void): VNode => (
    <select aria-label={label} value={value} onChange={(event) => choose(Number(event.currentTarget.value))}>
      {[...hitsIn]
        .sort(([a], [b]) => a - b)
        .map(([year, hits]) => (
          <option value={year}>{`${year} (${formatNumber(hits)})`}</option>
        ))}
    </select>
  );
  return (
    <section aria-label="Years">
      <Histogram years={years} chosen={chosen} />
      <div class="line">
        {yearList('From the year', first, (year) => chooseYears([year, Math.max(year, last)]))}
        <span class="spacer" />
        {undated > 0 && (
          <button
            type="button"
            class="tool"
            aria-pressed={chosen === 'undated'}
            onClick={() => chooseYears(chosen === 'undated' ? undefined : 'undated')}
          >
            {formatNumber(undated)} undated
          </button>
        )}
        <span class="spacer" />
        {yearList('To the year', last, (year) => chooseYears([Math.min(year, first), year]))}
      </div>
    </section>
  );
}

function Values({ facets: { values, distinct }, field, chosen }: { facets: Facets; field: string; chosen: string[] }): VNode {
  return (
    <ul class="values" aria-label={fieldName(field)}>
      {values.map(([value, hits]) => (
        <li key={value}>
          <label title={value}>
            <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggleValue(field, value)} />
            <span class="value-name">{value}</span>
            <span class="muted">{formatNumber(hits)}</span>
          </label>
        </li>
      ))}
      {distinct === 0 && <li class="muted">No hit has such a value.</li>}
      {distinct > values.length && <li class="muted">{formatNumber(distinct - values.length)} more: type above to find one.</li>}
    </ul>
  );
}

/** Narrows the list by year and by the values of a field. Values are counted only on request, since documents must be read for that. */
export function FilterDrawer({ page, filter }: { page: ResultsPage; filter?: ListFilter }): VNode {
  const [{ field, containing }, setWanted] = useState({ field: filter?.values?.[0].field, containing: '' });
  const { answer, failure, params } = useAnswer('facets', { filter, field, containing }, page);
  return (
    <div class="drawer" tabIndex={-1} role="group" aria-label="Filter">
      {!answer && (
        <p class="muted">
          <Sentence text={failure ?? 'Counting…'} />
        </p>
      )}
      <label class="line">
        <input
          type="checkbox"
          checked={filter?.withoutDuplicates ?? false}
          onChange={(event) => filterWith({ withoutDuplicates: event.currentTarget.checked })}
        />
        Leave out duplicates
      </label>
      {answer && <Years facets={answer} chosen={filter?.years} />}
      {answer && (
        <section aria-label="Fields">
          <div class="line">
            <select
              aria-label="Field"
              value={field ?? ''}
              onChange={(event) => setWanted({ field: event.currentTarget.value || undefined, containing: '' })}
            >
              <option value="">Choose a field…</option>
              {[...new Set([...answer.fields, ...(field ? [field] : [])])].map((name) => (
                <option value={name}>{fieldName(name)}</option>
              ))}
            </select>
            {field && (
              <input
                class="spacer"
                aria-label="Find a value"
                placeholder="Find a value"
                value={containing}
                onInput={(event) => setWanted({ field, containing: event.currentTarget.value })}
              />
            )}
          </div>
          {field &&
            (params?.field === field ? (
              <Values facets={answer} field={field} chosen={chosenValues(filter, field)} />
            ) : (
              <p class="muted">Counting…</p>
            ))}
        </section>
      )}
    </div>
  );
}
