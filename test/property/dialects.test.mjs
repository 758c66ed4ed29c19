import assert from 'node:assert/strict';
import fc from 'fast-check';
import { operandsOf } from '../../server/src/query/model.ts';
import { TABLES } from '../../server/src/syntax/databases/tables/index.ts';
import { readQueryFile } from '../../server/src/syntax/query-file.ts';
import { seeded } from '../support/seeded.mjs';

const SEARCHES = [
  '1 exp *Sleep/de, ph [Drug Effects] (12)\n2 (nap$ adj3 shift?).ti,ab./freq=2\n3 or/1-2\n4 limit 3 to (english and yr="2010 -Current")\n5 from 4 keep 1-3\n6 5 use medall',
  '#2 Search #1 NOT "night shift"[tiab:~2] Filters: Humans, 2010-2012\n#1 Rest and Sleep[mh] OR "2010"[dp] : "3000"[dp]',
  "'sleep'/exp/dm_dt OR (nap NEAR/3 'night shift'):ti,ab AND [2010-2012]/py AND [english]/lim",
  '#1 [mh ^"Sleep"[mj]/DE]\n#2 MeSH descriptor: [Rest] explode all trees\n#3 {OR #1-#2} in Trials',
  'TITLE-ABS({nap} W/3 doze*) AND PUBYEAR > 2010 AND NOT LIMIT-TO(DOCTYPE, "ar")',
  'TS=nap NEAR/2 doze OR rest (Title) and TOPIC: (night) Timespan=2010-2012',
  'S1 TI (nap N3 doze) OR MH "Sleep+/DE"\nS2 S1 AND PY 2010- Limiters - English Language',
  'adv: ti(inn +s #host) & da(aft 1/1/95 & bef 1997) % atleast3(caps(ale)) or date aft 1/1/97',
  'not inn w/5 (xfirstword or ta%vern~) andany 12~~24 and subject contains ale:5',
  'L1\t12\t(gear ADJ2 hub$3).clm. XOR F16H1/28.CPC. AND @PD>=20240101<=20240131\tUSPAT\tADJ\tOFF',
  'ti all "gear hub" and pd within "2005 2006" or ab=cog prox/distance<3 ab=rim',
  '+title:(inn "a b"~2)^2 -ale~1 date:[2010 TO *] pages:>=3 /a.*/ *:*',
];
const SCRAPS = [...'()[]{}"“\'/.,:*$?#^~=-+\\\n\t 0', ' or ', ' NOT ', '$name', '@', '//', '\u0301', '漢', '\ud83d'];

const edit = fc.record({ at: fc.nat(), removed: fc.nat(6), added: fc.oneof(fc.constant(''), fc.constantFrom(...SCRAPS)) });
const mangled = fc.tuple(fc.constantFrom(...SEARCHES), fc.array(edit, { maxLength: 4 }), fc.option(fc.nat(), {
  freq: 2,
})).map(([search, edits, typed]) => {
  const text = edits.reduce(
    (so, { at, removed, added }) => so.slice(0, at % (so.length + 1)) + added + so.slice((at % (so.length + 1)) + removed),
    search,
  );
  return typed === null ? text : text.slice(0, typed % (text.length + 1));
});

const hasInvalid = (node) => node.kind === 'invalid' || operandsOf(node).some(hasInvalid);

describe('mangled and half-typed text', () => {
  for (const dialect of ['terms', ...TABLES.keys()]) {
    it(`gives a tree, and an error wherever it cannot run, in ${dialect}`, () => {
      fc.assert(fc.property(mangled, (text) => {
        const { statements, problems } = readQueryFile(text, { dialect });
        const ranges = problems.flatMap(({ range, fixes }) => [range, ...fixes.map((fix) => fix.range)]);
        for (const { start, end } of ranges) assert.ok(start >= 0 && start <= end && end <= text.length, `${start} to ${end}`);
        for (const { message } of problems) assert.doesNotMatch(message, /undefined|NaN/);
        for (const { tree, runnable, tokens, range } of statements) {
          assert.ok(runnable ? !hasInvalid(tree) : problems.some(({ severity }) => severity === 'error'));
          tokens.forEach((token, i) =>
            assert.ok(token.range.start >= (tokens[i - 1]?.range.end ?? range.start) && token.range.end <= range.end, 'tokens in order'));
        }
      }), seeded(120));
    });
  }
});
