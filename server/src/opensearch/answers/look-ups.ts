/** Lets code that cannot wait use facts that only the cluster has. */
import type { Reader } from '../reading/reader';

/** Gives a fact if it is known, and otherwise a stand-in. */
export type LookUp = <Fact extends NonNullable<unknown>>(key: string, standIn: Fact, find: () => Promise<Fact>) => Fact;

export class LookUps {
  /** A request keeps what it has learnt, whatever the point in time forgets. */
  private readonly known = new Map<string, unknown>();
  private readonly asked = new Map<string, Promise<unknown>>();

  constructor(private readonly reader: Reader) {}

  /** It is found once for a point in time. */
  async fact<Fact extends NonNullable<unknown>>(key: string, find: () => Promise<Fact>): Promise<Fact> {
    if (!this.has(key)) {
      if (!this.asked.has(key)) this.asked.set(key, find());
      const fact = (await this.asked.get(key)) as Fact;
      this.known.set(key, fact);
      this.reader.snapshot.facts.set(key, fact);
    }
    return this.known.get(key) as Fact;
  }

  /** A run that was given any stand-in is thrown away, and repeated when all that it asked for has been found. */
  async settled<Result>(run: (lookUp: LookUp) => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      const missing = new Map<string, () => Promise<NonNullable<unknown>>>();
      const result = await run((key, standIn, find) => {
        if (this.has(key)) return this.known.get(key) as typeof standIn;
        missing.set(key, find);
        return standIn;
      });
      if (missing.size === 0) return result;
      await Promise.all([...missing].map(([key, find]) => this.fact(key, find)));
    }
  }

  private has(key: string): boolean {
    const earlier = this.reader.snapshot.facts.get(key);
    if (earlier !== undefined) this.known.set(key, earlier);
    return this.known.has(key);
  }
}
