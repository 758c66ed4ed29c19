import assert from 'node:assert/strict';
import { flowsOf } from '../../../server/src/text/analyze.ts';
import { findLayout } from '../../../server/src/text/layout/layout.ts';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

/** The paragraphs of the flow, and the asides, each on one line. */
function read(text) {
  const layout = findLayout(text);
  const [{ decoded, paragraphStarts }] = flowsOf({ field: 'text', text, layout });
  const [flow, starts] = [decoded.text, [0, ...paragraphStarts]];
  return {
    paragraphs: starts.map((start, index) => tidy(flow.slice(start, starts[index + 1]))).filter(Boolean),
    asides: layout.asides.map((extent) => tidy(text.slice(...extent))),
  };
}

const FIRST = [
  '     The tenant slipped on the back stairs of the mill and sued',
  'the owner, who had let the rail rot for years.1 The trial court',
  'heard two days of argument and in the end it granted summary',
  'judgment to the owner, on the ground that the tenant had known',
  'of the danger.',
];
const SECOND = [
  '     We take the record in the light most favorable to the tenant',
  'and ask whether a jury could have found for her on any view of',
  'the facts.',
];
const PARAGRAPHS = [tidy(FIRST.join(' ')), tidy(SECOND.join(' '))];
const NOTE = '1. The rail was replaced a week after the fall, a repair\nthat the trial court rightly kept from the jury.';
const centred = (text) => ' '.repeat(30) + text;

/** Both paragraphs, double-spaced, with something printed between "summary" and "judgment". */
function interrupted(...between) {
  return [...FIRST.slice(0, 3), ...between, ...FIRST.slice(3), ...SECOND].join('\n\n');
}

describe('layout', () => {
  describe('of text that is not wrapped', () => {
    it('makes each line a paragraph', () => {
      assert.deepEqual(read('Facts\nThe valve shut. It leaked.\nNobody came.').paragraphs, [
        'Facts', 'The valve shut. It leaked.', 'Nobody came.',
      ]);
    });

    it('finds paragraphs between blank lines', () => {
      assert.deepEqual(findLayout('One went.\n\nTwo came.\n'), { paragraphStarts: [11], asides: [] });
    });

    it('runs over a word broken at a line end', () => {
      assert.equal(read('The court has no juris-\ndiction here.').paragraphs.length, 1);
    });

    it('runs over a law report page on its own line', () => {
      const text = 'The buyer sued the maker of the watch, and the court granted summary\n[12 F.4th 345]\njudgment to the maker.';
      assert.deepEqual(read(text), {
        paragraphs: ['The buyer sued the maker of the watch, and the court granted summary judgment to the maker.'],
        asides: ['[12 F.4th 345]'],
      });
    });

    it('sets star pages aside, but not the page of a citation or a lone starred number', () => {
      assert.deepEqual(
        read('It granted summary *14 judgment. See 2009 WL 1, at *13 and the *15 rest. Dial *69 now.').asides, ['*14', '*15'],
      );
    });

    it('keeps the start of a paragraph that opens with a star page', () => {
      assert.deepEqual(read('It ran *14 on.\n\n*15 It stopped.').paragraphs, ['It ran on.', 'It stopped.']);
    });

    it('keeps a column of numbers and a numbered list as text', () => {
      assert.deepEqual(read('Scores\n12\n13\n14').asides, []);
      assert.deepEqual(read(Array.from({ length: 12 }, (_, index) => `${index + 1} Box of bolts`).join('\n')).asides, []);
    });

    it('has no asides in empty text', () => {
      for (const text of ['', '\n\n\n', ' \f ']) assert.deepEqual(findLayout(text), { paragraphStarts: [], asides: [] });
    });
  });

  describe('of hard-wrapped text', () => {
    for (const [name, lineEnd] of Object.entries({
      LF: '\n', CRLF: '\r\n', CR: '\r', 'double spacing': '\n\n', 'double CRLF': '\r\n\r\n',
    })) {
      it(`starts a paragraph at an indent, with ${name}`, () => {
        assert.deepEqual(read([...FIRST, ...SECOND].join(lineEnd)), { paragraphs: PARAGRAPHS, asides: [] });
      });
    }

    it('starts a paragraph after a blank line', () => {
      assert.deepEqual(read(`${FIRST.join('\n').trim()}\n\n${SECOND.join('\n').trim()}`).paragraphs, PARAGRAPHS);
    });

    it('does not start one where a sentence happens to end a full line', () => {
      const lines = [...FIRST.slice(0, 3), 'judgment to the owner, since the tenant knew of the rotten rail.', 'She appeals.'];
      assert.equal(read(lines.join('\n\n')).paragraphs.length, 1);
    });

    it('does not start one where a numbered clause happens to start a line', () => {
      const lines = [
        ...FIRST.slice(0, 3), 'judgment because (1) the tenant had long known of the danger;', '(2) she had another way down.',
      ];
      assert.equal(read(lines.join('\n')).paragraphs.length, 1);
    });

    it('makes a heading a paragraph', () => {
      const lines = [
        ...FIRST.slice(0, 3),
        'judgment to the owner, since the tenant knew of the rotten rail.',
        'II. Standard of Review',
        ...SECOND,
      ];
      assert.deepEqual(read(lines.join('\n\n')).paragraphs.slice(1), ['II. Standard of Review', PARAGRAPHS[1]]);
    });

    for (const number of ['-3-', '- 3 -', '3', 'Page 3 of 9']) {
      it(`runs over the page number "${number}"`, () => {
        assert.deepEqual(read(interrupted(centred(number))), { paragraphs: PARAGRAPHS, asides: [number] });
      });
    }

    it('runs over a form feed', () => {
      assert.deepEqual(read(interrupted('\n\n\f')).paragraphs, PARAGRAPHS);
    });

    it('runs over a page number that was printed twice', () => {
      assert.deepEqual(read(interrupted(`${centred('-3-')}\n${centred(' 3')}`)), { paragraphs: PARAGRAPHS, asides: ['-3-', '3'] });
    });

    it('runs over words that were printed twice to make them bold', () => {
      const text = interrupted().replace(' and sued\n', ' and sued\n     The tenant\n               \n');
      assert.deepEqual(read(text), { paragraphs: PARAGRAPHS, asides: ['The tenant'] });
    });

    it('runs over running heads', () => {
      const lines = [...FIRST, ...SECOND];
      const text = [0, 2, 4, 6].map((first, page) => `MILL v. TENANT    ${page + 1}\n\n${lines.slice(first, first + 2).join('\n')}\n`)
        .join('\f');
      assert.deepEqual(read(text), { paragraphs: PARAGRAPHS, asides: [1, 2, 3, 4].map((page) => `MILL v. TENANT ${page}`) });
    });

    it('runs over line numbers in the margin', () => {
      const text = [...FIRST, ...SECOND].map((line, index) => `${index + 1}   ${line}`).join('\n\n');
      assert.deepEqual(read(text), { paragraphs: PARAGRAPHS, asides: [...'12345678'] });
    });
  });

  describe('of footnotes', () => {
    const RULE = '_'.repeat(20);

    it('sets one aside where it interrupts a paragraph', () => {
      assert.deepEqual(read(interrupted(RULE, NOTE, centred('-3-'))).asides, [tidy(NOTE), '-3-']);
    });

    it('finds where one ends on a page without a number', () => {
      assert.deepEqual(read(interrupted(' '.repeat(20), NOTE)), { paragraphs: PARAGRAPHS, asides: [tidy(NOTE)] });
    });

    it('does not take the body for part of a starred note', () => {
      const text = [
        'Before three judges.*', RULE, '*Sitting by designation', ...FIRST, ...SECOND.slice(0, 1), centred('-2-'),
        ...SECOND.slice(1),
      ].join('\n\n');
      assert.deepEqual(read(text).paragraphs.slice(-2), PARAGRAPHS);
    });

    it('leaves one between two paragraphs as a paragraph', () => {
      const text = [...FIRST, ' '.repeat(20), NOTE, centred('-3-'), ...SECOND].join('\n\n');
      assert.deepEqual(read(text), { paragraphs: [PARAGRAPHS[0], tidy(NOTE), PARAGRAPHS[1]], asides: ['-3-'] });
    });
  });
});
