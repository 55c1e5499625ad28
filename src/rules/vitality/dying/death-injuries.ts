/** The d12 table of injuries for those who come back from Death's Door: what each does, and how it ends. */

import { helperName, helperRefusal, spendKit } from "../../core/kits.ts";
import { daysOf } from "../../core/resting.ts";
import { joined, saveResult } from "../../core/results.ts";
import { equipped, setStatus, type Ability } from "../../engine/creature.ts";
import type { Act, Events } from "../../engine/events.ts";
import { number } from "../../engine/fields.ts";
import { byId, clamp, without } from "../../engine/lists.ts";
import { disadvantage, forbid, HALF_SPEED, status, type Modifier, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Row } from "../../engine/panels.ts";
import {
  withInputs,
  type Actions,
  type Answer,
  type Context,
  type Due,
  type Rest,
  type View,
} from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, MINUTE } from "../../engine/units.ts";
import { usesDoor, type Dying } from "./state.ts";

/** The ways in which an injury can end. Any one of them is enough. */
interface Ending {
  /** Names its text under `deathInjury.ends`. */
  id: string;
  /** Whether magical healing ends it. With `shortRest`, the creature must also have rested. */
  magic?: boolean;
  shortRest?: boolean;
  /** The days of rest that end it. */
  days?: number;
  /** The minutes after which it passes by itself. */
  minutes?: number;
}

interface DeathInjury {
  id: string;
  ends: Ending;
  modifiers?: Modifier[];
  /** The save that the creature must make when it takes this act. With `hands`, only an act that uses a hand counts. */
  strain?: { act: Act; hands?: boolean; ability: Ability; dc: number };
}

const BROKEN: Ending = { id: "broken", magic: true, shortRest: true, days: 30 };
const HURT: Ending = { id: "hurt", magic: true, days: 7 };
const BRIEF: Ending = { id: "brief", magic: true, minutes: 5 };

const TABLE: readonly DeathInjury[] = [
  { id: "back", ends: BROKEN, modifiers: disadvantage("attack", "check.str", "check.con") },
  { id: "brokenLeg", ends: BROKEN, modifiers: [HALF_SPEED], strain: { act: "move", ability: "con", dc: 15 } },
  {
    id: "brokenArm",
    ends: BROKEN,
    modifiers: [...forbid("attack.twoHanded"), { kind: "failure", on: "cast.somatic", chance: 50 }],
  },
  { id: "armor", ends: { id: "repair" }, modifiers: [{ kind: "ac", value: -1 }] },
  { id: "hurtArm", ends: HURT, strain: { act: "action", hands: true, ability: "con", dc: 10 } },
  { id: "hurtLeg", ends: HURT, modifiers: [HALF_SPEED] },
  { id: "internal", ends: HURT, strain: { act: "action", ability: "con", dc: 10 } },
  { id: "spent", ends: HURT, modifiers: [{ kind: "oneOf", acts: ["action", "bonus"] }] },
  {
    id: "bleeding",
    ends: { id: "kit", magic: true },
    modifiers: [status("bleeding"), { kind: "other", text: t("deathInjury.onlyMagic") }],
  },
  { id: "disoriented", ends: BRIEF, strain: { act: "move", ability: "int", dc: 10 } },
  { id: "blurred", ends: BRIEF, modifiers: disadvantage("skill.prc") },
  { id: "scar", ends: { id: "never" } },
];

const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

const injuryName = (id: string): Text => t(`deathInjury.row.${id}.name`);

const describe = ({ id, ends }: DeathInjury): Text =>
  t("deathInjury.about", { about: t(`deathInjury.row.${id}.text`), ends: t(`deathInjury.ends.${ends.id}`) });

/** The table's rows for the death injuries that a creature has, each with what is stored of it as `injury`. */
export const carried = (view: View<Dying>) =>
  (usesDoor(view) ? view.state.injuries : []).flatMap((injury) => {
    const row = byId(TABLE, injury.id);
    return row ? { ...row, injury } : [];
  });

export const deathInjuryModifiers = (view: View<Dying>): ModifierGroup[] =>
  carried(view).flatMap(({ id, modifiers = [], strain }) => {
    const text = strain && t(`deathInjury.row.${id}.strain`, { dc: strain.dc });
    const all: Modifier[] = text ? [...modifiers, { kind: "price", acts: [strain.act], text }] : modifiers;
    return all.length ? { id, name: injuryName(id), icon: "bone", modifiers: all } : [];
  });

export const deathInjuryRows = (view: View<Dying>): Row[] =>
  carried(view).map(({ id, ends, injury }) => ({
    target: id,
    name: injuryName(id),
    icon: "bone",
    tone: id === "scar" ? "plain" : "harm",
    detail: describe({ id, ends }),
    ...(ends.days && { value: t("deathInjury.daysRested", { days: injury.days, needed: ends.days }) }),
    ...(ends.minutes && { value: duration(injury.since + ends.minutes * MINUTE - view.now) }),
  }));

export function askDeathInjury(ctx: Context<Dying>, detail?: Text): void {
  ctx.note(t("deathInjury.risk"), { detail });
  ctx.ask("death-injury", { ref: "", text: t("deathInjury.ask"), roll: { type: "dice", formula: "1d12" } });
}

/** Gives the injury for this d12. One that the creature already has starts over. */
export function giveDeathInjury(ctx: Context<Dying>, rolled: number): void {
  const row = TABLE[clamp(rolled, 1, TABLE.length) - 1];
  if (!row) return;
  const { id } = row;
  if (id === "armor" && !equipped(ctx.creature, "armor")) return giveDeathInjury(ctx, ctx.roll("1d12"));
  // Where the rules for durability or bleeding are on, they take over those two injuries.
  const isHandedOver = (id === "armor" && ctx.answers("wearArmor")) || (id === "bleeding" && ctx.answers("bleed"));
  const name = injuryName(id);
  const detail = isHandedOver ? t(`deathInjury.row.${id}.text`) : describe(row);
  ctx.note(t("deathInjury.gained", { name, rolled }), { detail, tone: "harm", public: name });
  const injury = { id, since: ctx.now, days: 0, rested: false, healed: false };
  if (!isHandedOver) ctx.state.injuries = [...without(ctx.state.injuries, id), injury];
  else if (id === "armor") ctx.emit("wearArmor", { cause: name });
  else ctx.emit("bleed", { source: ctx.id() });
}

/** Asks for a save for each injury that this act strains. */
export function askStrainSaves(ctx: Context<Dying>, { act, hands, gear }: Events["act"]): void {
  for (const { id, strain } of carried(ctx)) {
    if (strain?.act !== act || (strain.hands && !hands)) continue;
    const { ability, dc } = strain;
    const args = { name: injuryName(id), strain: t(`deathInjury.row.${id}.strain`, { dc }) };
    if (strain.hands) ctx.state.inHand = gear ?? "";
    ctx.ask("strain", { ref: id, text: t("deathInjury.askStrain", args), roll: { type: "save", ability, dc } });
  }
}

export function resolveStrainSave(ctx: Context<Dying>, answer: Answer): void {
  const { ref: id, passed } = answer;
  const detail = saveResult(byId(TABLE, id)?.strain?.ability ?? "con", answer);
  if (passed) return ctx.note(t("deathInjury.bears", { name: injuryName(id) }), { detail, tone: "good" });
  const text = failStrainSave(ctx, id);
  ctx.note(text, { detail, tone: "harm", public: text });
}

/** Applies what a failed save against this injury does, and returns the text for the card. */
function failStrainSave(ctx: Context<Dying>, id: string): Text {
  switch (id) {
    case "brokenLeg":
      setStatus(ctx.creature, "prone", true);
      return t("deathInjury.falls");
    case "disoriented":
      return t("deathInjury.strays", { direction: t(`direction.${DIRECTIONS[ctx.roll("1d8") - 1]}`) });
    case "hurtArm": {
      const weapon = byId(ctx.creature.gear, ctx.state.inHand);
      if (!weapon || weapon.natural) return t("deathInjury.dropsSomething");
      weapon.equipped = false;
      return t("deathInjury.drops", { item: weapon.name });
    }
    default:
      ctx.emit("actLost", { act: "action" });
      return t("deathInjury.losesAction");
  }
}

function mend(ctx: Context<Dying>, id: string, detail?: Text): void {
  ctx.state.injuries = without(ctx.state.injuries, id);
  ctx.withdraw("strain", id);
  ctx.note(t("deathInjury.over", { name: injuryName(id) }), { detail, tone: "good" });
}

export function mendByMagic(ctx: Context<Dying>): void {
  for (const { id, ends, injury } of carried(ctx)) {
    if (!ends.magic || injury.healed) continue;
    injury.healed = true;
    if (!ends.shortRest || injury.rested) mend(ctx, id, t("wounds.byMagic"));
    else ctx.note(t("deathInjury.needsRest", { name: injuryName(id) }), { tone: "good" });
  }
}

export function mendByRest(ctx: Context<Dying>, rest: Rest): void {
  for (const { id, ends, injury } of carried(ctx)) {
    injury.rested = true;
    if (rest.kind === "long" && !rest.unsafe && ends.days) injury.days += daysOf(ctx, rest);
    if (injury.healed || injury.days >= (ends.days ?? Infinity)) mend(ctx, id, t("deathInjury.byRest"));
  }
}

export const deathInjuryAgenda = (view: View<Dying>): Due<Dying>[] =>
  carried(view).flatMap(({ id, ends, injury }) =>
    ends.minutes ? { at: injury.since + ends.minutes * MINUTE, run: (ctx) => mend(ctx, id) } : [],
  );

export const deathInjuryActions: Actions<Dying> = {
  addDeathInjury: withInputs({
    icon: "bone",
    access: "gm",
    offered: (view) => usesDoor(view),
    // Leaving the number at 0 has it rolled.
    inputs: () => ({ d12: number(0, 0, TABLE.length) }),
    run: (ctx, { inputs }) => giveDeathInjury(ctx, inputs.d12 || ctx.roll("1d12")),
  }),
  bindDeathInjury: {
    icon: "bandage",
    access: "helper",
    targeted: true,
    offered: (view, id) => byId(carried(view), id)?.ends.id === "kit",
    refusal: (view, use) =>
      byId(carried(view), use.target)?.injury.rested
        ? helperRefusal(use, "wound")
        : t("deathInjury.restFirst", { name: view.creature.name }),
    run(ctx, use) {
      if (use.target) mend(ctx, use.target, joined(helperName(ctx, use), spendKit(ctx, use, "wound")));
    },
  },
  removeDeathInjury: {
    icon: "xmark",
    access: "gm",
    targeted: true,
    offered: (view, id) => !!byId(carried(view), id),
    run(ctx, { target }) {
      if (target) mend(ctx, target, t("card.byGm"));
    },
  },
};
