// Usage: npx tsx test/studies/sentence-f1.mjs LABELLED.jsonl [--errors]
// Scores sentence ends against texts labelled as {text, sentences: [[start, end]]}, one a line.
import { readFileSync } from 'node:fs';
import { analyzeValue } from '../../server/src/text/analyze.ts';

const [path, option] = process.argv.slice(2);

function foundEnds(text) {
  return new Set(analyzeValue({ field: 'text', text }).sentences.map(([, end]) => end));
}

function trimmedEnds(text, offsets) {
  return new Set(offsets.map((offset) => text.slice(0, offset).trimEnd().length).filter((end) => end > 0));
}

const totals = { right: 0, extra: 0, missed: 0 };
for (const line of readFileSync(path, 'utf8').trim().split('\n')) {
  const { text, sentences } = JSON.parse(line);
  const [found, labelled] = [foundEnds(text), trimmedEnds(text, sentences.map(([, end]) => end))];
  for (const end of new Set([...found, ...labelled])) {
    const outcome = !found.has(end) ? 'missed' : labelled.has(end) ? 'right' : 'extra';
    totals[outcome]++;
    if (option === '--errors' && outcome !== 'right') {
      console.log(outcome, JSON.stringify(`${text.slice(Math.max(0, end - 35), end)}¦${text.slice(end, end + 30)}`));
    }
  }
}
const { right, extra, missed } = totals;
const share = (wrong) => (right / (right + wrong)).toFixed(3);
console.log(`precision ${share(extra)}, recall ${share(missed)}, F1 ${share((extra + missed) / 2)}`, totals);
