/** What a user can do at the table, for its panels and for tests. Arguments and results are JSON. */
import { builders } from "./builders.js";
import { seat } from "./core/seat.js";
import { setUpDemo } from "./demo.js";
import { rollAttackWith } from "./dnd5e/loaded-dice.js";
import { linkedTo } from "./dnd5e/roll-process.js";
import { midiApply, midiButton, midiCalculate } from "./dnd5e/midi.js";
import { runCommand } from "./guide/director.js";
import { say } from "./view/chat.js";
import { trayOptions } from "./view/damage-tray.js";
import { rollSave, targetOnly } from "./view/play-out.js";
import { getProperty } from "./world/objects.js";

/** A target is the UUID of a token or an actor, or the `{ token, actor }` that `placeToken` returned. */
function actorOf(target) {
  const found = fromUuidSync(target.actor ?? target);
  if (!found) throw new Error(`${JSON.stringify(target)} does not exist.`);
  return found.documentName === "Token" ? found.actor : found;
}

function tokenOf(target) {
  const found = fromUuidSync(target.token ?? target);
  return found.documentName === "Token" ? found.object : found.getActiveTokens()[0];
}

const typed = (amount, type) =>
  Array.isArray(amount)
    ? amount.map((entry) => ({ ...entry, properties: new Set(entry.properties) }))
    : [{ value: amount, type }];
/** Drops a promise's result, because a document is too large to send back to a test. */
const quietly = (promise) => promise.then(() => {});

export const actions = {
  ...builders,
  setUpDemo,
  guide: runCommand,
  say,
  linkedTo,
  midiApply,
  midiButton,
  read: (uuid, path) => getProperty(fromUuidSync(uuid), path),
  update: (uuid, changes, options) => quietly(fromUuidSync(uuid).update(changes, options)),
  damage: (target, amount, type) =>
    quietly(actorOf(target).applyDamage(type || Array.isArray(amount) ? typed(amount, type) : amount)),
  heal: (target, amount) => actions.damage(target, amount, "healing"),
  rest: (target, type, config) => quietly(actorOf(target).initiateRest({ type, dialog: false, ...config })),
  toggleStatus: (target, id) => quietly(actorOf(target).toggleStatusEffect(id)),
  move({ token }) {
    const document = fromUuidSync(token);
    return quietly(document.update({ x: document.x + 100 }));
  },
  nextTurn: () => quietly(game.combat.nextTurn()),
  previousTurn: () => quietly(game.combat.previousTurn()),
  advanceTime: (seconds) => game.time.advance(seconds),
  target: (targets) => targetOnly(targets.map(tokenOf)),
  select(targets) {
    for (const token of canvas.tokens.controlled) token.release();
    for (const target of targets) tokenOf(target).control({ releaseOthers: false });
  },

  /**
   * Uses an item and presses its card's buttons. `item` is a UUID, or a name with `attacker`. `face` forces the d20,
   * `dice` the damage dice, and `total` the first damage roll's total. Nothing is applied: see `applyCard`.
   */
  async attack({ attacker, item, targets = [], face, dice = [], total, critical, level, onlyOnHit, configure }) {
    const { system } = fromUuidSync(item) ?? actorOf(attacker).items.getName(item);
    const [activity] = system.activities;
    actions.target(targets);
    const card = (await activity.use(level ? { spell: { slot: `spell${level}` } } : {}))?.message;
    if (!card) return { hit: false };
    const result = { card: card.id, hit: true };
    if (activity.type === "attack") {
      const rolls = await rollAttackWith(face, activity, configure ? { configure } : {}, linkedTo(card));
      if (!rolls) return { ...result, hit: false };
      const [roll] = rolls;
      Object.assign(result, {
        attack: roll.parent.id,
        critical: roll.isCritical,
        hit: roll.isCritical || !(roll.isFumble || roll.isFailure),
      });
    }
    if (onlyOnHit && !result.hit) return result;
    seat.dice.unshift(...dice);
    if (total !== undefined)
      Hooks.once(
        "dnd5e.postRollConfiguration",
        (rolls) => void rolls.splice(0, rolls.length, new Roll(String(total), {}, rolls[0].options)),
      );
    const rolls = await activity.rollDamage({ isCritical: critical ?? result.critical }, {}, linkedTo(card));
    return { ...result, damage: rolls?.[0]?.parent.id };
  },

  /** Presses the save button on a usage card, which ties the roll to that card. Returns whether the save succeeded. */
  async saveFromCard(id, target) {
    const rolls = await rollSave(game.messages.get(id), actorOf(target));
    return Boolean(rolls?.[0].isSuccess);
  },

  /**
   * Applies a card's damage from the damage tray, or with `menu` from the context menu. The context menu passes no
   * `origin`, and passes healing as negative damage.
   */
  async applyCard(id, { targets, multiplier = 1, menu = false } = {}) {
    const card = game.messages.get(id);
    const actors = targets?.map(actorOf) ?? card.targetActors;
    const asDamage = card.damages.map((each) =>
      each.type in CONFIG.DND5E.healingTypes ? { ...each, value: -each.value } : each,
    );
    if (menu)
      await Promise.all(
        actors.map((actor) => actor.applyDamage(asDamage, { multiplier, isDelta: true, originatingMessage: card })),
      );
    else for (const actor of actors) await actor.applyDamage(card.damages, trayOptions(card, multiplier));
  },

  previewCard(id, { targets, multiplier = 1 } = {}) {
    const card = game.messages.get(id);
    return (targets?.map(actorOf) ?? card.targetActors).map(
      (actor) => actor.calculateDamage(card.damages, trayOptions(card, multiplier)).amount,
    );
  },

  midiCalculate: (target, amount, type, midi) => midiCalculate(actorOf(target), typed(amount, type), midi),

  async transform(target, form) {
    const actor = actorOf(target);
    await actor.transformInto(actorOf(form));
    return game.actors.contents.at(-1).uuid;
  },
  revert: async (target) => (await actorOf(target).revertOriginalForm()).uuid,

  async openSheet(uuid, tab) {
    const { sheet } = fromUuidSync(uuid);
    await sheet.render(true);
    if (sheet.element.querySelector(`.tab[data-tab="${tab}"]`)) sheet.changeTab(tab, "primary");
    return sheet.id;
  },

  async openMenu(key) {
    const app = new (game.settings.menus.get(key).type)();
    await app.render(true);
    return app.id;
  },
};
