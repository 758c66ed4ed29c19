import assert from 'node:assert/strict';
import { readQueryFile } from '../../../server/src/syntax/query-file.ts';
import { printConnector, printQuery } from '../../../server/src/translation/print-query.ts';
import { translate } from '../../../server/src/translation/translate.ts';

function translated(text, dialect, to, options = {}) {
  const { statements, problems } = readQueryFile(text, { dialect, path: '/search.bq', readImport: () => '$filter = #trial & ti(random!)' });
  assert.deepEqual(problems.filter(({ severity }) => severity === 'error'), []);
  const translation = translate(text, statements, { to, ...options });
  return { ...translation, effects: [...new Set(translation.changes.map(({ effect }) => effect))].sort().join() };
}

/** Source dialect and text, target and text, and the effects that are listed. */
const CASES = {
  'converts each way of counting distance': [
    ['ovid', '(cat* adj3 dog*).ti.', 'embase', '(cat* NEAR/3 dog*):ti'],
    ['ovid', '(cat* adj3 dog*).ti.', 'wos', 'TI=(cat* NEAR/2 dog*)'],
    ['ovid', '(cat* adj3 dog*).ti.', 'scopus', 'TITLE(cat* W/2 dog*)'],
    ['ovid', '(cat* adj3 dog*).ti.', 'ebsco', 'TI (cat* N2 dog*)'],
    ['ovid', '((hip or knee) adj3 pain).ti.', 'pubmed', '"hip pain"[ti:~2] OR "knee pain"[ti:~2]'],
    ['pubmed', '"hip pain"[ti:~2]', 'ovid', '(hip adj3 pain).ti.'],
    ['terms', 'host! /s liab!', 'uspto', 'host$ WITH liab$'],
    ['terms', 'host! +3 liab!', 'espacenet', 'host* prox/distance<3/ordered liab*'],
    ['terms', 'host! /p liab!', 'lexis', 'host! w/seg liab!', 'broader'],
    ['ovid', '(hip adj3 pain*).ti.', 'pubmed', 'hip[ti] AND pain*[ti]', 'broader'],
  ],
  'keeps the point of a number, and lists any other sign that it drops': [
    ['pubmed', '"0.5 mg"[ti]', 'ovid', '"0.5 mg".ti.'],
    ['ovid', '"1,000 ml".ti.', 'pubmed', '"1,000 ml"[ti]'],
    ['ovid', '"5/325 mg".ti.', 'pubmed', '"5 325 mg"[ti]', 'note'],
    ['ovid', 'Hip Fractures/su', 'wos', 'ALL=("hip fractures")', 'broader'],
  ],
  'converts wildcards': [
    ['ovid', '(wom#n or colo?r).ti.', 'ebsco', 'TI (wom?n OR colo#r)'],
    ['ovid', 'colo?r.ti.', 'scopus', 'TITLE({color} OR colo?r)'],
    ['ovid', 'colo?r.ti.', 'pubmed', 'colo*r[ti]', 'broader'],
    ['ovid', 'hearing aid*.ti.', 'cochrane', '("hearing" NEXT aid*):ti'],
    ['terms', 'jur** p*diatric', 'westlaw', 'jur** OR p!', 'broader'],
    ['ovid', '(ct* or mri).ti.', 'pubmed', 'mri[ti] OR all[sb]', 'broader'],
  ],
  'spells out the forms of a word': [
    ['terms', 'ti(mouse)', 'ovid', '(mouse or mouses or mice).ti.'],
    ['terms', 'ti(#good-will)', 'pubmed', '"good will"[ti] OR goodwill[ti]'],
    [
      'terms',
      'ti("treated with activity" randomly cats lens)',
      'ovid',
      '("treated with activity" or "treated with activities" or randomly or cats or lens or lenses).ti.',
    ],
    ['dtsearch', 'guest', 'westlaw', '#guest'],
    ['wos', 'TI=(running)', 'ovid', 'run*.ti.', 'broader'],
  ],
  'keeps a possessive, which a database may index': [
    ['ovid', "(crohn's disease or crohn disease).ti.", 'pubmed', `"crohn's disease"[ti] OR "crohn disease"[ti]`],
    ['pubmed', '"women’s health"[ti]', 'embase', `"women's health":ti`],
    ['ovid', "alzheimer's dis*.ti.", 'cochrane', `("alzheimer's" NEXT dis*):ti`],
    ['terms', `ti("driver's seat")`, 'ovid', `("driver's seat" or "driver's seats" or "drivers seat" or "drivers seats").ti.`],
    ['ovid', "Women's Health/", 'wos', `ALL=("women's health")`, 'broader'],
  ],
  'asks for a check of a publication type that the target calls something else': [
    ['scopus', 'DOCTYPE(ar)', 'pubmed', 'article[pt:noexp] OR "journal article"[pt:noexp]', 'different'],
    ['ovid', 'journal article.pt.', 'scopus', 'DOCTYPE(ar)', 'different'],
    ['wos', 'DT=(Meeting Paper)', 'pubmed', '"Meeting Paper"[pt:noexp]', 'different'],
    ['wos', 'Letter or Review Article (Document Types)', 'scopus', 'DOCTYPE(le) OR DOCTYPE(re)'],
  ],
  'writes headings': [
    ['ovid', 'exp *Asthma/dt or Humans/', 'pubmed', '"Asthma/drug therapy"[majr] OR "Humans"[mh:noexp]'],
    ['pubmed', '"Wounds and Injuries"[mh] OR dt[sh]', 'ovid', 'exp "Wounds and Injuries"/ or dt.xs.'],
    ['ovid', 'Asthma/dt, th', 'cochrane', '[mh ^"Asthma"/DT,TH]'],
    ['ovid', 'exp *Asthma/', 'embase', "'asthma'/exp/mj", 'different'],
    ['ovid', 'exp Asthma/', 'ebsco', '(MH "Asthma+")', 'different'],
    ['ovid', 'exp Asthma/', 'scopus', 'INDEXTERMS({asthma})', 'different'],
  ],
  'writes limits and dates': [
    ['ovid', '1. cat.ti.\n2. limit 1 to (english and yr="2010-2018")', 'pubmed', '#1 cat[ti]\n#2 #1 AND english[la] AND 2010:2018[dp]'],
    ['pubmed', '#1 cat[ti]\n#2 #1 AND 2010:3000[dp]', 'ovid', '1. cat.ti.\n2. limit 1 to yr="2010 - Current"'],
    ['terms', 'da(1999 to 2010)', 'ovid', '("1999" or 200* or "2010").yr.'],
    ['terms', 'da(2010-03 to 2012)', 'westlaw', 'da(aft 02/28/2010 & bef 01/01/2013)'],
    ['terms', 'da(2010-03 to 2012)', 'embase', '[2010-2012]/py', 'broader'],
    ['terms', 'ti(cat!) % da(2010-03 to 2012)', 'embase', 'cat*:ti NOT [2011-2012]/py', 'broader'],
    ['pubmed', 'migraine[tw]', 'ovid', 'migraine.mp.', 'note'],
    ['pubmed', 'trial[tw]', 'ovid', 'trial.af.', 'broader'],
  ],
  'keeps the lines': [
    ['pubmed', '#2 a1[ti]\n#4 b1[ti]\n#6 c1[ti]\n#9 #2 OR #4 OR #6', 'ovid', '1. a1.ti.\n2. b1.ti.\n3. c1.ti.\n4. or/1-3'],
    ['pubmed', '#3 #1 AND #2\n#2 dog[ti]\n#1 cat[ti]', 'ovid', '1. cat.ti.\n2. dog.ti.\n3. 1 and 2'],
    ['terms', '$pet = cat // why\n$pet & dog', 'westlaw', '// why\ncat\ncat & dog'],
    ['terms', '@import filter.bq\ncat\n#1 & $filter', 'terms', '#1 cat\n#2 #1 & #trial & ti(random!)'],
    ['terms', 'NOT ti(cats!)\nti(dogs!) & #1', 'pubmed', '#1 all[sb] NOT cats*[ti]\n#2 dogs*[ti] NOT cats*[ti]'],
  ],
  'narrows a line where it is excluded, and only there': [
    [
      'ovid',
      '1. colo?r.tw.\n2. cat.ti. not 1\n3. dog.ti. not 2',
      'wos',
      '#1 TI=(colo$r) OR AB=(colo$r)\n#2 TI=("cat") NOT #1\n#3 TI=("dog") NOT #2',
    ],
    [
      'ovid',
      '1. mice.tw.\n2. cat.ti. not 1\n3. dog.ti. not 2',
      'pubmed',
      '#1 mice[tiab]\n#2 cat[ti] NOT mice[ti]\n#3 dog[ti] NOT (cat[ti] NOT #1)',
      'broader',
    ],
  ],
  'drops nothing in silence': [
    ['ovid', '1. cat.ti.\n2. limit 1 to full text', 'ovid', '1. cat.ti.\n2. 1', 'broader'],
    ['pubmed', 'cancer OR cat[ti]', 'pubmed', 'cancer OR cat[ti]'],
    ['pubmed', 'cancer', 'ovid', 'cancer.af.', 'different'],
    ['terms', '@corpus cases/**\ncat^2', 'westlaw', 'cat', 'broader,note'],
  ],
};

describe('Translation', () => {
  for (const [title, cases] of Object.entries(CASES)) {
    it(title, () => {
      const found = cases.map(([from, text, to]) => translated(text, from, to));
      assert.deepEqual(found.map(({ text, effects }) => [text, effects]), cases.map(([, , , text, effects = '']) => [text, effects]));
    });
  }

  it('carries the facts and expectations into the file', () => {
    const text = '@title Pets\ncat\n@expect a.txt "b c.txt"\n@hits 12\n@rank cosine\n#1 & dog\n@expect d.txt\n// end';
    assert.deepEqual([false, true].map((singleLine) => translated(text, 'terms', 'westlaw', { singleLine }).file), [
      '@dialect westlaw\n@title Pets\ncat\n@expect a.txt "b c.txt"\n@rank cosine\ncat & dog\n@expect d.txt\n// end\n',
      '@dialect westlaw\n@title Pets\n@rank cosine\ncat & dog\n@expect d.txt\n// end\n',
    ]);
  });

  it('spells out a root that is one letter short', () => {
    const terms = translated('ear*.ti.', 'ovid', 'pubmed').text.split(' OR ');
    assert.deepEqual([terms.length, terms[0], terms[19], terms[36]], [37, 'ear[ti]', 'ears*[ti]', 'ear9*[ti]']);
  });

  it('writes the headings below one, if they are known', () => {
    const { text, effects } = translated(
      'exp Asthma/', 'ovid', 'scopus', { narrowerHeadings: new Map([['Asthma', ['Status Asthmaticus']]]) },
    );
    assert.deepEqual([text, effects], ['INDEXTERMS({asthma} OR "status asthmaticus")', 'broader']);
  });

  it('says so if the documents have a field that the target lacks', () => {
    assert.deepEqual(
      [['text', 'subheading'], ['text', 'court']].map((fields) => translated('#cat', 'terms', 'ovid', { fields }).effects),
      ['broader', 'broader,narrower'],
    );
  });

  it('keeps lines that double at each step small, and refuses to write them out', () => {
    const text = [
      'cats.tw.', 'dogs.tw.', ...Array.from({ length: 60 }, (_, i) => `(${i + 1} not ${i + 2}) or (${i + 2} not ${i + 1})`),
    ].join('\n');
    assert.ok(translated(text, 'ovid', 'pubmed').text.length < 200_000);
    assert.throws(() => translated(text, 'ovid', 'pubmed', { singleLine: true }), /Line 62 cannot be translated.*more than 50,000 terms/);
  });
});

describe('Requests for search engines', () => {
  const SEARCH = '@rank bm25 factor=2\n@important flu, "#hot #tub", absent\n#flu^3 & prefer(#hot #tub) % ti(#bird)';

  it('gives Solr the weights and the important terms that the query has', () => {
    const parameters = new URLSearchParams(translated(SEARCH, 'terms', 'solr', { fields: ['text', 'path'] }).text);
    assert.deepEqual(['q', 'qf', 'bf', 'important2'].map((name) => parameters.get(name)), [
      '(+flu^3 (hot OR tub)) AND NOT title:bird',
      'text',
      'product(2,pow(product(max(1,query($important1,0)),max(1,query($important2,0))),div(1,2)))',
      '{!lucene}text:("hot tub"~2)',
    ]);
  });

  it('keeps a possessive for OpenSearch', () => {
    const { query } = JSON.parse(translated(`title:"Crohn's disease"`, 'lucene', 'opensearch').text);
    assert.deepEqual(query, { match_phrase: { title: { query: "crohn's disease" } } });
  });

  it('gives OpenSearch the same', () => {
    const { must: [found], should: [boost] } = JSON.parse(translated(SEARCH, 'terms', 'opensearch', { fields: ['text'] }).text).query.bool;
    assert.deepEqual(found.bool.must[0].bool.must, [{ bool: { must: [{ match_phrase: { text: { query: 'flu' } } }], boost: 3 } }]);
    assert.deepEqual(boost.script_score.script.params, { factor: 2, n: 2 });
  });

  it('keeps what the user typed as text', () => {
    const { text } = translated('"a1 {!func} ${b1} &rows=9" OR title:["${x} y" TO z]', 'lucene', 'solr');
    assert.equal(new URLSearchParams(text).get('q'), '"a1 func b1 rows 9" OR title:[xy TO z]');
  });
});

describe('Printing one query in its own dialect', () => {
  const printed = (text, dialect, options) => printQuery(readQueryFile(text, { dialect }).statements.at(-1).tree, dialect, options);

  it('keeps references, or writes them out', () => {
    const text = 'S1 TI cat\nS2 AB dog\nS3 S1 AND S2';
    assert.deepEqual([printed(text, 'ebsco').text, printed(text, 'ebsco', { inline: true }).text], ['S1 AND S2', 'TI cat AND AB dog']);
  });

  it('refuses what would find other documents', () => {
    assert.match(printed('1. cat.ti.\n2. limit 1 to full text', 'ovid', { inline: true }).refusal, /without changing what it finds/);
  });

  it('spells a connector only if it is exact', () => {
    const within = { unit: 'word', distance: 3, ordered: true, negated: false };
    assert.deepEqual(['ebsco', 'ovid'].map((dialect) => printConnector(within, dialect)), ['W2', undefined]);
  });
});
