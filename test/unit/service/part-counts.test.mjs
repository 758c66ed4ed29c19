import assert from 'node:assert/strict';
import { serviceWith } from './fake-backend.mjs';

const WHOLE_LINE = { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } };

/** The line with each hint written into it. */
async function withHints(text, answers = {}) {
  const { service, backend } = await serviceWith(text);
  backend.answers = answers;
  const hints = await service.partCounts('q', WHOLE_LINE);
  return hints.reduceRight(
    (line, { position: { character }, label }) => `${line.slice(0, character)}‹${label}›${line.slice(character)}`, text,
  );
}

describe('part counts', () => {
  for (const marked of [
    'host',
    'ti(host)',
    'host‹7› guest‹7›',
    'ti,ab(host‹7› guest‹7›)',
    '(host owner)‹7› /s (wine /3 beer)‹7›‹/s: 7› % ti(insurance)‹7›',
    'host‹7› /s guest‹7›‹/s: 7› & wine‹7› beer‹7›‹OR: 7›',
    'host‹7› & ((wine beer)‹7› /5 guest)‹7›',
    'host‹7› & da(aft 1985 & bef 2008)‹7›',
    'host‹7› & NOT guest‹7›',
    'host & (guest',
  ]) {
    it(`are placed as in ${marked}`, async () => assert.equal(await withHints(marked.replace(/‹.*?›/g, '')), marked));
  }

  it('point out a term in a group that finds nothing', async () => {
    assert.equal(await withHints('(host hots) & guest', { hots: 0 }), '(host hots‹0›)‹7› & guest‹7›');
  });

  it('count a part inside the functions around it', async () => {
    const answers = { 'fields(stem(host))': 1, 'fields(stem(guest))': 2 };
    assert.equal(await withHints('ti(stem(host & guest))', answers), 'ti(stem(host‹1› & guest‹2›))');
  });

  it('are marked while the index is unfinished', async () => {
    const { service, backend } = await serviceWith('host guest');
    backend.change({ complete: false });
    assert.deepEqual((await service.partCounts('q', WHOLE_LINE)).map(({ label }) => label), ['7 so far', '7 so far']);
  });
});
