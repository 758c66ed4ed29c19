import assert from 'node:assert/strict';
import { actionsIn } from '../../../client/src/webview/duplicates/actions.ts';
import { Review } from '../../../client/src/webview/duplicates/review.ts';

const pair = (...ids) => ({ reason: 'Same title', documents: ids.map((id) => ({ id, title: id, custodians: [] })) });
const totals = { documents: 6, distinct: 5, removedInRecord: false };

describe('The review of duplicates', () => {
  let review, sent;
  const press = (key) => actionsIn(review).find((action) => action.key === key).use();
  const show = () => review.receive({ ...sent.findLast(({ type }) => type === 'fields'), fields: [] });
  const decisions = () => sent.flatMap(({ decision }) => decision ?? []);
  const stored = (key) => {
    show();
    press(key);
    review.receive({ type: 'decided', totals });
  };
  beforeEach(() => {
    sent = [];
    review = new Review((message) => sent.push(message), () => undefined);
    const lists = { possible: [pair('a', 'b'), pair('c', 'd')], groups: [pair('e', 'f')], different: [], separated: [] };
    review.receive({ type: 'found', found: { ...totals, ...lists, caveats: [] } });
  });

  it('decides nothing unseen, and nothing twice', () => {
    press('S');
    assert.deepEqual(decisions(), []);
    show();
    press('S');
    press('S');
    assert.deepEqual(decisions(), [{ merge: ['a', 'b'] }]);
  });

  it('stays on a pair whose decision was not stored', () => {
    show();
    press('S');
    review.receive({ type: 'decided', problem: 'The disk is full.' });
    assert.deepEqual([review.place, review.item.decisions, review.problem], [0, [], 'The disk is full.']);
  });

  it('undoes a change of mind, and then the first decision', () => {
    stored('S');
    press('K');
    for (const key of 'DUU') stored(key);
    const ids = ['a', 'b'];
    assert.deepEqual(decisions(), [{ merge: ids }, { different: ids }, { merge: ids }, { merge: ids, undo: true }]);
    assert.deepEqual([review.place, review.item.decisions], [0, []]);
  });
});
