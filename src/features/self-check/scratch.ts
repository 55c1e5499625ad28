/** The scratch documents and listeners that a check works with. */

import { same } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import type { Actor5e, Data, Document5e, Token5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { drained } from "../../foundry/authority/queue.ts";

type Maker = { implementation: { create(data: Data, options?: Data): Promise<unknown> } };
type Bus = { on(hook: string, listener: (...args: never[]) => unknown): number; off(hook: string, id: number): void };

/** Milliseconds to wait for a hook that should fire. */
const PATIENCE = 5000;

/** Waits until the rules have done all that a check has set off, some of which starts only in a later task. */
export async function settled(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  await drained();
}

/** What a check works with. Everything that it makes or listens to is removed when the check ends. */
export class Scratch {
  readonly #undo: (() => unknown)[] = [];

  async make<D = Document5e>(maker: unknown, data: Data, options: Data = {}): Promise<D> {
    const made = (await (maker as Maker).implementation.create(data, options)) as Document5e;
    this.later(() => made.delete());
    return made as D;
  }

  /** An NPC too sturdy for the checks' small hits to wound. */
  actor(): Promise<Actor5e> {
    const attributes = {
      hp: { value: 50, max: 50, formula: "5d10" },
      ac: { calc: "flat", flat: 15, override: 15 },
      movement: { walk: "30", units: "ft" },
    };
    return this.make(Actor, { name: this.name, type: "npc", system: { attributes, details: { cr: 1 } } });
  }

  /** Unlinked tokens of a new actor, on a scene that nobody is shown. */
  async tokens(count: number) {
    const base = await this.actor();
    type Scene5e = Pick<Actor5e, "id" | "createEmbeddedDocuments">;
    const scene = await this.make<Scene5e>(Scene, { name: this.name, active: false, navigation: false });
    const data = Array.from({ length: count }, () => ({
      name: this.name,
      actorId: base.id,
      actorLink: false,
      hidden: true,
    }));
    return { base, scene, tokens: (await scene.createEmbeddedDocuments("Token", data, {})) as Token5e[] };
  }

  get name(): string {
    return say(t("selfCheck.scratch"));
  }

  on<Args extends unknown[]>(hook: string, listener: (...args: Args) => void): void {
    const bus = Hooks as unknown as Bus;
    const id = bus.on(hook, (...args) => {
      listener(...(args as unknown as Args));
    });
    this.later(() => bus.off(hook, id));
  }

  /** Does something, and gives the arguments of the hook that it sets off, once the rules have answered that. */
  async hear<Args extends unknown[]>(
    hook: string,
    wanted: (...args: Args) => boolean,
    act: () => unknown,
  ): Promise<Args> {
    const heard = new Promise<Args>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${hook} did not fire`)), PATIENCE);
      this.later(() => clearTimeout(timer));
      this.on<Args>(hook, (...args) => wanted(...args) && resolve(args));
    });
    const [args] = await Promise.all([heard, act()]);
    await settled();
    return args;
  }

  later(undo: () => unknown): void {
    this.#undo.push(undo);
  }

  /**
   * Waits for the rules to finish with the documents, and removes them. It goes on past a failure, so that as little as
   * possible is left behind, and then reports the first.
   */
  async clear(): Promise<void> {
    const failures: unknown[] = [];
    await settled();
    for (const undo of this.#undo.splice(0).reverse())
      await (async () => undo())().catch((error) => failures.push(error));
    if (failures.length) throw failures[0];
  }
}

/** The message is for a bug report, so it is not translated. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (!same(actual, expected))
    throw new Error(`${what}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

export type Checks = Record<string, (scratch: Scratch) => Promise<void>>;
