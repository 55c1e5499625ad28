/** Floats blood loss, and the effects that come and go, over a creature's tokens. Each client draws its own text. */

import { ID, isCreature, type Actor5e, type Effect5e } from "../../foundry/host/documents.ts";
import { listen, type WriteOptions } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { INJURED } from "../../rules/wounds/token-statuses.ts";
import { drawnTokens, knowsNumbers } from "./canvas.ts";

declare module "../../foundry/host/hooks.ts" {
  interface OwnWrite {
    /** The blood loss that the decision rolled. The creature may have had fewer hit points to lose. */
    bled?: number;
  }
}

const BLOOD = 0xff5c5c;

/** It passes over the same tokens as dnd5e does. Foundry draws nothing if its setting for scrolling text is off. */
function float(actor: Actor5e, text: Text, { rises, fill = 0xffffff }: { rises: boolean; fill?: number }): void {
  const { CENTER, TOP, BOTTOM } = CONST.TEXT_ANCHOR_POINTS;
  const style = { anchor: CENTER, direction: rises ? TOP : BOTTOM, fontSize: 28, fill, stroke: 0, strokeThickness: 4 };
  for (const { center, visible, document } of drawnTokens(actor)) {
    if (!visible || document.isSecret) continue;
    void canvas.interface?.createScrollingText(center, say(text), style);
  }
}

/**
 * dnd5e floats any change of hit points for everyone, if the write's options hold the earlier total. Blood loss is not
 * damage, and a monster's would tell how many wounds it has, so a write that is nothing else goes without them.
 */
function withholdFromSystem(options: WriteOptions): void {
  const { bled = 0, change } = options[ID] ?? {};
  if (!bled || !change || !options.dnd5e || options.dnd5e.concentrationCheck) return;
  const lost = change.from.hp - change.to.hp;
  if (change.from.tempHp === change.to.tempHp && lost > 0 && lost <= bled) delete options.dnd5e.hp;
}

/** Where dnd5e shows a number for the write, only the word is added. */
function floatBloodLoss(actor: Actor5e, options: WriteOptions): void {
  const { bled, change } = options[ID] ?? {};
  if (!bled || !change) return;
  const showsAmount = !options.dnd5e?.hp && knowsNumbers(actor);
  const amount = change.from.hp - change.to.hp;
  const text = showsAmount ? t("tokens.bloodLoss", { amount }) : t("rule.bleeding.name");
  float(actor, text, { rises: false, fill: BLOOD });
}

/**
 * Foundry would float the name of each effect of a write at once, and for every user, so our writes tell it not to.
 * The listener that this returns floats them in one line instead. A status is there for all to see. Any other penalty
 * is named only to those who may know it, and an injury's are left to the status that names the injury.
 */
function floatEffects(rises: boolean) {
  const waiting = new Map<Actor5e, string[]>();
  function flush() {
    for (const [actor, list] of waiting) {
      const names = list.join(", ");
      float(actor, t(rises ? "tokens.gains" : "tokens.loses", { names }), { rises });
    }
    waiting.clear();
  }
  return (effect: Effect5e, options: WriteOptions) => {
    const { parent: actor, name, statuses } = effect;
    if (!options[ID] || options[ID].cleanUp || options.animate !== false || !isCreature(actor)) return;
    if (!statuses.size && (!knowsNumbers(actor) || flagsOf(effect).rule === INJURED.rule)) return;
    if (!waiting.size) queueMicrotask(flush);
    waiting.set(actor, [...(waiting.get(actor) ?? []), name]);
  };
}

export function watchFloatingText(): void {
  listen("preUpdateActor", (_actor, _changed, options) => withholdFromSystem(options));
  listen("updateActor", (actor, _changed, options) => floatBloodLoss(actor, options));
  listen("createActiveEffect", floatEffects(true));
  listen("deleteActiveEffect", floatEffects(false));
}
