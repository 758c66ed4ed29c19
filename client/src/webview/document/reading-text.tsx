import type { VNode } from 'preact';
import type { Reading, ReadingBlock, ReadingMark } from '../../../../server/src/protocol/results';
import { fieldName, formatNumber } from '../../wording';
import { Tool } from '../common/tool';
import { conceptClass, MarkedText } from '../marked-text';
import './reading.css';

/** A term that takes no part in the match is only underlined. */
const drawMark = (words: string, { concept, hit }: ReadingMark): VNode => (
  <mark class={hit === undefined ? `${conceptClass(concept)} idle` : conceptClass(concept)} data-hit={hit}>
    {words}
  </mark>
);

const textOf = ({ text, marks }: ReadingBlock): VNode => <MarkedText text={text} marks={marks} draw={drawMark} />;

export function ReadingText({ blocks }: Pick<Reading, 'blocks'>): VNode {
  const short = blocks.filter(({ field }) => field !== undefined);
  const fields = [...new Set(short.map(({ field }) => field!))];
  return (
    <article class="reading">
      <dl>
        {fields.map((field) => [
          <dt class="field">{fieldName(field)}</dt>,
          <dd dir="auto">
            {short.filter((block) => block.field === field).map((block, index) => [index > 0 && '; ', textOf(block)])}
          </dd>,
        ])}
      </dl>
      {blocks
        .slice(short.length)
        .map((block) => [
          block.section && <h3 class="field">{fieldName(block.section)}</h3>,
          block.landmark && <p class="landmark">{block.landmark}</p>,
          block.text && <p dir="auto">{textOf(block)}</p>,
        ])}
    </article>
  );
}

export function PartTurner({ part, parts, turn }: Pick<Reading, 'part' | 'parts'> & { turn(part: number): void }): VNode {
  return (
    <nav class="part-turner" aria-label="Parts of this document">
      <Tool icon="previous" label="Previous part" isDisabled={part === 0} onUse={() => turn(part - 1)} />
      Part {formatNumber(part + 1)} of {formatNumber(parts)}
      <Tool icon="next" label="Next part" isDisabled={part === parts - 1} onUse={() => turn(part + 1)} />
    </nav>
  );
}
