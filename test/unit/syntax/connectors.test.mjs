import assert from 'node:assert/strict';
import { itReads, itReports, read } from './reading.mjs';

describe('connectors', () => {
  describe('ranks', () => itReads({
    'a & b c & d': 'and(a, or(b, c), d)',
    'a or b And c but not d': 'except(and(or(a, b), c), d)',
    'a % b & c % d': 'except(a, and(b, c), d)',
    'a /p b /s c d /3 e': '/p(a, /s(b, /3(or(c, d), e)))',
    'a /9 b /1 c': '/9(a, /1(b, c))',
    'a /3 b +3 c /3 d': '/3(/3(a, +3(b, c)), d)',
    'a /2s b /s c +s d /255 e': '/2s(a, /s(b, +s(c, /255(d, e))))',
    'a /p b +p c /2s d': '/p(a, +p(b, /2s(c, d)))',
    'a W/5 b pre/2 c w/s d PRE/P e': '+p(/s(/5(a, +2(b, c)), d), e)',
    'liab!/s(guest)': '/s(liab*, guest)',
    'adv: a AND\u200b b': 'and(a, b)',
  }));

  describe('negation', () => itReads({
    'NOT a b & c': 'and(not(or(a, b)), c)',
    'a NOT b NOT c': 'and(a, not(b), not(c))',
    'a NOT b /s c': 'and(a, not(/s(b, c)))',
    'a OR NOT b OR NOT c': 'or(a, not(b), not(c))',
    'NOT (a OR NOT b)': 'not(or(a, not(b)))',
    'NOT NOT a': 'not(not(a))',
    'a /s rico NOT /2 puerto': '/s(a, not/2(rico, puerto))',
    '¬a ∨ b': 'or(not(a), b)',
    '(a ∧ b) ∨ c': 'or(and(a, b), c)',
  }));

  describe('half-typed lines', () => {
    itReports('error missing-operand', {
      'cat ⟦&⟧': ['cat '], '⟦/s⟧ cat': [], 'cat & ⟦&⟧ dog': [], '⟦&⟧': [], 'cat ⟦()⟧': [], 'cat ⟦NOT⟧': ['cat ', 'cat "NOT"'],
      '⟦$pet =⟧': [],
    });
    itReports('error unclosed-bracket', { '⟦(⟧cat dog': ['(cat dog)'], '⟦ti(⟧': [], '(⟦(⟧cat': ['((cat))'] });
    itReports('error stray-bracket', { 'cat⟦)⟧ dog': ['cat dog'] });
    itReports('error stray-comma', { '"a cat"⟦,⟧ dog': ['"a cat" OR dog'] });
    itReports('error bad-connector', { 'a ⟦/⟧ b': [], 'a ⟦/5b⟧': ['a /5 b'], 'a ⟦w/sent⟧ b': ['a /s b'] });
    itReports('error bad-number', { 'a ⟦/0⟧ b': ['a /1 b'], 'a ⟦+256⟧ b': ['a +255 b'] });
    itReports('error mixed-logic', { 'a ∧ b ⟦∨⟧ c': ['(a ∧ b) ∨ c', 'a ∧ (b ∨ c)'] });
    itReports('warning implied-or', { 'a ⟦¬⟧b': ['a ∧ ¬b', 'a ∨ ¬b'] });

    it('keeps the parts that are there', () => assert.equal(read('cat /s dog ⟦&⟧').outline, 'and(/s(cat, dog), ∅)'));
  });

  describe('under proximity', () => {
    itReads({ '(a & b) /5 c': '/5(and(a, b), c)', 'ti(a) /5 atleast2(caps(b))': '/5(title(a), atleast2(somecaps(b)))' });
    itReports('error no-position', {
      'a /5 ⟦NOT b⟧': ['a NOT /5 b'],
      '(⟦a % b⟧) /5 c /s d': ['((a /5 c) % b) /s d'],
      '(a & ⟦da(2005)⟧) /5 c': ['(a /5 c) & da(2005)'],
      '⟦min2(a, b)⟧ /s c': ['min2((a /s c), (b /s c))'],
      '⟦prefer(a)⟧ /s c': ['prefer(a) & c'],
      '(⟦(a & b)⟧ d) /5 c': ['((a & b) /5 c) OR (d /5 c)'],
      'a NOT /5 ⟦(b & c)⟧': ['(a NOT /5 b) & (a NOT /5 c)'],
      'a NOT b\n⟦#1⟧ /5 c': [],
      'atleast2(⟦a & b⟧)': [],
      'atleast2(a OR ⟦NOT b⟧)': [],
    });
  });

  describe("other databases' syntax", () => itReports('error foreign-syntax', {
    'cat ⟦-dog⟧': ['cat NOT dog'],
    'cat ⟦+dog⟧': ['cat & dog'],
    'a ⟦adj3⟧ b': ['a /3 b', 'a "adj3" b'],
    'a ⟦near/5⟧ b': ['a /5 b'],
    'a ⟦N3⟧ b': ['a /4 b'],
    'a ⟦W3⟧ b': ['a +4 b'],
    'a ⟦ADJ⟧ b': ['a +1 b'],
    'a ⟦||⟧ b': ['a OR b'],
    '⟦"breach contract"~4⟧': ['(breach /5 contract)'],
    "⟦'heart attack'⟧": ['"heart attack"'],
    '⟦title:x⟧': ['title(x)', '"title:x"'],
    '⟦language = English⟧': ['language(English)'],
    '⟦TS=(a b)⟧': ['ti,ab,kw(a b)'],
    '⟦year>2010⟧': ['year(aft 2010)'],
    'x OR ⟦heart attack[tiab]⟧': ['x OR ti,ab("heart attack")'],
    '⟦x.ti,ab.⟧': ['ti,ab(x)'],
    '⟦(a or b).ti.⟧': ['ti(a or b)'],
    '⟦exp Lung Diseases/⟧': ['heading(="Lung Diseases")'],
    'a\nb\n⟦1 and 2⟧': ['a\nb\n#1 and #2', 'a\nb\n"1" and "2"'],
    '⟦Asthma/dt⟧': ['heading(="Asthma")'],
    'a\n⟦limit 1 to⟧ english': ['a\n#1 & english'],
    'a\nb\n⟦or/1-2⟧': ['a\nb\n(#1 OR #2)'],
  }));

  describe('the same in quotes', () =>
    itReads({ 'a\nb\n"1" and "2" & "adj3" "-dog"': 'and(1, 2, or(adj3, dog))', 'a\n1 and 7': 'and(1, 7)' }));
});
