import type { VNode } from 'preact';
import type { Change, TranslatedLine, Translation } from '../../../../server/src/protocol/translation';
import { Link } from '../common/link';
import { Sentence } from '../common/sentence';
import { Differences, Effect } from './changes';
import { send } from './channel';

/** A longer line scrolls inside a frame, so that it does not push the others out of sight. */
const LONGEST_UNFRAMED = 600;

export function Lines({ translation: { lines, changes }, from, to }: { translation: Translation; from: string; to: string }): VNode {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{from}</th>
          <th scope="col">{to}</th>
        </tr>
      </thead>
      <tbody>{lines.map(
        (line, index) => <Row line={line} index={index} changes={changes.filter((change) => change.line === line.source?.number)} />,
      )}</tbody>
    </table>
  );
}

function Row({ line: { source, label, text }, index, changes }: { line: TranslatedLine; index: number; changes: Change[] }): VNode {
  return (
    <tr id={source && `line-${source.number}`}>
      <td>
        {source ? (
          <div class="query">
            <button type="button" class="link number" title="Go to this line" onClick={() => send({
              type: 'reveal', row: source.row,
            })}>{source.number}</button>
            <Code text={source.text} />
          </div>
        ) : <span class="muted">Added for a line below</span>}
      </td>
      <td>
        <div class="query">
          {label && <span class="number muted">{label}</span>}
          <Code text={text} />
          <span class="copy"><Link label="Copy" onUse={() => send({ type: 'copy', line: index })} /></span>
        </div>
        {changes.length > 0 && (
          <div class="remarks">
            <details>
              <summary>{[...new Set(changes.map(({ effect }) => effect))].map((effect) => <Effect effect={effect} />)}</summary>
              <ul>{changes.map(({ message }) => <li><Sentence text={message} /></li>)}</ul>
            </details>
            <Differences difference={changes[0]} />
          </div>
        )}
      </td>
    </tr>
  );
}

function Code({ text }: { text: string }): VNode {
  return <code class={text.length > LONGEST_UNFRAMED ? 'long' : undefined}>{text}</code>;
}
