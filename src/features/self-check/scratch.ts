/** Makes the temporary documents and listeners that a check works with, and removes them afterwards. */

import { same } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import type { Actor5e, Data, Document5e, Token5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { drained } from "../../foundry/authority/queue.ts";

type DocumentClass = { implementation: { create(data: Data, options?: Data): Promise<unknown> } };
type Bus = { on(hook: string, listener: unknown): number; off(hook: string, id: number): void };

/** The milliseconds to wait for a hook that should fire. */
const HOOK_TIMEOUT = 5000;

/** Waits until the rules have done all that a check has set off, some of which starts only in a later task. */
export async function settled(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  await drained();
}

/** What a check works with. Everything that it makes or listens to is removed when the check ends. */
export class Scratch {
  readonly #undo: (() => unknown)[] = [];

  /** Creates a document of one of Foundry's classes, such as `Scene`. */
  async make<D = Document5e>(documentClass: unknown, data: Data, options: Data = {}): Promise<D> {
    const made = (await (documentClass as DocumentClass).implementation.create(data, options)) as Document5e;
    this.later(() => made.delete());
    return made as D;
  }

  /** Creates an NPC with so many hit points that the checks' small hits cannot wound it. */
  actor(): Promise<Actor5e> {
    const attributes = {
      hp: { value: 50, max: 50, formula: "5d10" },
      ac: { calc: "flat", flat: 15, override: 15 },
      movement: { walk: "30", units: "ft" },
    };
    return this.make(Actor, { name: this.name, type: "npc", system: { attributes, details: { cr: 1 } } });
  }

  /** Creates an actor, and a scene that nobody is shown. `addToken` puts an unlinked token of the actor on the scene. */
  async scene() {
    const base = await this.actor();
    type Scene5e = Pick<Actor5e, "id" | "createEmbeddedDocuments">;
    const scene = await this.make<Scene5e>(Scene, { name: this.name, active: false, navigation: false });
    const addToken = async () => {
      const data = { name: this.name, actorId: base.id, actorLink: false, hidden: true };
      const [token] = (await scene.createEmbeddedDocuments("Token", [data], {})) as Token5e[];
      return expectFound("the new token", token);
    };
    return { base, scene, addToken };
  }

  get name(): string {
    return say(t("selfCheck.scratch"));
  }

  /** Listens to a hook until the check ends. */
  on<Args extends unknown[]>(hook: string, listener: (...args: Args) => void): void {
    const bus = Hooks as unknown as Bus;
    // The listener's result is dropped, because returning false would cancel whatever fired the hook.
    const id = bus.on(hook, (...args: Args) => {
      listener(...args);
    });
    this.later(() => bus.off(hook, id));
  }

  /**
   * Calls `act`, waits for a `wanted` call of the hook and for the rules to deal with it, and returns its arguments.
   *
   * @example
   * const [, changed] = await scratch.waitFor("updateActor", (each) => each === actor, () => actor.update(data));
   */
  async waitFor<Args extends unknown[]>(
    hook: string,
    wanted: (...args: Args) => boolean,
    act: () => unknown,
  ): Promise<Args> {
    const heard = new Promise<Args>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${hook} did not fire`)), HOOK_TIMEOUT);
      this.later(() => clearTimeout(timer));
      this.on<Args>(hook, (...args) => wanted(...args) && resolve(args));
    });
    const [args] = await Promise.all([heard, act()]);
    await settled();
    return args;
  }

  /** Registers something to do when the check ends. The last to be registered runs first. */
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

/** Fails the check unless two values are equal. The message is for a bug report, so it is not translated. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  if (!same(actual, expected))
    throw new Error(`${what}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
}

/** Returns a value that the host should have given, or fails the check if it is missing. */
export function expectFound<T>(what: string, value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error(`${what}: not found`);
  return value;
}

/** Checks by id. The title of each is `selfCheck.check.<id>` in `lang/`, and a check fails by throwing. */
export type Checks = Record<string, (scratch: Scratch) => Promise<void>>;
