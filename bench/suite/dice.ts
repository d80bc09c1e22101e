import { createHash } from "node:crypto";

/** Random choices that follow from a seed, so that every run has the same inputs. */
export class Dice {
  #rolls = 0;

  constructor(readonly seed: string) {}

  below(limit: number): number {
    const hash = createHash("sha256")
      .update(`${this.seed} ${this.#rolls++}`)
      .digest();
    return hash.readUInt32LE() % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
