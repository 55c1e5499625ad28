/** Stacked advantage and mid-vantage, on the die. The dialog's buttons reset it, so that waits for the last stage. */

import { AS_PRESSED, countSources, isMid, SIDES, stacked, type Side, type Sources } from "../../rules/dice/vantage.ts";
import { clamp, sum } from "../../rules/engine/lists.ts";
import { signed, t, type Text } from "../../rules/engine/text.ts";
import { listen, type RollConfig } from "../../foundry/host/hooks.ts";
import { ID, isCreature, type Actor5e, type Data, type Roll5e, type RollParts } from "../../foundry/host/documents.ts";
import { d20Occasion, initiativeTags, rollerOf } from "../../foundry/read/occasion.ts";
import { has, isRider, onD20Test, onInitiative } from "../../foundry/read/roll-modifiers.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import { addCauses, addCausesTo, isInitiative, type D20Roll } from "../../foundry/host/d20.ts";
import { conditionsFor, knownSources } from "./sources.ts";

type Kind = "Attack" | "SavingThrow" | "AbilityCheck";
type FirstStages = Record<`dnd5e.preRoll${Kind}`, [config: RollConfig]> &
  Record<`dnd5e.post${Kind}RollConfiguration`, [rolls: Roll5e[], config: RollConfig]>;

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks extends FirstStages {}
}

const KINDS: Kind[] = ["Attack", "SavingThrow", "AbilityCheck"];

/** What the caller asked for and the button chose. A roll's own hook names fire before ours have changed either. */
const given = new WeakMap<RollConfig, Pick<RollConfig, Side> & { pressed?: number }>();

/** The tracker's route cannot be told from the dialog's, so the dialog's takes back what was done to its roll. */
const untouched = new WeakMap<RollParts, RollParts>();

/** By actor. Foundry posts initiative itself. */
const initiativeCauses = new Map<string, Text[]>();

const isWanted = () => isOn("stacked-advantage") || isOn("mid-vantage");

function outcomeOf(sources: Sources) {
  const mid = isOn("mid-vantage") && isMid(sources);
  const stacks = isOn("stacked-advantage") ? SIDES.filter((side) => stacked(sources, side)) : [];
  const causes = stacks.map((side) =>
    t(`vantage.stacked.${side}`, { count: sources[side], value: signed(stacked(sources, side)) }),
  );
  const bonus = sum(stacks, (side) => stacked(sources, side));
  return { mid, bonus, causes: mid ? [t("vantage.mid"), ...causes] : causes };
}

function settle(roll: D20Roll, actor: Actor5e, config: RollConfig, dialog: Data, message: Data): void {
  const { attackMode, advantageMode = 0 } = roll.options;
  const [found, { tags, attack }] = [onD20Test(config, attackMode), d20Occasion(config, attackMode)];
  const initiative = !!config.hookNames?.includes("initiativeDialog");
  const known = knownSources(actor, { tags: initiative ? [...tags, "init"] : tags, attack, data: roll.data }, found);
  const { pressed = advantageMode, ...asked } = given.get(config) ?? {};
  const flagged = (side: Side) => Number(!!(config[side] || config.rolls?.[0]?.options?.[side]));
  const { skills, tools } = actor.system;
  if (skills[config.skill ?? ""]?.value && tools?.[config.tool ?? ""]?.value) known.advantage++;
  // On a skill or tool check, dnd5e itself sets these from the sheet.
  const callers = config[ID] || !(config.skill ?? config.tool);
  for (const side of SIDES) known[side] = Math.max(known[side] + Number(!!(callers && asked[side])), flagged(side));

  const riders = (side: Side) => conditionsFor(found, side).flatMap((each) => (isRider(each) ? each.id : []));
  const barred = has(found, "noAdvantage") || !!config.openWoundsNoAdvantage;
  const sources = countSources({
    known,
    riders: { advantage: riders("advantage"), disadvantage: riders("disadvantage") },
    offered: flagged("advantage") - flagged("disadvantage"),
    pressed,
    keyed: dialog.configure === false,
    opposes: isOn("mid-vantage"),
    literal: !!config.openWoundsRiders?.includes(AS_PRESSED),
    barred,
  });
  const { mid, bonus, causes } = outcomeOf(sources);
  const mode = barred ? advantageMode : Math.sign(sources.advantage) - Math.sign(sources.disadvantage);
  if (mode !== advantageMode) {
    roll.options.advantageMode = mode;
    roll.configureModifiers?.();
  }
  if (mid) Object.assign(roll.d20, { number: 3, modifiers: [...roll.d20.modifiers, "dh1", "dl1"] });
  if (bonus) roll.terms.push(...new Roll(`0 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`).terms.slice(1));
  if (mid || bonus) roll.resetFormula();
  if (initiative) initiativeCauses.set(actor.uuid, causes);
  else addCauses(message, causes);
}

/** From the tracker the die is always `1d20`. Held between two more d20s, it is the middle one of the three. */
function settleInitiative(actor: Actor5e, roll: RollParts): void {
  const options = roll.options as Data & { minimum?: number; maximum?: number };
  const found = onInitiative(actor);
  const sources = knownSources(actor, { tags: [...initiativeTags(actor), "init"], data: roll.data }, found);
  if (has(found, "noAdvantage")) sources.advantage = 0;
  const { mid, bonus, causes } = outcomeOf(sources);
  const rolled = options.fixed === undefined;
  initiativeCauses.set(actor.uuid, rolled ? causes : []);
  if (!rolled) return;
  untouched.set(roll, { parts: roll.parts ?? [], options: roll.options ?? {} });
  if (bonus) roll.parts = [...(roll.parts ?? []), String(bonus)];
  if (!mid) return;
  const face = () =>
    clamp(new foundry.dice.terms.Die({ faces: 20 }).randomFace(), options.minimum ?? 1, options.maximum ?? 20);
  const faces = [face(), face()];
  const bounds = { minimum: Math.min(...faces), maximum: Math.max(...faces), advantage: false, disadvantage: false };
  roll.options = { ...roll.options, ...bounds };
}

let watching = false;

/** Both rules share these listeners. */
export default function watchVantage(): void {
  if (watching) return;
  watching = true;
  for (const kind of KINDS) {
    listen(`dnd5e.preRoll${kind}`, (config) => {
      given.set(config, { advantage: !!config.advantage, disadvantage: !!config.disadvantage });
      for (const roll of config.rolls ?? []) Object.assign(roll, untouched.get(roll));
    });
    listen(`dnd5e.post${kind}RollConfiguration`, ([roll], config) => {
      given.set(config, { ...given.get(config), pressed: roll?.options.advantageMode ?? 0 });
    });
  }
  listen("dnd5e.postD20TestRollConfiguration", ([roll], config, dialog, message) => {
    const actor = isWanted() && rollerOf(config);
    if (actor && roll?.d20) settle(roll as D20Roll, actor, config, dialog, message);
  });
  listen("dnd5e.preConfigureInitiative", (actor, roll) => {
    if (isWanted() && isCreature(actor)) settleInitiative(actor, roll);
  });
  listen("preCreateChatMessage", (message) => {
    const uuid = isWanted() && isInitiative(message) && message.getAssociatedActor()?.uuid;
    if (uuid) addCausesTo(message, initiativeCauses.get(uuid) ?? []);
  });
}
