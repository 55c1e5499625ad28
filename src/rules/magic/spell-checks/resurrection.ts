/** Spells that raise the dead. Under the `dc` setting they use up their materials and restore only 1 hit point. */

import { isDead, setStatus } from "../../engine/creature.ts";
import type { Healing } from "../../engine/events.ts";
import { message } from "../../engine/messages.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import type { Cast } from "../casts/state.ts";
import type { Spell } from "../spells.ts";
import { castsByDc } from "./state.ts";

interface Materials {
  /** What they must be worth, in gold pieces. */
  gold: number;
  /** A word in the identifier of any item that will do. */
  material: string;
}

/** The materials of each spell, by its identifier. */
export const RESURRECTIONS = new Map<string, Materials>([
  ["revivify", { gold: 300, material: "diamond" }],
  ["raise-dead", { gold: 500, material: "diamond" }],
  ["reincarnate", { gold: 1000, material: "rare-oil" }],
  ["resurrection", { gold: 1000, material: "diamond" }],
  ["true-resurrection", { gold: 25_000, material: "diamond" }],
]);

export const raised = message("raisedFromDeath", {});

/** What is left of each stack that pays for a spell, cheapest first. The result is undefined if they are not enough. */
function payment(view: View, { gold, material }: Materials): { id: string; quantity: number }[] | undefined {
  const stacks = view.read("magic").inventory.filter((stack) => stack.price && stack.identifier.includes(material));
  const cheapestFirst = stacks.toSorted((a, b) => a.price - b.price);
  let owed = gold * GOLD;
  const enough = cheapestFirst.find(({ price, quantity }) => price * quantity >= owed);
  const left = (enough ? [enough] : cheapestFirst).map(({ id, price, quantity }) => {
    const taken = Math.min(quantity, Math.max(0, Math.ceil(owed / price)));
    owed -= taken * price;
    return { id, quantity: quantity - taken };
  });
  return owed > 0 ? undefined : left;
}

export function lackOfMaterials(view: View, spell: Spell): Text | undefined {
  const materials = RESURRECTIONS.get(spell.identifier);
  if (!materials || spell.supply > 0 || payment(view, materials)) return undefined;
  const { gold, material } = materials;
  const args = { material: t(`spellChecks.material.${material}`), cost: money(gold * GOLD) };
  return t("spellChecks.noMaterials", { name: view.creature.name, spell: spell.name, ...args });
}

/** What is left after a spell has taken effect: of the supply on the spell's own sheet, or else of the items used. */
export function materialsUsed(view: View, spell: Spell): { id: string; quantity?: number; supply?: number }[] {
  const materials = RESURRECTIONS.get(spell.identifier);
  if (!materials || !castsByDc(view) || view.creature.npc) return [];
  return spell.supply > 0 ? [{ id: spell.id, supply: spell.supply - 1 }] : (payment(view, materials) ?? []);
}

/** Raises the first of the spell's targets that is dead. */
export function resurrect(ctx: Context, { spell, targets }: Cast): void {
  if (!castsByDc(ctx) || !RESURRECTIONS.has(spell)) return;
  const body = targets.map((uuid) => ctx.other(uuid)?.creature).find((creature) => creature && isDead(creature));
  if (body) ctx.tell(body.uuid, raised, {});
  else ctx.note(t("spellChecks.nobodyDead"), { tone: "warning" });
}

export function rise(ctx: Context): void {
  const { creature } = ctx;
  if (!isDead(creature) || !creature.maxHp) return;
  Object.assign(creature.vitals, { hp: 1, deathSuccesses: 0, deathFailures: 0 });
  setStatus(creature, "dead", false);
  ctx.note(t("spellChecks.raised"), { tone: "good", public: t("spellChecks.raised") });
  ctx.emit("healed", { amount: 1, magical: true, spell: null });
}

/** Keeps the healing of such a spell from bringing a creature above 1 hit point. */
export function limitResurrection(view: View, { amount, spell, healer }: Healing) {
  const { name, vitals } = view.creature;
  if (!RESURRECTIONS.has(spell?.identifier ?? "") || !castsByDc((healer && view.other(healer)) || view))
    return undefined;
  const room = Math.max(0, 1 - vitals.hp + (view.fact("deficit") ?? 0));
  return amount > room ? { amount: room, reason: t("spellChecks.onlyOne", { name }) } : undefined;
}
