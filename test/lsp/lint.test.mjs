import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { LINT_CODES } from '../../server/src/service/lint/finding.ts';
import { useQueryEditor } from '../support/query-editor.mjs';

/** The code, the text, what is underlined, and the text after each fix. */
const CASES = [
  ['unquoted-phrase', 'covenant not to compete', 'covenant not to compete', ['"covenant not to compete"']],
  ['unquoted-phrase', 'breach /s statute of limitations', 'statute of limitations', ['breach /s "statute of limitations"']],
  ['unquoted-phrase', 'trade secret /p employee', 'trade secret', ['"trade secret" /p employee']],
  ['unquoted-phrase', '@dialect westlaw\nassumption of risk', 'assumption of risk', ['@dialect westlaw\n"assumption of risk"']],
  ['mixed-connectors', 'cat AND dog OR bird', 'OR', ['cat AND (dog OR bird)', '(cat AND dog) OR bird']],
  ['mixed-connectors', '@dialect pubmed\ncat[ti] OR dog[ti] AND bite[ti]', 'OR',
    ['@dialect pubmed\n(cat[ti] OR dog[ti]) AND bite[ti]', '@dialect pubmed\ncat[ti] OR (dog[ti] AND bite[ti])']],
  ['mixed-connectors', 'cat /s bite OR dog /s bark', 'OR', ['cat /s (bite OR dog) /s bark', '((cat /s bite) OR (dog /s bark))']],
  ['mixed-connectors', 'cat /s bite\n#1 OR dog /s bark', 'OR', ['cat /s bite\n(#1 OR dog) /s bark', 'cat /s bite\n(#1 OR (dog /s bark))']],
  ['wide-exclusion', 'host % insurance & guest', '% insurance & guest', ['(host % insurance) & guest', 'host % (insurance & guest)']],
  ['question-mark', 'host /s negligent?', 'negligent?', ['host /s negligent', 'host /s (negligent? OR negligent)']],
  ['question-mark', 'host /s liable?', 'liable?', ['host /s liable', 'host /s (liable? OR liable)']],
  ['question-mark', 'colo?r', 'colo?r', ['colo?r OR color']],
  ['repeated-term', 'host (guest Host)', 'Host', ['host (guest)']],
  ['repeated-term', '@dialect ovid\n1. cat.ti.\n2. dog.ti.\n3. 1 or 2 or 2', '2', ['@dialect ovid\n1. cat.ti.\n2. dog.ti.\n3. 1 or 2']],
  ['covered-term', 'liab! OR liability', 'liability', ['liab!']],
  ['covered-term', '@dialect ovid\n(therapies or therap$).tw.', 'therapies', ['@dialect ovid\n(therap$).tw.']],
  ['contradiction', 'liability % liab!', 'liab!', []],
  ['contradiction', '#1 host\n#2 guest & #1 & NOT host', 'host', []],
  ['contradiction', 'da(bef 1990) & da(aft 2000)', 'da(aft 2000)', []],
  ['unused-line', '#1 cat\n#2 dog\n#3 bird\n#4 #1 OR #3', '#2', ['#1 cat\n#2 dog\n#3 bird\n#4 #1 OR #3 OR #2']],
  ['risky-not', 'rico % "puerto rico"', '"puerto rico"', ['rico NOT /1 puerto']],
];

const GOOD = [
  'host! /p (responsib! liab!) /p intoxicat! drunk! & guest',
  '"covenant not to compete" & (a b c)',
  'hepatitis /1 (a b)',
  'cat OR dog /s bite',
  'wom?n & bacteri? & randomi?ed & (colo?r OR color)',
  'injury OR ti(injur!)',
  'host % insurance policy',
  'host % (insurance & guest)',
  'liab! % liability',
  'host NOT /2 computer',
  'cat\ndog\nbird',
  '$pets = cat dog\n$birds = parrot\n$both = $pets OR $birds',
  '@dialect ovid\n1. colo?r.tw.\n2. heart attack.tw.\n3. quality of life.tw.\n4. or/1-3',
  '@dialect natural\nwhat is the statute of limitations?',
];

describe('language server: lint without an index', () => {
  const editor = useQueryEditor();
  const codes = async (text) => {
    await editor.write(text);
    return (await editor.client.diagnostics(editor.uri)).map(({ code }) => code);
  };

  for (const [code, text, underlined, fixed] of CASES) {
    it(`reports ${code} in ${JSON.stringify(text)}`, async () => {
      await editor.write(text);
      const diagnostic = await editor.diagnostic(code);
      assert.deepEqual([editor.textOf(diagnostic.range), await editor.fixes(diagnostic)], [underlined, fixed]);
      assert.doesNotMatch(diagnostic.message, /`/);
      for (const after of fixed) assert.ok(!(await codes(after)).includes(code), after);
    });
  }

  for (const text of GOOD) it(`is quiet on ${JSON.stringify(text)}`, async () => assert.deepEqual(await codes(text), []));

  it('links each rule to its own section of the manual', async () => {
    await editor.write('cat AND dog OR bird');
    const link = new URL((await editor.diagnostic('mixed-connectors')).codeDescription.href);
    assert.equal(link.hash, '#mixed-connectors');
    assert.deepEqual([...readFileSync(link, 'utf8').matchAll(/^### (.+)/gm)].map(([, heading]) => heading), LINT_CODES);
  });

  it('keeps a finding and its fixes on their line when the text above changes', async () => {
    await codes('cat AND dog OR bird');
    await editor.write('// A note\nhost\ncat AND dog OR bird');
    assert.equal((await editor.fixes(await editor.diagnostic('mixed-connectors')))[0], '// A note\nhost\ncat AND (dog OR bird)');
  });

  it('finishes a long line in the background', async () => {
    await editor.write(`${Array.from({ length: 3000 }, (_, index) => `w${index}x`).join(' OR ')} OR w7x`);
    assert.equal(editor.textOf((await editor.diagnostic('repeated-term')).range), 'w7x');
  });

  it('answers where sixty lines each use the one above twice', async () => {
    const lines = Array.from({ length: 60 }, (_, index) => `#${index + 2} (#${index + 1} & x) OR (#${index + 1} % y)`);
    assert.deepEqual(await codes(['#1 colo?r', ...lines, '#62 #61 % #60'].join('\n')).then((found) => found[0]), 'question-mark');
  });

  describe('silencing', () => {
    it('offers a comment for the line, and one for the file', async () => {
      await editor.write('a AND b OR c\r\nd AND e\r\n  OR f');
      const [, second] = await editor.client.diagnostics(editor.uri);
      const [forLine, forFile] = await editor.fixes(second, true);
      assert.equal(forLine, 'a AND b OR c\r\n// ignore: mixed-connectors\r\nd AND e\r\n  OR f');
      assert.deepEqual([await codes(forLine), await codes(forFile)], [['mixed-connectors'], []]);
    });

    it('takes several codes and a reason at the end of a line', async () => {
      assert.deepEqual(
        await codes('a AND b OR c OR c // ignore: repeated-term, mixed-connectors (as published)\nd OR d'), ['repeated-term'],
      );
    });

    it("silences a reader's warning, but no error, and nothing from inside quotes", async () => {
      const [warning] = await codes('@dialect pubmed\ncat[ti] or dog[ti]');
      assert.deepEqual([warning, await codes(`@dialect pubmed\n// ignore: ${warning}\ncat[ti] or dog[ti]`)], ['lower-case-connector', []]);
      const [error] = await codes('host & #9');
      assert.deepEqual(await codes(`// ignore-file: ${error}\nhost & #9`), [error]);
      assert.deepEqual(await codes('d OR d OR "x // ignore: repeated-term"'), ['repeated-term']);
    });
  });
});
