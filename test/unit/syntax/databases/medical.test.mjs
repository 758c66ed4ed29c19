import { itFinds, itReadsIn } from './reading.mjs';

describe('Ovid', () => {
  itReadsIn('ovid', {
    'night shift': 'mp(night_shift)',
    '(nap$ adj3 shift?).ti,ab.': 'ti,ab(/3(nap*, shift{0,1}))',
    'nap adj shift.tw': 'ti,ab(+1(nap, shift))',
    'wom#n.ti. or dog$2.ab.': 'or(ti(wom{1,1}n), ab(dog{0,2}))',
    'nap.ti. or doze.ti. and rest.ti.': 'and(or(ti(nap), ti(doze)), ti(rest))',
    'nap.pt.or doze.ab.': 'or(type=nap, ab(doze))',
    'exp *Sleep Apnea, Central/dt, th [Drug Therapy, Therapy]': 'exp *<Sleep Apnea, Central>/dt,th',
    'exp "Wounds and Injuries"/ or *Sleep/ or Rest/pc': 'or(exp <Wounds and Injuries>/, *<Sleep>/, <Rest>/pc)',
    'exp Sleep': 'exp <Sleep>/',
    'Sleep/ and dt.fs.': 'and(<Sleep>/, <>/dt)',
    '(5 mg/kg dose or pet/ct).tw.': 'or(ti,ab(5_mg_kg_dose), ti,ab(pet_ct))',
    'nap.ab./freq=3': 'atleast3(ab(nap))',
    'nap.mp. [mp=title, abstract, original title] (1,204)': 'mp(nap)',
    'a1.ti.\nb1.ti.\nc1.ti.\nor/1-2,3': 'or(#1(ti(a1)), #2(ti(b1)), #3(ti(c1)))',
    'nap.ti.\n1 and "2".ti.': 'and(#1(ti(nap)), ti(2))',
    'nap.ti.\nlimit 1 to (english language and humans and yr="2010 -Current")':
      'and(#1(ti(nap)), and(language=english, <Humans>/, date[20100101..99991231]))',
    'nap.ti.\nlimit 1 to english and abstracts': 'and(#1(ti(nap)), and(language=english, field=ab))',
    'nap.ti.\nlimit 1 to ed=20100105-20151231': 'and(#1(ti(nap)), entered[20100105..20151231])',
    'nap.ti.\nlimit 1 to (french or "core clinical journals (aim)")': 'and(#1(ti(nap)), ≈all)',
    'nap.ti.\n..l/ 1 yr=2010': 'and(#1(ti(nap)), date[20100101..20101231])',
    'nap.ti.\nremove duplicates from 1': '≈#1(ti(nap))',
    'nap.ti.\nfrom 1 keep 1-5,8': '≈#1(ti(nap))',
    'nap.ti.\n1 use medall': '≈#1(ti(nap))',
    '(2012* or 201301*).ed.': 'entered[20120101..20121231 20130101..20130131]',
    '201237.em.': '≈entered[20120101..20121231]',
    'nap.ti.\ndoze.ti.\n1-2/or': 'or(#1(ti(nap)), #2(ti(doze)))',
    'Vitamin B 12/ or Sleep/': 'or(<Vitamin B 12>/, <Sleep>/)',
    '(5 use cases).ti.': 'ti(5_use_cases)',
    '2010:2015.(sa_year).': 'date[20100101..20151231]',
    'nap.ti.\nlimit 1 to child (6 to 12 years)': 'and(#1(ti(nap)), <Child>/)',
    'docz.dz.': 'all',
  });
  itFinds('ovid', {
    'nap.⟦zz⟧.': ['error unknown-field'],
    'nap⟦[tiab]⟧': ['error foreign-syntax'],
    'nap ⟦NEAR/3⟧ shift': ['error foreign-syntax', 'nap adj3 shift'],
    'nap.ti. ⟦doze⟧.ti.': ['error missing-connector', 'nap.ti. or doze.ti.'],
    'nap.ti.\nor/⟦1-4⟧': ['error unknown-label'],
    'nap.ti.\n⟦or/1-⟧': ['error bad-list'],
    'nap.ti.\n⟦limit 1⟧': ['error bad-limit'],
    'nap.ti.\n⟦limit 1 to⟧': ['error missing-operand'],
    'nap ⟦adj100⟧ shift': ['error bad-number', 'nap adj99 shift'],
    '⟦?somnia⟧.ti.': ['trap leading-wildcard'],
    'nap⟦.ti;ab.⟧': ['trap field-list', 'nap.ti,ab.'],
    '"night shift" ⟦"day shift"⟧': ['warning joined-phrases', '"night shift" OR "day shift"'],
    'Sleep/\n⟦1/de⟧': ['error bad-heading'],
    '⟦exp⟧ nap.ti.': ['trap misplaced-exp'],
    '(nap*⟦or⟧ doze*).ti.': ['warning joined-connector', '(nap* or doze*).ti.'],
  });
});

describe('PubMed', () => {
  itReadsIn('pubmed', {
    'night shift[tiab] OR doze*[ti] AND rest[Title]': 'and(or(ti,ab,kw(night_shift), ti(doze*)), ti(rest))',
    '“night shift”[tiab:~2]': 'ti,ab,kw(between2(night, shift))',
    'night shift': 'ALL(≈and(night, shift))',
    'Wounds and Injuries[mh]': 'exp <Wounds and Injuries>/',
    '"Sleep/drug effects"[Majr:NoExp] OR "drug therapy"[sh]': 'or(*<Sleep>/drug effects, <>/drug therapy)',
    'review[pt] AND english[la] AND hasabstract': 'and(type=review, language=english, ALL(field=ab))',
    '2010:2015[dp]': 'date[20100101..20151231]',
    '("2010/01/05"[Date - Entry] : "3000"[Date - Entry])': 'edat[20100105..99991231]',
    'Smith J[au]': 'author(smith_j*)',
    'all[sb]': 'all',
    'Search: rest[ti] Filters: English, French, Humans, from 2010 - 2012 Sort by: Most Recent': 'and(ti(rest), or(language=english, language=french), <Humans>/, date[20100101..20121231])',
    '#1 Search rest[ti] 1,204 10:22:33': 'ti(rest)',
  });
  itFinds('pubmed', {
    'rest[ti] ⟦or⟧ doze[ti]': ['trap lower-case-connector', 'rest[ti] OR doze[ti]'],
    '⟦"night shift"*⟧[ti]': ['trap wildcard-outside-quotes', '"night shift*"[ti]'],
    '⟦nap*⟧[ti]': ['trap short-root'],
    '⟦"night shift*"⟧[tiab:~2]': ['trap wildcard-in-proximity'],
    '"night shift"⟦[tw:~2]⟧': ['trap proximity-field'],
    '(rest OR doze)⟦[ti]⟧': ['trap tag-on-bracket'],
    '⟦doze$⟧[ti]': ['trap foreign-wildcard', 'doze*[ti]'],
    'rest[ti]\ndoze[ti]\n⟦OR/1-2⟧': ['trap foreign-list', 'rest[ti]\ndoze[ti]\n(#1 OR #2)'],
    'rest[⟦tiabs⟧]': ['error unknown-field', 'rest[tiab]'],
    'rest⟦[⟧tiab': ['error stray-bracket'],
    '⟦exp Sleep/⟧': ['error foreign-syntax'],
  });
});

describe('Embase.com', () => {
  itReadsIn('embase', {
    "(nap NEAR/3 shift*):ti,ab OR 'night work':kw": 'or(ti,ab(/3(nap, shift*)), kw(night_work))',
    'colo$r:ti OR wom?n:ti AND rest:ti': 'and(or(ti(colo{0,1}r), ti(wom{1,1}n)), ti(rest))',
    "‘crohn’s disease’/exp/mj OR 'sleep'/de": 'or(exp *<crohn’s disease>/, <sleep>/)',
    "'insomnia'/exp/dm_dt,dm_th": 'exp <insomnia>/dm_dt,dm_th',
    "'insomnia'/exp\n'sleep'/mj": '*<sleep>/',
    "'willis`s disease'/exp/'drug therapy','surgery'": "exp <willis's disease>/drug therapy,surgery",
    "'insomnia'/syn": 'or(ALL(insomnia), ≈exp <insomnia>/)',
    "nap:ti AND [english]/lim AND [2010-2015]/py AND 'review'/it": 'and(ti(nap), language=english, date[20100101..20151231], type=review)',
    'nap:ti AND [embase]/lim AND [1-2-2010]/sd': 'and(ti(nap), ≈all, ≈all)',
    'nap:ti AND (2019:py OR 2020:py)': 'and(ti(nap), or(date[20190101..20191231], date[20200101..20201231]))',
  });
  itFinds('embase', {
    '⟦night shift⟧:ti': ['warning implied-and', "'night shift':ti"],
    "'sleep'⟦/ex⟧": ['error unknown-field'],
  });
});

describe('the Cochrane Library', () => {
  itReadsIn('cochrane', {
    '(night NEXT shift*):ti,ab': 'ti,ab(+1(night, shift*))',
    'nap:ti OR doze:ti AND rest:ti': 'or(ti(nap), and(ti(doze), ti(rest)))',
    '[mh ^"Sleep"[mj]/DE,PH] OR [mh Rest] OR [mh /DT]': 'or(*<Sleep>/DE,PH, exp <Rest>/, <>/DT)',
    'MeSH descriptor: [Sleep] explode all trees and with qualifier(s): [drug effects - DE]': 'exp <Sleep>/DE',
    'MeSH descriptor Sleep Apnea, Central, this term only': '<Sleep Apnea, Central>/',
    '#1 nap:ti\n#2 doze:ti\n#3 {OR #1-#2}': 'or(#1(ti(nap)), #2(ti(doze)))',
    '(nap):ti (Word variations have been searched)': 'ti(nap)',
    'nap:ti with Publication Year from 2010 to 2012, in Trials': 'and(ti(nap), date[20100101..20121231], ≈all)',
    '#1\tnap:ti in Trials\t214': 'and(ti(nap), ≈all)',
  });
  itFinds('cochrane', {
    '⟦"hearing aid*"⟧': ['trap wildcard-in-quotes', '(hearing NEXT aid*)'],
    '⟦[mh "Sleep]⟧ OR [mh "Rest"]': ['error unclosed-quote'],
  });
});

describe('EBSCOhost', () => {
  itReadsIn('ebsco', {
    'TI (nap N3 shift) OR AB colo#r W0 wom?n': 'or(ti(/4(nap, shift)), ab(+1(colo{0,1}r, wom{1,1}n)))',
    '(MH "Sleep+/DE") OR (MM "Rest")': 'or(exp <Sleep>/DE, *<Rest>/)',
    'night shift': 'ANY(night_shift)',
    'S1 TI nap\nS2 TI doze\nS3 S1 OR S2': 'or(#1(ti(nap)), #2(ti(doze)))',
    'TI nap AND PY 2010-2015': 'and(ti(nap), date[20100101..20151231])',
    'S1\tTI nap\tLimiters - Published Date: 20100101-20121231; English Language\nSearch modes - Boolean/Phrase\t214': 'and(ti(nap), date[20100101..20121231], language=english)',
    'TI (S100 OR N2)': 'ti(or(s100, n2))',
  });
  itFinds('ebsco', { '⟦ti⟧ (nap)': ['trap lower-case-field', 'TI (nap)'] });
});

describe('Scopus', () => {
  itReadsIn('scopus', {
    'TITLE-ABS ( nap OR doze W/3 shift AND rest AND NOT night )': 'ti,ab(except(and(/4(or(nap, doze), shift), rest), night))',
    '#1 PUBYEAR > 2000': 'date[20010101..99991231]',
    'TITLE({night shift} PRE/0 nap)': 'ti(+1(#night_#shift, nap))',
    'TITLE(nap) AND PUBYEAR > 2009 AND PUBYEAR BEF 2016': 'and(ti(nap), date[20100101..99991231], date[10101..20151231])',
    'TITLE(nap) AND ( LIMIT-TO ( DOCTYPE , "ar" ) OR LIMIT-TO ( PUBYEAR , 2020 ) )':
      'and(ti(nap), or(type=article, date[20200101..20201231]))',
    'TITLE(nap) AND NOT TITLE(rat) AND ( LIMIT-TO ( DOCTYPE , "ar" ) ) AND EXCLUDE ( LANGUAGE , "French" )':
      'and(except(ti(nap), ti(rat)), type=article, not(language=French))',
    'TITLE(nap) AND ( EXCLUDE ( LANGUAGE , "French" ) OR EXCLUDE ( DOCTYPE , "le" ) )': 'and(ti(nap), and(not(language=French), not(type=letter)))',
  });
  itFinds('scopus', { 'TITLE(nap ⟦NOT⟧ doze)': ['error foreign-syntax', 'TITLE(nap AND NOT doze)'] });
});

describe('Web of Science', () => {
  itReadsIn('wos', {
    'DT=(Letter OR Book Chapter OR Review Article)': 'or(type=Letter, type=Book Chapter, type=review)',
    'TI=(nap OR doze AND rest NOT night NEAR/0 shift)': 'ti(or(nap, and(doze, except(rest, /1(night, shift)))))',
    'TI=colo$r OR wom?n': 'or(ti(colo{0,1}r), ti(wom{1,1}n))',
    'TI=(nap) AND PY=(2010-2015)': 'and(ti(nap), date[20100101..20151231])',
    'DOP=(2010-01-05/2012-12-31) AND AU=(Smith J*)': 'and(date[20100105..20121231], author(smith_j*))',
    'AD=(harbour SAME clinic)': 'address(/v(harbour, clinic))',
    '# 1 1,204 TI=(nap)\nIndexes=SCI-EXPANDED, SSCI Timespan=2010-2012': 'and(ti(nap), date[20100101..20121231])',
    'TI=\n(\n  nap\n\n  OR doze\n)': 'ti(or(nap, doze))',
    'nap OR rest (Title) and doze OR night (Abstract)': 'and(ti(or(nap, rest)), ab(or(doze, night)))',
    'TITLE: (nap) AND TOPIC: (doze)': 'and(ti(nap), ti,ab,kw(doze))',
  });
  itFinds('wos', { 'TI=(⟦(nap AND doze)⟧ NEAR/3 rest)': ['trap under-proximity'] });
});
