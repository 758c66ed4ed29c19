import assert from 'node:assert/strict';
import { eventually } from '../../support/eventually.mjs';
import { openView } from './view.mjs';

const OF_LINE = { statement: { number: 3, query: 'host & guest' }, total: 2, caveats: ['A caveat.'] };
const listed = (id, more) => ({ id, title: `<b>${id}</b>`, score: 0.5, partial: false, ...more });

describe('the view that compares models', () => {
  let view;
  const show = (shown) => view.post({ type: 'shown', shown: { file: 'q.bq', ...shown } });
  const choose = (selector, value, event = 'change') => {
    view.find(selector).value = value;
    view.find(selector).dispatchEvent(new view.window.Event(event, { bubbles: true }));
  };
  const openTab = async (place, tab) => {
    view.find(`nav button:nth-child(${place})`).click();
    await eventually(() => view.sent.at(-1).want.tab, tab);
  };
  beforeEach(() => (view = openView(undefined, 'view-models')));
  afterEach(() => view.window.close());

  it('draws one dot for the documents at one place, and asks for each p that the slider passes', async () => {
    const documents = [
      listed('a', { values: [1, 0.5] }), listed('b', { values: [1, 0.5] }), listed('c', { values: [0.25, 0], partial: true }),
    ];
    const parts = ['host', 'guest'].map((label) => ({ label, weight: 1 }));
    show({ tab: 'plot', answer: { ...OF_LINE, p: '2', connective: 'and', parts, documents, listed: 3 } });
    const dots = () => [...view.window.document.querySelectorAll('.chart .dot')].map((dot) =>
      ['class', 'cx', 'cy'].map((name) => dot.getAttribute(name)).join(' '));
    await eventually(dots, ['dot near-miss 90 360', 'dot 360 180']);
    assert.deepEqual([view.texts('.title')[0], view.texts('.tag'), view.texts('.caveats li')], ['<b>a</b>', ['near miss'], ['A caveat.']]);
    choose('[aria-label=Zoom]', '2');
    await eventually(dots, ['dot near-miss 180 360']);
    choose('[type=range]', '100', 'input');
    await eventually(() => view.sent.at(-1), { type: 'want', want: { tab: 'plot', p: 'inf' } });
  });

  it('shows how far each document moves, and keeps one side while the other changes', async () => {
    const models = ['bm25', 'lm', 'bim'].map((name) => ({ name, title: name, explanation: '', parameters: [] }));
    const side = (model, places) => ({
      ranking: { model, parameters: {}, text: model, inFile: 'bm25' },
      documents: Object.entries(places).map(([id, otherPlace]) => listed(id, { otherPlace })),
    });
    await openTab(2, 'sides');
    show({
      tab: 'sides',
      answer: { ...OF_LINE, models, left: side('bm25', { a: 3, b: 2, c: 40 }), right: side('lm', { d: null, b: 2, a: 1 }) },
    });
    await eventually(() => view.texts('.movement'), ['▲2', '=', '▲37', 'new', '=', '▼2']);
    assert.deepEqual([view.texts('[role=status]'), view.texts('.threads path').length], [['The two share 2 of their first 3.'], 2]);
    choose('.right select', 'bim');
    await eventually(() => view.sent.at(-1).want, { tab: 'sides', left: 'bm25', right: 'bim' });
  });

  it('offers a file of judgments when there are no marks, and then lists the best model first', async () => {
    await openTab(3, 'measures');
    show({ tab: 'measures', failure: 'There is nothing to judge by.' });
    await eventually(() => view.texts('.reason'), ['There is nothing to judge by.']);
    view.find('.link').click();
    assert.deepEqual(view.sent.at(-1), { type: 'judgeBy', source: 'file' });
    const measures = (map) => ({ map, ndcg10: 0.5, p10: 0.5, recall: 0.5, curve: [1, 0] });
    const models = [{ title: 'Worse', ...measures(0.2) }, { title: 'Better', ...measures(0.3) }];
    show({ tab: 'measures', answer: { topics: 1, strict: { ...measures(0.1), setPrecision: 0.5, setRecall: 1 }, models, caveats: [] } });
    await eventually(() => [view.texts('tbody th'), view.texts('td strong')], [['Strict Boolean', 'Better', 'Worse'], ['0.300 (best)']]);
  });
});
