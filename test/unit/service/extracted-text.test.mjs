import assert from 'node:assert/strict';
import { ExtractedText } from '../../../server/src/service/documents/extracted-text.ts';

const BODY = 'The host was negli-\ngent and   held\nliable\n1 A note.\nto the guest.\nCosts fol\u00ad\nlow.\u202e';
const at = (words) => BODY.indexOf(words);
const OPINION = {
  id: 'a.pdf',
  title: 'A v. B',
  dates: [{ field: 'date', from: 20190304, to: 20190304 }],
  values: [
    {
      field: 'text',
      text: BODY,
      layout: { paragraphStarts: [at('Costs')], asides: [[at('1 A'), at('\nto the')]] },
      landmarks: [[0, 'page 1'], [at('to the'), 'page 2']],
    },
    { field: 'judge', text: 'Ames' },
    { field: 'judge', text: ' Van\n Buren' },
    { field: 'title', text: 'A v. B' },
  ],
};

describe('extracted text', () => {
  const view = new ExtractedText(OPINION);
  function shownFor(value, words) {
    const start = OPINION.values[value].text.indexOf(words);
    const range = view.rangeOf({ value, start, end: start + words.length });
    const offsetOf = ({ line, character }) => view.text.split('\n').slice(0, line).join('\n').length + 1 + character;
    return view.text.slice(offsetOf(range.start), offsetOf(range.end));
  }

  it('labels fields, joins wrapped lines, and shows notes and pages apart', () => {
    assert.deepEqual(view.text.split('\n\n'), [
      'title: A v. B\njudge: Ames; Van Buren\ndate: 2019-03-04',
      '━━ text ━━',
      '── page 1 ──\nThe host was negli-gent and held liable',
      '1 A note.',
      '── page 2 ──\nto the guest.',
      'Costs follow.\n',
    ]);
    assert.deepEqual(view.sections, [{ name: 'text', line: 4, landmarks: [{ name: 'page 1', line: 6 }, { name: 'page 2', line: 11 }] }]);
  });

  it('finds a place in the text as it is shown', () => {
    assert.equal(shownFor(0, 'held\nliable'), 'held liable');
    assert.equal(shownFor(0, 'negli-\ngent'), 'negli-gent');
    assert.equal(shownFor(0, 'note.\nto'), 'note.\n\n── page 2 ──\nto');
    assert.equal(shownFor(0, 'fol\u00ad\nlow'), 'follow');
    assert.equal(shownFor(2, 'Buren'), 'Buren');
  });

  it('goes to the top for a place that the document lacks', () => {
    assert.deepEqual(view.rangeOf({ value: 9, start: 0, end: 1 }).end, { line: 0, character: 0 });
  });

  it('mends a broken word that the document also has whole', () => {
    const value = { field: 'text', text: 'A stan-\ndard, a well-\nknown standard.', layout: { paragraphStarts: [], asides: [] } };
    assert.equal(new ExtractedText({ ...OPINION, dates: [], values: [value] }).text, '━━ text ━━\nA standard, a well-known standard.\n');
  });

  it('lists many short values one to a line, after the prose', () => {
    const names = Array.from({ length: 30 }, (_, index) => `Author ${index}`);
    const values = [...names.map((name) => ({ field: 'author', text: name })), { field: 'text', text: 'Prose.' }];
    assert.equal(new ExtractedText({ ...OPINION, dates: [], values }).text, `━━ text ━━\nProse.\n\n━━ author ━━\n${names.join('\n')}\n`);
  });
});
