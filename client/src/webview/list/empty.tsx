import type { VNode } from 'preact';
import type { ResultsPage } from '../../../../server/src/protocol/messages';
import type { ViewCommand } from '../../messages/results';
import { counted, formatNumber } from '../../wording';
import { send } from '../channel';
import { clearFilter, filterWith } from '../controls/filter-choice';
import { rankWith } from '../controls/ranking-choice';
import { conceptClass } from '../marked-text';
import { Link } from '../common/link';
import { Sentence } from '../common/sentence';
import { listWith, type ViewState } from '../state';

function Offer({ label, onUse }: { label: string; onUse(): void }): VNode {
  return (
    <p>
      <Link label={label} onUse={onUse} />
    </p>
  );
}

const running = (command: ViewCommand) => (): void => send({ type: 'run', command });

/** What each concept finds by itself shows which one to loosen. */
function ConceptCounts({ page: { concepts, conceptCounts = [] } }: { page: ResultsPage }): VNode | null {
  if (concepts.length < 2) return null;
  return (
    <>
      <p>
        {conceptCounts.includes(0)
          ? 'Some of its parts find nothing even by themselves:'
          : 'Each part finds documents by itself, but none has them as the line asks:'}
      </p>
      <table class="concept-counts">
        {concepts.map((label, concept) => (
          <tr>
            <th scope="row">
              <mark class={conceptClass(concept)}>{label}</mark>
            </th>
            <td>{conceptCounts[concept] === null ? 'no count' : formatNumber(conceptCounts[concept])}</td>
          </tr>
        ))}
      </table>
    </>
  );
}

function NoRows({ page }: { page: ResultsPage }): VNode {
  const { hidden, comparison, documents, complete, concepts, ranking } = page;
  if (comparison && hidden === 0)
    return <p>{comparison[comparison.side] === 0 ? `No document is ${comparison.side}.` : 'None of them is still in the corpus.'}</p>;
  if (hidden > 0) {
    return (
      <>
        <p>The filter hides {hidden === 1 ? 'the only hit' : `all ${counted(hidden, 'hit')}`}.</p>
        <Offer label="Clear the filter" onUse={clearFilter} />
      </>
    );
  }
  if (!complete) return <p>No document matches this line so far.</p>;
  if (documents === 0) {
    return (
      <>
        <p>There are no documents to search. Put some in this folder, and they are read at once.</p>
        <Offer label="See which folder is searched" onUse={running('listSkippedFiles')} />
      </>
    );
  }
  return (
    <>
      <p>No document matches this line.</p>
      <ConceptCounts page={page} />
      {concepts.length > 1 && ranking.parameters.partial !== 'on' && (
        <Offer label="List the near misses" onUse={() => rankWith(ranking, { partial: 'on' })} />
      )}
      <Offer label="Ask why a document was missed…" onUse={running('pickDocument')} />
    </>
  );
}

/** Why nothing is listed, and what to do about it. */
export function Empty({ results, file, choice }: Pick<ViewState, 'results' | 'file' | 'choice'>): VNode {
  return (
    <div class="empty" role="status">
      {results?.kind === 'page' ? (
        <NoRows page={results} />
      ) : (
        <p>
          <Sentence text={results?.message ?? 'Searching…'} />
        </p>
      )}
      {results?.kind === 'none' && choice.options.rank !== undefined && (
        <Offer label="Go back to the file’s ranking" onUse={() => listWith({ rank: undefined })} />
      )}
      {results?.kind === 'none' && choice.options.filter?.compared && (
        <Offer label="Stop comparing" onUse={() => filterWith({ compared: undefined })} />
      )}
      {results && !file && <Offer label="Start a new search" onUse={running('newSearch')} />}
    </div>
  );
}
