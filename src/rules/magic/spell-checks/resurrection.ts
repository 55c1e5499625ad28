import { isDead, setStatus } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import type { Cast } from "../casts/casts.ts";
import type { Spell } from "../spells.ts";
import { castsByDc, RESURRECTIONS } from "./play.ts";

export const raised = message("raisedFromDeath", {});

/** The stacks that pay for it, cheapest first, as they will be left. Nothing if they are not enough. */
function payment(view: View, { identifier }: Spell): { id: string; quantity: number }[] | undefined {
  const { gold, material } = RESURRECTIONS.get(identifier)!;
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
  if (spell.supply > 0 || payment(view, spell)) return undefined;
  const { gold, material } = RESURRECTIONS.get(spell.identifier)!;
  const args = { material: t(`spellChecks.material.${material}`), cost: money(gold * GOLD) };
  return t("spellChecks.noMaterials", { name: view.creature.name, spell: spell.name, ...args });
}

/** What a spell uses up by taking effect: one of its own supply, or else items. */
export function materialsUsed(view: View, spell: Spell): { id: string; quantity?: number; supply?: number }[] {
  if (!castsByDc(view) || view.creature.npc || !RESURRECTIONS.has(spell.identifier)) return [];
  return spell.supply > 0 ? [{ id: spell.id, supply: spell.supply - 1 }] : (payment(view, spell) ?? []);
}

/** Such a spell raises one creature. */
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
