/** Whatever makes the list other than the line's hits in the file's own order. These stay in view with the drawers shut. */
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Compared, type Comparison, SIDES } from '../../../../server/src/protocol/comparison';
import { feedbackSource } from '../../../../server/src/protocol/feedback-source';
import type { ListFilter, ListOptions, ResultsPage } from '../../../../server/src/protocol/messages';
import type { Feedback } from '../../../../server/src/protocol/ranking';
import { counted, fieldName, formatNumber } from '../../wording';
import { useAnswer } from '../asking';
import { send } from '../channel';
import { Icon, type IconName } from '../common/icon';
import { Link } from '../common/link';
import { Sentence } from '../common/sentence';
import { listWith } from '../state';
import { chooseYears, clearFilter, describeYears, filterWith, toggleValue } from './filter-choice';
import { rankWith } from './ranking-choice';

const MOST_TERMS_SHOWN = 8;

function Note({ icon, kind, children }: { icon: IconName; kind: string; children: ComponentChildren }): VNode {
  return (
    <li class={kind}>
      <Icon name={icon} />
      <div>{children}</div>
    </li>
  );
}

const sizeOf = (comparison: Comparison, side: Comparison['side']): string => `${formatNumber(comparison[side] ?? 0)} ${side}`;

function ComparisonNote({ comparison, compared }: { comparison: Comparison; compared: Compared }): VNode {
  const { caption, kept, notes } = comparison;
  return (
    <Note icon="compare" kind="compared">
      <strong>{caption}</strong>
      {SIDES.filter((side) => comparison[side] !== undefined).map((side) => (
        <button
          type="button"
          class="tool"
          aria-pressed={side === comparison.side}
          onClick={() => filterWith({ compared: { ...compared, side } })}
        >
          {sizeOf(comparison, side)}
        </button>
      ))}
      {kept !== undefined && <span>{formatNumber(kept)} kept</span>}
      <Link label="Stop comparing" onUse={() => filterWith({ compared: undefined })} />
      {notes.map((note) => (
        <p>
          <Sentence text={note} />
        </p>
      ))}
    </Note>
  );
}

function FilterNote({
  page: { total, hidden, comparison },
  filter: { years, values = [] },
}: {
  page: ResultsPage;
  filter: ListFilter;
}): VNode {
  const all = comparison ? sizeOf(comparison, comparison.side) : counted(total, 'hit');
  const chip = (label: string, remove: () => void): VNode => (
    <button type="button" class="chip" title={`Remove ${label}`} aria-label={`Remove ${label}`} onClick={remove}>
      <span>{label}</span>
      <Icon name="close" />
    </button>
  );
  return (
    <Note icon="filter" kind="filtered">
      <strong role="status">
        {hidden === 0 ? 'The filter hides no hit.' : `The filter hides ${formatNumber(hidden)} of ${all}.`}
      </strong>
      {years && chip(describeYears(years), () => chooseYears(undefined))}
      {values.flatMap(({ field, anyOf }) =>
        anyOf.map((value) => chip(`${fieldName(field)}: ${value}`, () => toggleValue(field, value))),
      )}
      <Link label="Show all" onUse={clearFilter} />
    </Note>
  );
}

function DuplicatesNote({ page }: { page: ResultsPage }): VNode | null {
  const { answer } = useAnswer('duplicates', {}, page);
  const { duplicatesLeftOut: leftOut, statement, total } = page;
  // The last answer stays while the next is awaited, and may be of another line.
  const line = `${total} ${statement.query}`;
  const answered = useMemo(() => line, [answer]);
  const included = answered === line ? answer?.surplus : undefined;
  if (leftOut === undefined && (included === undefined || included === 0 || total < 2)) return null;
  return (
    <Note icon="compare" kind="duplicates">
      {leftOut === undefined ? (
        <span>The count includes {included ? counted(included, 'duplicate') : 'any duplicates'}.</span>
      ) : (
        <strong>The list leaves out {counted(leftOut, 'duplicate')}.</strong>
      )}
      <Link
        label={leftOut === undefined ? 'Leave out' : 'List every copy'}
        onUse={() => filterWith({ withoutDuplicates: leftOut === undefined })}
      />
      <Link label="Review" onUse={() => send({ type: 'run', command: 'reviewDuplicates' })} />
    </Note>
  );
}

function FeedbackNote({ feedback }: { feedback: Feedback }): VNode {
  const [isWhole, setIsWhole] = useState(false);
  const added = feedback.terms.filter(({ isInQuery }) => !isInQuery);
  const [from, shown] = [feedbackSource(feedback), isWhole ? added : added.slice(0, MOST_TERMS_SHOWN)];
  return (
    <Note icon="thumbUp" kind="feedback">
      <span>{added.length > 0 ? `The order also weighs words from ${from}:` : `Your terms are weighed by ${from}.`}</span>
      {shown.map((term) => (
        <code title={`In ${term.relevant} of them, and in ${counted(term.documents, 'document')} in all`}>{term.word}</code>
      ))}
      {added.length > MOST_TERMS_SHOWN && (
        <Link label={isWhole ? 'Fewer' : `${added.length - shown.length} more`} onUse={() => setIsWhole(!isWhole)} />
      )}
    </Note>
  );
}

export function ListNotes({ page, options: { filter, rank } }: { page: ResultsPage; options: ListOptions }): VNode {
  const { ranking, feedback, marked } = page;
  return (
    <ul class="list-notes" aria-label="About this list">
      {filter?.compared && page.comparison && <ComparisonNote comparison={page.comparison} compared={filter.compared} />}
      {(filter?.years ?? filter?.values) && <FilterNote page={page} filter={filter} />}
      <DuplicatesNote page={page} />
      {rank !== undefined && ranking.text !== ranking.inFile && (
        <Note icon="sliders" kind="tried">
          <span>
            Trying <code>{ranking.text}</code>
          </span>
          <Link label="Write as @rank" onUse={() => send({ type: 'writeRank', rank: ranking.text })} />
          <Link label="Undo" onUse={() => listWith({ rank: undefined })} />
        </Note>
      )}
      {feedback && <FeedbackNote feedback={feedback} />}
      {feedback?.source !== 'marks' && marked.relevant + marked.irrelevant > 0 && (
        <Note icon="thumbUp" kind="marks">
          <span>
            {formatNumber(marked.relevant)} marked relevant, {formatNumber(marked.irrelevant)} not.
          </span>
          {marked.relevant > 0 && (ranking.parameters.feedback ?? 'on') !== 'on' && (
            <Link label="Learn from them" onUse={() => rankWith(ranking, { feedback: 'on' })} />
          )}
        </Note>
      )}
    </ul>
  );
}
