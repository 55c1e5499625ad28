/** A seeded generator (sfc32). Each trial has a stream of its own, so it plays the same whatever came before it. */
export class Random {
  readonly #state = new Int32Array(4);

  start(seed: number, stream: number): this {
    this.#state.set([0x9e3779b9, seed, stream, 1]);
    for (let i = 0; i < 16; i++) this.die(1);
    return this;
  }

  /** From 1 to `faces`. */
  die(faces: number): number {
    const state = this.#state;
    const b = state[1]!;
    const c = state[2]!;
    const next = (state[0]! + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + next;
    return Math.floor(((next >>> 0) / 2 ** 32) * faces) + 1;
  }

  /** Advantage and disadvantage cancel. */
  d20(advantage: boolean, disadvantage: boolean): number {
    const first = this.die(20);
    if (advantage === disadvantage) return first;
    return advantage ? Math.max(first, this.die(20)) : Math.min(first, this.die(20));
  }
}
