// Searches as people write them in each dialect, with forms that no translation writes, over the words of the test documents.
export const SAMPLES = {
  terms: [
    'stem(cats) & stem(hoping)', '"ant * dog" /3 bee', 'mh(="asthma") % ti(="cat dog")', 'ti(cat) /3 dog',
    'da(2001-06 to 2003-02) % da(2002-03)',
    'cpc(H04L) % cpc(="H04L 29/06")', 'bee % da(bef 2002-06-15)', 'u.s.c. & bee % "a b"', '"bee of dog" /2 ant',
    '"the dog" /1 bee', 'NOT cat\n#1 & dog',
    '@corpus other*\ncat % dog', 'cat\n@corpus other*\n#1 % dog', 'cat^2 & prefer(dog)', 'colour OR mouse', 'wasp? OR "12"',
  ],
  westlaw: ['"#cat dog" +s bee', 'c*t ca** % ti(ant-bee)', 'ATLEAST2(cat) & da(aft 2001)', 'cat /2 dog\nbee % #1'],
  lexis: [
    'cat not w/2 dog', 'hope pre/2 bee and not allcaps(cat)', 'cat dog w/seg bee', 'date aft 6/1/2001 and c*s',
    'bee and not singular(cat)',
  ],
  dtsearch: ['bee of dog', 'wasp= AND NOT hope~', '5~~12 w/3 bee', 'title contains (cat w/2 dog)', 'cat ANDANY dog', 'NOT (cat pre/1 dog)'],
  uspto: [
    'cat ADJ dog', 'bee NOT "bee dog"', '"bee of dog".ti,ab.', 'cat XOR dog', 'cat NEAR2 dog WITH ant$3',
    'H04L29/06.cpc. AND @PY>=2001', 'cat NOT SAME dog',
  ],
  espacenet: ['ta=(cat prox/distance<3 dog)', 'cats? NOT ti=be#', 'cat prox/unit=sentence/ordered dog', 'cpc=H04L29 AND pd>=20010601'],
  pubmed: [
    '"cat dog"[tiab:~2]', 'bee[tw] NOT "cat dog ant"[ti:~1]', 'asthma[mh:noexp] NOT "Asthma/therapy"[mh]',
    'Asthma[majr] OR dt[sh]', 'clinical trial[pt] AND english[la]',
    'bee[tiab] NOT review[pt]', '2001/06/01:2003/02/28[dp] AND hasabstract', 'smith j[au]', 'trial[tw] OR catd*[tw]',
    'bee[all] NOT trial[tw]',
  ],
  ovid: [
    '1. cat.tw.\n2. (dog adj2 bee).ti,ab.\n3. 1 or 2\n4. ant.mp. not 3\n5. 4 or (3 not wasp.ti.)',
    'ca?s.ti. or c#t.ab. or an*.tw.', 'bee.mp. not ant$3.tw.',
    '1. exp *Asthma/dt, th\n2. bee.ab./freq=2\n3. 2 not 1', '1. bee.mp.\n2. limit 1 to (english and yr="2001-2002")',
    'bee.af. not exp Asthma/th',
    '"cat dog".kw. or cat*.kw.', 'th.xs. not th.fs.', '"smith j".au.', 'bee.mp. not Clinical Trial.pt.',
  ],
  embase: ["(cat NEXT/2 dog):ti,ab NOT bee$:ti", "'asthma'/exp/mj OR 'review':it", 'bee AND [2001-2002]/py AND [english]/lim'],
  cochrane: ['(cat NEXT dog*):ti,ab,kw', '[mh ^Asthma/DT] OR *dog', 'bee NOT (hope NEAR/1 cat)'],
  scopus: [
    'TITLE-ABS-KEY(cats W/1 colour)',
    'ALL(bee) AND NOT TITLE({cat dog})',
    'TITLE-ABS(bee) AND PUBYEAR > 2001 AND DOCTYPE(re)',
    'ALL(bee) AND NOT ABS("cats dogs")',
  ],
  wos: ['TS=(hope NEAR/2 "cat")', 'ALL=bee NOT TI=(colour OR $at*s)', 'PY=2001-2002 AND TS=("cat dog*")'],
  ebsco: ['S1 TI (cat W1 dog) OR AB "cat * bee"\nS2 TX bee NOT S1', '(MH "Asthma+/DT") OR SU cat#'],
  lucene: [
    '+cat -title:dog bee^2', '"cat dog"~2 OR cag~1', 'bee AND NOT "cat dog"~3', 'title:[ant TO bee] OR date:[2001 TO 2002]',
    '@minimum 2\ncat dog bee',
  ],
};

const record = (id, year, lines) => [`PMID- ${id}`, `DP  - ${year}`, ...lines].join('\n');

export const RECORDS = {
  'medline.nbib': [
    record(1, '2001 Mar 4', [
      'TI  - Bee of dog and the colour', 'AB  - Hoping bee cat. The dog bee.', 'AU  - Smith JA', 'LA  - eng', 'PT  - Review',
      'MH  - *Asthma/drug therapy', 'OT  - cat dog',
    ]),
    record(2, '2002 Aug 9', [
      'TI  - Cat dog', 'AU  - Smith J', 'LA  - fre', 'PT  - Randomized Controlled Trial', 'MH  - Asthma/therapy', 'MH  - Humans',
      'OT  - bee',
    ]),
    record(3, '2003', [
      'TI  - Mice color 7 bee', 'AB  - Ant bee of the dog hopes.', 'LA  - eng', 'PT  - Clinical Trial', 'MH  - Asthma',
      'OT  - cats and dogs',
    ]),
    record(4, '2002 Mar', [
      'TI  - Bee 12 U.S.C. wasps', 'AB  - A b bee cat dog ant.', 'LA  - eng', 'PT  - Systematic Review',
      'MH  - Asthma, Occupational/*diet therapy',
    ]),
  ].join('\n\n'),
  'other.jsonl': [
    { id: 'a', title: 'Cat', text: 'Bee cat dog. Hope usc.', cpc: 'H04L 29/06', date: '2001-07-01' },
    { id: 'b', title: 'Cats', text: 'The dog bee ab cat.', cpc: 'H04L 29/08', date: '2000-01-01' },
  ],
};
