/** A seeded source of choices for the generators (a Weyl sequence through MurmurHash3's finaliser). */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2545f491);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  int(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** Up to `count` different items, in random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = [...items];
    return Array.from({ length: Math.min(count, pool.length) }).flatMap(() =>
      pool.splice(this.int(0, pool.length - 1), 1),
    );
  }

  weighted<Item>(options: readonly (readonly [weight: number, item: Item])[]): Item {
    let left = this.next() * options.reduce((sum, [weight]) => sum + weight, 0);
    return (options.find(([weight]) => (left -= weight) < 0) ?? this.pick(options))[1];
  }
}
