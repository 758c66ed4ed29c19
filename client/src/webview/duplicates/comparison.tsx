import type { ComponentChildren, VNode } from 'preact';
import type { CopyFields } from '../../../../server/src/protocol/duplicates';
import { counted } from '../../wording';
import { type Item, MOST_COLUMNS } from './review';

const WORD = /([\p{L}\p{M}\p{N}]+)/u;
const LABELS: Record<string, string> = { doi: 'DOI', pmid: 'PMID', accession_number: 'Accession', source: 'Journal' };

/** Splitting puts the words at the odd places. */
const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().split(WORD).filter((_, at) => at % 2 === 1));

/** Marks each word that another copy's value lacks. A copy without a value disagrees with none. */
function withDifferences(texts: string[]): ComponentChildren[] {
  const words = texts.filter(Boolean).map(wordsOf);
  const differs = (word: string): boolean => words.some((held) => !held.has(word.toLowerCase()));
  return texts.map((text) => text.split(WORD).map((piece, at) => (at % 2 === 1 && differs(piece) ? <mark>{piece}</mark> : piece)));
}

export function Comparison({ item, fields, onOpen }: { item: Item; fields: CopyFields; onOpen(id: string): void }): VNode {
  const shown = item.documents.slice(0, MOST_COLUMNS);
  const takenOut = item.decisions.flatMap(({ separate = [], undo }) => (undo ? [] : separate));
  return (
    <>
      <table style={{ minWidth: `${shown.length * 9 + 6}em` }}>
        <thead>
          <tr>
            <td />
            {shown.map(({ id }, at) => (
              <th scope="col">
                {shown.length > 2 && <kbd>{at + 1}</kbd>}{' '}
                <button class="link" title="Open this document" onClick={() => onOpen(id)}>
                  {id}
                </button>
                {takenOut.includes(id) && ' (taken out)'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fields.map(({ field, texts }) => (
            <tr>
              <th scope="row" class="muted">
                {LABELS[field] ?? field}
              </th>
              {withDifferences(texts).map((text) => (
                <td dir="auto">{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {item.documents.length > shown.length && <p class="muted">The group has {counted(
        item.documents.length - shown.length, 'more document',
      )}.</p>}
    </>
  );
}
