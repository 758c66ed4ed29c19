import { recallFrom, shareIn } from '../../server/src/service/recall/intervals.ts';

/** The chance of each number of relevant documents in a sample, built up one draw at a time. */
function outcomes({ size, relevant }, wanted) {
  const marked = Math.min(size, wanted);
  let chances = [1];
  for (let drawn = 0; drawn < marked; drawn++) {
    const hit = (found) => (relevant - found) / (size - drawn);
    chances = [...chances, 0].map((chance, found, before) => chance * (1 - hit(found)) + (before[found - 1] ?? 0) * hit(found - 1));
  }
  return chances.map((chance, found) => ({ chance, counts: { size, marked, relevant: found } })).filter(({ chance }) => chance > 1e-6);
}

const holds = ({ low, high }, truth) => low <= truth + 1e-9 && truth - 1e-9 <= high;

/** The same by drawing. Each of `orders` is all the documents, as one seed orders them. The lowest of the three coverages. */
export function simulatedCoverage(hits, rest, sizes, orders, { found, relevant }) {
  const tallies = { recall: [], precision: [], elusion: [] };
  for (const order of orders) {
    const [a, b] = [hits, rest].map(({ size }, stratum) => {
      const drawn = order.filter((id) => found.has(id) === (stratum === 0)).slice(0, sizes[stratum]);
      return { size, marked: drawn.length, relevant: drawn.filter((id) => relevant.has(id)).length };
    });
    const recall = recallFrom(a, b);
    if (recall) tallies.recall.push(holds(recall, hits.relevant / (hits.relevant + rest.relevant)));
    tallies.precision.push(holds(shareIn(a), hits.relevant / hits.size));
    tallies.elusion.push(holds(shareIn(b), rest.relevant / rest.size));
  }
  return Math.min(...Object.values(tallies).map((all) => all.filter(Boolean).length / all.length));
}

/** How often each interval holds the truth, over every outcome of sampling. That of recall is among the samples that give one. */
export function coverage(hits, rest, sizes) {
  const [ofHits, ofRest] = [outcomes(hits, sizes[0]), outcomes(rest, sizes[1])];
  const ofShare = (all, { size, relevant }) =>
    all.reduce((sum, { chance, counts }) => sum + chance * holds(shareIn(counts), relevant / size), 0);
  let [given, covered, width] = [0, 0, 0];
  for (const a of ofHits) {
    for (const b of ofRest) {
      const [chance, estimate] = [a.chance * b.chance, recallFrom(a.counts, b.counts)];
      if (!estimate) continue;
      given += chance;
      covered += chance * holds(estimate, hits.relevant / (hits.relevant + rest.relevant));
      width += chance * (estimate.high - estimate.low);
    }
  }
  return { recall: covered / given, width: width / given, given, precision: ofShare(ofHits, hits), elusion: ofShare(ofRest, rest) };
}
