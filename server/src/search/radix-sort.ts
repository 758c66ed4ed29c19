import { scratch } from './scratch';

const [NARROWEST_DIGIT, WIDEST_DIGIT] = [5, 12];

/** The keys in ascending order, and where each one was. Digits are as wide as the number of keys makes worthwhile. */
export function radixSorted(unsorted: Int32Array): { keys: Int32Array; order: Int32Array } {
  const { length } = unsorted;
  let from = { keys: unsorted, order: scratch(length) };
  let allKeys = 0;
  for (let index = 0, { order } = from; index < length; index++) {
    order[index] = index;
    allKeys |= unsorted[index];
  }
  const keyBits = 32 - Math.clz32(allKeys);
  const digitBits = Math.ceil(keyBits / Math.ceil(keyBits / Math.max(NARROWEST_DIGIT, Math.min(WIDEST_DIGIT, 33 - Math.clz32(length))))) ||
    1;
  const places = scratch(1 << digitBits);
  let to = { keys: scratch(length), order: scratch(length) };
  for (let shift = 0; shift < keyBits; shift += digitBits) {
    findPlaces(from.keys, shift, places);
    scatter(from.keys, from.order, shift, places, to.keys, to.order);
    [from, to] = [to, shift === 0 ? { keys: scratch(length), order: from.order } : from];
  }
  return from;
}

/** Where the first key of each digit goes. */
function findPlaces(keys: Int32Array, shift: number, places: Int32Array): void {
  const mask = places.fill(0).length - 1;
  let at = 0;
  for (; at + 1 < keys.length; at += 2) {
    const first = (keys[at] >> shift) & mask;
    const second = (keys[at + 1] >> shift) & mask;
    places[first]++;
    places[second]++;
  }
  if (at < keys.length) places[(keys[at] >> shift) & mask]++;
  for (let digit = 0, total = 0; digit <= mask; digit++) {
    const count = places[digit];
    places[digit] = total;
    total += count;
  }
}

/** Reads before it writes, as `addEach` does. */
function scatter(keys: Int32Array, order: Int32Array, shift: number, places: Int32Array, newKeys: Int32Array, newOrder: Int32Array): void {
  const mask = places.length - 1;
  let at = 0;
  for (; at + 1 < keys.length; at += 2) {
    const first = keys[at], second = keys[at + 1];
    const firstIndex = order[at], secondIndex = order[at + 1];
    const firstPlace = places[(first >> shift) & mask]++;
    const secondPlace = places[(second >> shift) & mask]++;
    newKeys[firstPlace] = first;
    newOrder[firstPlace] = firstIndex;
    newKeys[secondPlace] = second;
    newOrder[secondPlace] = secondIndex;
  }
  if (at === keys.length) return;
  const place = places[(keys[at] >> shift) & mask];
  newKeys[place] = keys[at];
  newOrder[place] = order[at];
}
