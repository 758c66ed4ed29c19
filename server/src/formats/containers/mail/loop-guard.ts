/** The library follows a compound file's links wherever they lead. One wrong byte makes a loop, which would end the whole process. */

/** The parts of its reader that follow links. test/unit/formats/damage.test.mjs fails if an upgrade changes them. */
interface Walker {
  getNextBlockInner(...links: unknown[]): number;
  getBlockAt(block: number): unknown;
  createPropertyHierarchy(entries: Entry[], folder: Entry): void;
}

interface Entry {
  previousProperty: number;
  nextProperty: number;
  childProperty: number;
}

/** A block has at least 64 bytes, and is passed a few times at most. */
const BYTES_PER_STEP = 8;

export function guardAgainstLoops(messageReader: object, size: number): void {
  const walker = (messageReader as { reader: Walker }).reader;
  const { getNextBlockInner, getBlockAt, createPropertyHierarchy } = walker;
  let stepsLeft = size / BYTES_PER_STEP;
  const step = (): void => {
    if (--stepsLeft < 0) throw new Error('it is damaged: its blocks form a loop');
  };
  walker.getNextBlockInner = (...links) => (step(), getNextBlockInner.apply(walker, links));
  walker.getBlockAt = (block) => (step(), getBlockAt.call(walker, block));
  walker.createPropertyHierarchy = (entries, folder) => {
    if (folder === entries[0]) requireTree(entries);
    createPropertyHierarchy.call(walker, entries, folder);
  };
}

function requireTree(entries: Entry[]): void {
  const reached = new Set([0]);
  for (const index of reached) {
    const { previousProperty, nextProperty, childProperty } = entries[index];
    for (const link of index === 0 ? [childProperty] : [previousProperty, nextProperty, childProperty]) {
      if (reached.has(link)) throw new Error('its folders form a loop');
      if (entries[link]) reached.add(link);
    }
  }
}
