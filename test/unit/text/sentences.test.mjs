import assert from 'node:assert/strict';
import { findSentenceStarts } from '../../../server/src/text/sentences/sentences.ts';

/** In each text, "|" stands where a sentence starts. */
const CASES = {
  'plain stops': ['The valve shut. |It leaked! |Why? |Nobody knows.', 'It was so.  |We agree.', 'It ended in 1999. |42 people left.'],
  'closing marks': ['He said "Stop." |She went on.', 'It failed (badly). |We left.', '"Why?" she asked.'],
  'titles and initials': ['Dr. Amory met Mrs. Lee and J. R. Pell.', 'MR. JUSTICE VANE dissents.', 'She has MS. |Treatment failed.'],
  'case names': ['It held in Hale v. Brandt, 410 U.S. 113, that privacy matters.', 'Acme Inc. (“Seller”) sued Beta Co. in May.'],
  'an abbreviation at the end': [
    'He was born in the U.S.A. |His name is Lee.', 'She sued Acme Inc. |The suit failed.', 'See Exhibit B. |Counsel agreed.',
  ],
  'a word that is also an abbreviation': ['The answer is no. |I would affirm.', 'See art. I, part 2, and no. 4.'],
  citations: [
    'See Fed. R. Civ. P. 56(c); 28 U.S.C. § 1291.',
    'See Laws Ann. tit. 31, § 12 and Const. art. I, § 8.',
    'See Pell v. Vane, 16 Wall. 36, and 107 Harv. L. Rev. 757.',
    'See 441 F. Supp. 304, 306 n.1 (D.S.C. 1977).',
    'It is barred. |Id. at 4. |See id. |We affirm.',
  ],
  'footnote numbers': ['It was filed late.3 |The court refused it.', 'It was shown before.[2, 3] |We confirm it.'],
  ellipses: ['The laws . . . were made for all.', 'The laws .  .\n. were made for all.', 'It is void. . . . |No more is needed.'],
  science: [
    'Vane et al. (2019) saw it in Fig. 2, i.e. in S. aureus.',
    'Pain fell (41.6% vs. 40.0%; p < 0.05). |mRNA levels rose.',
    'Cells grew for 72 h. |Growth then stopped.',
    'Patients came to the ED. |Oral doses were given.',
    'The cause is unclear.|RESULTS: Pain fell.',
    'pain fell by half . |sleep improved .',
  ],
  'periods inside a word': ['Version 3.5 is at example.com and calls window.Open twice.'],
  'a list number': ['1. The court erred. |2. It erred again.'],
  'Chinese and Japanese': ['阀门关了。|水漏了！|为什么？', '「はい。」と言った。|終わり。'],
};

describe('sentences', () => {
  for (const [name, texts] of Object.entries(CASES)) {
    it(`handles ${name}`, () => {
      for (const marked of texts) {
        const text = marked.replaceAll('|', '');
        const starts = findSentenceStarts(text, []);
        assert.equal([0, ...starts].map((start, index) => text.slice(start, starts[index])).join('|'), marked);
      }
    });
  }

  it("parts a footnote's label from its text", () => {
    assert.deepEqual(findSentenceStarts('Notes\n[3] It failed. We left.', [6]), [10, 21]);
  });

  it("keeps a list number with its paragraph's first sentence", () => {
    assert.deepEqual(findSentenceStarts('Grounds of appeal\n12. The court erred. It did.', [18]), [39]);
  });

  it('finds none in a long run of periods', () => {
    assert.deepEqual(findSentenceStarts('.'.repeat(100_000), []), []);
    assert.deepEqual(findSentenceStarts('. '.repeat(50_000), []), []);
  });
});
