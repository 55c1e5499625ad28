import { totalOf } from "../../rules/engine/modifiers.ts";
import { MINUTE } from "../../rules/engine/units.ts";
import { listen, type RestConfig } from "../hooks.ts";
import { ID, isCreature, world, type Actor5e, type Data } from "../host.ts";
import { deciding } from "../lazy.ts";
import { notify } from "../notices.ts";
import { isMarked } from "../read/flags.ts";
import { subjectOf } from "../read/situation.ts";
import { config as rules } from "../settings.ts";
import { report } from "../try-out.ts";

const ordinaryHealing = (amount: number) => ({ amount, magical: false, spell: null });

/** Changes a number in a rest's update, whose keys may be dotted or nested. Returns the difference. */
function amend(update: Data, path: string, change: (value: number) => number): number {
  const value = update[path] ?? foundry.utils.getProperty(update, path);
  if (typeof value !== "number") return 0;
  const next = change(value);
  if (path in update) update[path] = next;
  else foundry.utils.setProperty(update, path, next);
  return next - value;
}

function omit(update: Data, parent: string, key: string): void {
  delete update[`${parent}.${key}`];
  delete (foundry.utils.getProperty(update, parent) as Data | undefined)?.[key];
}

const movesClock = () => rules().active.some((rule) => rule.options?.restsMoveClock) && rules().options.restsMoveClock;

const restsAlone = (actor: Actor5e, config: RestConfig) =>
  actor.type === "character" && !config.autoRest && !config[ID];

async function moveClock(actor: Actor5e, { type, duration = 0, advanceTime }: RestConfig): Promise<void> {
  const clockMoved = !!advanceTime && world().user.isGM;
  const event = { type: "partyRest", kind: type, seconds: duration * MINUTE, actor: actor.uuid, clockMoved } as const;
  if (movesClock()) await (await deciding()).tellParty(event, isCreature(actor) ? actor : undefined);
}

export function watchRests(): void {
  listen("dnd5e.preRollHitDie", ({ subject }) => {
    if (!isCreature(subject) || !isMarked(subject)) return true;
    const { amount, reason } = subjectOf(subject).allowedHealing(ordinaryHealing(1));
    if (!amount && reason) notify(reason);
    return amount > 0;
  });

  // A long rest stores the full maximum whatever effects have taken off it, and would take our level of exhaustion.
  listen("dnd5e.preRestCompleted", (actor, result, { recoverTempMax }) => {
    if (!isCreature(actor) || !isMarked(actor)) return;
    const { updateData, deltas } = result;
    const subject = subjectOf(actor);
    const { hp, exhaustion } = subject.creature.vitals;
    const ending = recoverTempMax ? (actor._source.system.attributes.hp.tempmax ?? 0) : 0;
    const maximum = subject.maxHp < subject.creature.maxHp ? subject.maxHp - ending : Infinity;
    const withheld = amend(updateData, "system.attributes.hp.value", (value) => {
      const { amount, reason } = subject.allowedHealing(ordinaryHealing(Math.max(0, value - hp)));
      if (reason) notify(reason);
      return Math.min(value, hp + amount, maximum);
    });
    result.dhp = deltas.hitPoints = Math.max(0, deltas.hitPoints + withheld);
    // With no stored change of the maximum to end, the rest's card would report our loss of it as regained.
    if (!ending) omit(updateData, "system.attributes.hp", "tempmax");
    const floor = Math.min(exhaustion, totalOf(subject.conditions(), "exhaustionFloor"));
    amend(updateData, "system.attributes.exhaustion", (value) => Math.max(value, floor));
  });

  listen("dnd5e.restCompleted", async (actor, _, config) => {
    if (!isCreature(actor) || config[ID]) return;
    await report(actor, { type: "rest", kind: config.type, downtime: false });
    if (restsAlone(actor, config)) await moveClock(actor, config);
  });

  const groupRests = new WeakMap<Actor5e, RestConfig>();
  listen(["dnd5e.shortRest", "dnd5e.longRest"], (actor, config) => {
    groupRests.set(actor, config);
    // dnd5e would add the hours again for each member of a party that rests one by one.
    if (restsAlone(actor, config) && movesClock()) config.advanceTime = false;
  });
  listen("dnd5e.groupRestCompleted", (group) => groupRests.has(group) && moveClock(group, groupRests.get(group)!));
}
