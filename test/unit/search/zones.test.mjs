import assert from 'node:assert/strict';
import { has } from '../../../server/src/index/bits.ts';
import { Segment } from '../../../server/src/index/segment.ts';
import { SegmentWriter } from '../../../server/src/index/segment-writer.ts';
import { slotSpans } from '../../../server/src/search/spans.ts';
import { zoneInReach } from '../../../server/src/search/zones.ts';

describe('the zone around a sentence', () => {
  it('reaches as far beyond it as a long phrase can start or end', () => {
    const writer = new SegmentWriter(() => true, 0);
    writer.add(
      { id: 'a', title: '', dates: [], values: [{ field: 'text', text: 'The host served more wine. '.repeat(4000) }] },
      0,
      false,
      [[]],
    );
    const segment = new Segment(writer.finish());
    const sentenceStarts = Int32Array.from({ length: 19 }, (_, index) => (index + 1) * 1000);
    for (const margin of [0, 7, 200]) {
      const { cells, shift } = zoneInReach(segment, slotSpans(sentenceStarts, true), { unit: 'sentence', distance: 0 }, margin);
      const edges = [...sentenceStarts].flatMap((start) => [start - margin, start + 4 + margin]);
      assert.deepEqual(edges.filter((slot) => !has(cells, slot >> shift)), [], `margin ${margin}`);
    }
  });
});
