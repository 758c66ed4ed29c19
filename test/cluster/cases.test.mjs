import assert from 'node:assert/strict';
import { ClusterMatcher } from '../../server/src/opensearch/matching/cluster-matcher.ts';
import { parse } from '../support/corpus.mjs';
import { CASES } from '../support/word-cases.mjs';
import { BothMatchers, planOf, textDocument } from './both-matchers.mjs';

const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const coined = (index) => `zq${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}ation`;

function useBoth(documents) {
  const held = {};
  before(async () => (held.both = await BothMatchers.over(documents)));
  beforeEach(() => (held.both.fetched = 0));
  after(() => held.both.close());
  held.finds = async (cases) => {
    for (const [query, expected] of Object.entries(cases)) assert.equal((await held.both.agreeOn(query)).join(' '), expected, query);
  };
  return held;
}

describe('the word cases on both back ends', () => {
  const rows = Object.values(CASES).flat();
  const held = useBoth(rows.flatMap(([, ...texts], row) => texts.map((text, index) => textDocument(`${row}/${index}`, text.slice(1)))));

  for (const [topic, cases] of Object.entries(CASES)) {
    it(topic, async () => {
      for (const row of cases) {
        const [query, ...texts] = row;
        const found = (await held.both.agreeOn(query)).map((id) => id.split('/')).filter(([folder]) => rows[folder] === row);
        assert.deepEqual(found.map(([, index]) => texts[index]).sort(), texts.filter((text) => text[0] === '+').sort(), query);
      }
    });
  }
});

describe('what the cluster answers alone', () => {
  const record = (id, dates, values) => ({
    id,
    title: '',
    dates,
    values: Object.entries(values).flatMap(([field, texts]) => [texts].flat().map((text) => ({ field, text }))),
  });
  const held = useBoth([
    textDocument('a', 'The co-defendant kept trade secrets. Nobody knew.\n\nThe ACME board met.'),
    textDocument('b', 'A codefendant sold a trade. Secret talks on the good-will sale followed.'),
    textDocument('c', 'The court found the in-\nformation well-\nknown to Acme and its rivals.'),
    textDocument('d', 'Puerto Rico has no claim. The RICO count failed.'),
    record('Hale (2019)/e', [{ field: 'date', from: 20050101, to: 20051231 }], {
      title: 'Trade secret', author: ['Lee Park', 'Ray Stone'], source: 'Acme Review', heading: 'Lung Diseases', dose: '-3.5',
    }),
    record('notes/f.txt', [{ field: 'date', from: 20080301, to: 20080301 }], {
      title: 'Secret trade routes', dose: '12', account: '12345678901234567891',
    }),
    ...several(3, (part) =>
      textDocument(`many/${part}`, several(11_000, (index) => coined(part * 11_000 + index)).join(' ') + ` End${'xyz'[part]}.`)),
  ]);
  const findsWithoutFetching = async (cases) => {
    await held.finds(cases);
    assert.equal(held.both.fetched, 0);
  };

  it('joins words', () => findsWithoutFetching({
    'trade & (acme rivals) % board': '', 'min2(acme, trade, sale)': 'a b', 'secret & NOT routes': 'Hale (2019)/e a b',
  }));

  it('matches phrases, through joined words too', () =>
    findsWithoutFetching({
      '"the codefendant kept"': 'a', '"co-defendant sold"': 'b', '"the information well known"': 'c', '"the goodwill sale"': 'b',
      '"park ray"': '',
    }));

  it('measures from the ends of joined words and phrases', () =>
    findsWithoutFetching({
      'codefendant /1 kept': 'a', 'codefendant /2 trade': 'a', 'the +1 codefendant': 'a', '"trade secret" /2 nobody': 'a',
      'park /5 ray': '',
    }));

  it('counts a broken word once', () => findsWithoutFetching({ 'found /5 acme': 'c', 'found /4 acme': '' }));

  it('keeps to sentences and paragraphs, which a phrase may cross', () =>
    findsWithoutFetching({
      '"trade secret" /s (sold nobody)': 'b', '"trade secret" /s sale': 'b', 'kept /2s board': 'a', 'kept /1s board': '',
      'kept /p board': '', 'kept /1p board': 'a',
    }));

  it('matches chains of one unit, negation and repetition', () =>
    findsWithoutFetching({
      'kept /p knew /p codefendant': 'a', 'kept /s knew /s secret': '', 'rico NOT /2 puerto': 'd', 'claim NOT /s puerto': '',
      'atleast2(rico)': 'd', 'atleast3(the)': '',
    }));

  it('tells capitals', () => findsWithoutFetching({ 'allcaps(acme) /1 board': 'a', 'caps(acme)': 'a c', 'nocaps("trade secret")': 'a' }));

  it('keeps to fields, dates and files', () =>
    findsWithoutFetching({
      'ti(trade +1 secret)': 'Hale (2019)/e',
      'so(acme)': 'Hale (2019)/e',
      'ti(="secret trade")': '',
      'mh(="lung diseases")': 'Hale (2019)/e',
      'da(6/1/2005)': 'Hale (2019)/e',
      'da(aft 2005)': 'notes/f.txt',
      '@corpus NOTES/**\ntrade': 'notes/f.txt',
      '@corpus **/*.txt\nprefer(zebra)': 'notes/f.txt',
      '@corpus *(2019)*\ntrade /1 secret': 'Hale (2019)/e',
      '@corpus !notes !? !many\nNOT zebra': 'Hale (2019)/e',
    }));

  it('gives the parts of a broken word one place in a sloppy phrase', async () => {
    const operands = ['well', 'known'].map((word) => parse(word).tree);
    assert.deepEqual(await held.both.agreeOn({ kind: 'cluster', counting: 'moves', slack: 0, operands }), []);
    assert.deepEqual(await held.both.agreeOn({ kind: 'cluster', counting: 'moves', slack: 1, operands }), ['c']);
  });

  it('compares numbers', async () => {
    const between = (from, to, included = true) => ({
      kind: 'between', of: 'numbers', from: { value: from, included }, to: { value: to, included },
    });
    assert.deepEqual(await held.both.agreeOn(between('-4', '12')), ['Hale (2019)/e', 'notes/f.txt']);
    assert.deepEqual(await held.both.agreeOn(between('-3.5', '12', false)), []);
    assert.deepEqual(await held.both.agreeOn(between('12345678901234567890', '12345678901234567892', false)), ['notes/f.txt']);
    assert.deepEqual(await held.both.agreeOn(between('12345678901234567892', '12345678901234567899')), []);
  });

  it('expands a wildcard to tens of thousands of words', () =>
    findsWithoutFetching({ 'zq! +1 endz': 'many/2', '"!ation endx"': 'many/0', [`${coined(32_999).replace('zq', 'qz')}~`]: 'many/2' }));

  it('loses no word between the parts of a large expansion', async () => {
    const matcher = new ClusterMatcher(held.both.reader());
    const plan = planOf('zq!');
    assert.equal((await matcher.documentsByWord(plan, plan.steps[0])).size, 33_000);
    for (const query of ['zq!', '!ation', 'z*a?ion']) {
      const scored = await held.both.reader().search({ query: (await matcher.frequency(planOf(query))).query, size: 3, _source: false });
      // A score is in single precision.
      assert.deepEqual(scored.hits.hits.map(({ _score }) => Math.abs(_score - 11_000) < 20), [true, true, true], query);
    }
  });

  it('answers a search with more clauses than the cluster takes', () => {
    const phrases = several(700, (index) => `"${coined(2 * index)} ${coined(2 * index + 2)}"`);
    const lines = several(60, (line) => `(#${line + 1} & #${line + 1}) % "${coined(line)} of"`);
    return findsWithoutFetching({
      [`${phrases.join(' ')} "board met"`]: 'a',
      [`(${phrases.slice(0, 150).join(' ')} "board met") /2 acme`]: 'a',
      [['acme', ...lines.map((line, index) => `${line} % "trade secret${'s'.repeat(index % 2)}" OR x${index}`)].join('\n')]: 'c',
    });
  });

  it('counts the documents of each word that a term stands for', async () => {
    const wordsOf = async (query) => {
      const plan = planOf(query);
      return Object.fromEntries(await new ClusterMatcher(held.both.reader()).documentsByWord(plan, plan.steps[0]));
    };
    assert.deepEqual(await wordsOf('code!'), { codefendant: 2 });
    assert.deepEqual(await wordsOf('secret'), { secret: 3, secrets: 1 });
    assert.deepEqual(await wordsOf('ti(secret)'), { secret: 2 });
    assert.deepEqual([...(await new ClusterMatcher(held.both.reader()).wordsStarting('co', false, 2))], [['codefendant', 2], ['co', 1]]);
  });
});

describe('patterns on both back ends', () => {
  const WORD = 'contrived';
  const edit = (word) => [...word].flatMap((letter, at) => {
    const [head, next, tail] = [word.slice(0, at), word[at + 1] ?? '', word.slice(at + 2)];
    return [head + next + tail, `${head}é${letter}${next}${tail}`, `${head}𐐨${next}${tail}`, head + next + letter + tail];
  });
  const thinned = (words, step) => words.filter((_, index) => index % step === 0);
  const twice = thinned(edit(WORD).filter((word) => !word.includes('𐐨')).flatMap(edit), 5);
  const words = [...new Set([...edit(WORD), ...twice, ...thinned(twice.filter((word) => !word.includes('𐐨')).flatMap(edit), 40)])];
  const held = useBoth(words.map((word, index) => textDocument(`${index}`, `${word} end`)));

  it('finds the same words, alone and under a connector', async () => {
    for (const pattern of [`${WORD}~`, `${WORD}~2`, 'c?n!', '!iv?d', 'con**ived', 'co*r???d', '??????v??', 'stem(contrive)']) {
      const ids = await held.both.agreeOn(pattern);
      assert.deepEqual(await held.both.agreeOn(`${pattern} +1 end`), ids);
      assert.ok(ids.length < words.length && ids.length > 0, pattern);
    }
  });
});

describe('what our matcher must check again', () => {
  const MISSED_BY_SHORTEST_SPANS = 'Court x x x duty x x x duty breach.';
  const LONG_WORD = 'ab'.repeat(20_000);
  const held = useBoth([
    ...several(6, (index) => textDocument(`far${index}`, `${MISSED_BY_SHORTEST_SPANS} Kind${'ab'[index % 2]}.`)),
    textDocument('near', 'The court found a breach of duty.'),
    textDocument('none', `The court sat. ${'x '.repeat(30)}A breach of duty.`),
    textDocument('long', `Sequence ${LONG_WORD}c ends.`),
  ]);

  it('fetches only the doubtful documents that the rest of the line allows, and each once', async () => {
    await held.finds({ '(duty /5 breach) /5 court & kinda': 'far0 far2 far4' });
    assert.equal(held.both.fetched, 3);
    await held.finds({ '(duty /5 breach) /5 court': 'far0 far1 far2 far3 far4 far5 near', 'NOT (duty /5 breach) /5 court': 'long none' });
    assert.equal(held.both.fetched, 6);
  });

  it('finds a word that is too long for the cluster', () =>
    held.finds({ '!abc': 'long', 'sequence +1 abab!': 'long', 'sequence +2 ends': 'long', 'abd!': '' }));

  it('reports progress, and is not spoilt by a cancelled count', async () => {
    const [plan, controller, seen] = [planOf('(duty /5 breach) /4 court'), new AbortController(), []];
    await assert.rejects(
      new ClusterMatcher(held.both.reader(controller.signal, () => controller.abort())).count(plan), { name: 'AbortError' },
    );
    assert.equal(await new ClusterMatcher(
      held.both.reader(undefined, (progress) => seen.push(progress && [progress.done, progress.total])),
    ).count(plan), 7);
    assert.deepEqual(seen, [[0, 6], [6, 6], undefined]);
  });
});
