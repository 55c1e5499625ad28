/** Seeded dice. The generator is sfc32, which is small, fast and passes the usual tests of randomness. */

export class Random {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 0;

  /** Starts one of a seed's streams. Each trial has its own, so it plays the same whatever was played before it. */
  start(seed: number, stream: number): this {
    this.#a = 0x9e3779b9 | 0;
    this.#b = seed | 0;
    this.#c = stream | 0;
    this.#counter = 1;
    // The first outputs of neighboring streams are alike, and so are thrown away.
    for (let i = 0; i < 16; i++) this.die(1);
    return this;
  }

  /** Returns a number from 1 to `faces`. */
  die(faces: number): number {
    const b = this.#b;
    const c = this.#c;
    const next = (this.#a + b + this.#counter++) | 0;
    this.#a = b ^ (b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + next) | 0;
    return Math.floor(((next >>> 0) / 2 ** 32) * faces) + 1;
  }

  /** Advantage and disadvantage cancel each other. */
  d20(advantage: boolean, disadvantage: boolean): number {
    const first = this.die(20);
    if (advantage === disadvantage) return first;
    return advantage ? Math.max(first, this.die(20)) : Math.min(first, this.die(20));
  }
}
