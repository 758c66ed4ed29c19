import assert from 'node:assert/strict';
import { Planner } from '../../../server/src/search/planner.ts';
import { parse, useCorpora } from '../../support/corpus.mjs';

describe('remembered results', () => {
  const corpusOf = useCorpora();

  it('are never shared by two connectors that differ in one setting', () => {
    const { tree } = parse('host /5 guest');
    const changes = [{}, { unit: 'sentence' }, { distance: 6 }, { ordered: true }, { negated: true }, { inSentence: true }];
    changes.push({ stopWords: ['of'] }, { stopWords: ['the'] });
    const ids = changes.map((change) => new Planner().plan({ ...tree, proximity: { ...tree.proximity, ...change } }).id);
    assert.equal(new Set(ids).size, changes.length);
  });

  it('are never shared by two uses of one line in different fields or cases', async () => {
    const records = [
      { id: 'title', title: 'AIDS', abstract: 'None.' },
      { id: 'abstract', title: 'None', abstract: 'On AIDS.' },
      { id: 'both', title: 'AIDS', abstract: 'On hearing aids.' },
    ];
    const { ids } = await corpusOf({ 'a.jsonl': records }).open();
    assert.deepEqual(await ids('aids\nti(#1) & ab(#1)'), ['a.jsonl#both']);
    assert.deepEqual(await ids('aids\nab(#1) % ab(allcaps(#1))'), ['a.jsonl#both']);
  });
});
