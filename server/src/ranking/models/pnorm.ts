/** Salton, Fox and Wu's extended Boolean model. */
import { type Connective, dualOf, type Logic, logical } from '../logical';
import type { ModelMaker } from '../model';
import { FUZZY, membership, relative } from './fuzzy';

function pnormLogic(p: number): Logic {
  if (p === Infinity) return FUZZY;
  const power = p === 2 ? (base: number): number => base * base : (base: number): number => base ** p;
  const or: Connective = (weights, valuesOf, largest) => {
    // The powers are of shares of the largest value so far, or a large p would make them all 0.
    const sums = new Float64Array(largest.length);
    let whole = 0;
    relative(weights).forEach((weight, operand) => {
      whole += power(weight);
      const values = valuesOf(operand);
      for (let place = 0; place < values.length; place++) {
        const value = weight * values[place];
        if (value > largest[place]) {
          sums[place] = sums[place] * power(largest[place] / value) + 1;
          largest[place] = value;
        } else if (value > 0) sums[place] += power(value / largest[place]);
      }
    });
    return largest.map((value, place) => Math.min(1, value * (sums[place] / whole) ** (1 / p)));
  };
  return { or, and: dualOf(or), figures: { p } };
}

export const pnorm: ModelMaker = async (evidence) => logical(evidence, await membership(evidence), pnormLogic(evidence.ranking.p));
