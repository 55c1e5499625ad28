/**
 * Plays the use of an item through to its damage, as the people at a table would. The plan for that travels on the
 * usage card, so a spell that the module holds goes on when it is released, even after a reload.
 */
import { Hooks } from "../core/hooks.js";
import { html, toElement } from "../core/html.js";
import { DND5E } from "../dnd5e/config.js";
import { rollAttackWith } from "../dnd5e/loaded-dice.js";
import { linkedTo } from "../dnd5e/roll-process.js";
import { applyOnce, inTurn, takenBy } from "./damage-tray.js";

/** A plan has the d20's `face`, whether to show the roll dialog (`configure`) and whether to apply damage (`applies`). */
const planOf = (card) => card.flags?.["practice-table"]?.plan;

export const playOut = (activity, plan) => activity.use({}, {}, { data: { flags: { "practice-table": { plan } } } });

const attackOf = (card) => card.getAssociatedRolls("attack")[0]?.rolls[0];
const damageOf = (card) => card.getAssociatedRolls().find(({ rollType }) => ["damage", "healing"].includes(rollType));
const saveOf = (card, actor) =>
  card.getAssociatedRolls("save").find((save) => save.getAssociatedActor() === actor)?.rolls[0];

const hits = (roll, actor) =>
  roll.isCritical || (!roll.isFumble && roll.total >= (roll.options.target ?? actor.system.attributes.ac.value));

/** Replaces the user's targets with these tokens of the canvas. */
export function targetOnly(tokens) {
  for (const token of game.user.targets) token.setTarget(false, { releaseOthers: false });
  for (const token of tokens) token.setTarget(true, { releaseOthers: false });
}

/** The roll that a card still lacks: "attack", "damage" or none. */
function nextRoll(card) {
  const activity = card.getAssociatedActivity();
  if (activity?.type === "attack" && !attackOf(card)) return "attack";
  return activity?.getDamageConfig().rolls.length && !damageOf(card) ? "damage" : undefined;
}

/** Makes the card's next roll, and the damage roll too after a hit. */
async function rollOn(card) {
  const activity = card.getAssociatedActivity();
  const { face, configure } = planOf(card);
  // dnd5e takes a roll's targets from the user, who may have aimed elsewhere since the card was posted.
  if (nextRoll(card)) targetOnly(card.targetActors.flatMap((actor) => actor.getActiveTokens().slice(0, 1)));
  if (nextRoll(card) === "attack") {
    const rolls = await rollAttackWith(face, activity, { configure }, linkedTo(card));
    if (!rolls || !card.targetActors.some((actor) => hits(rolls[0], actor))) return;
  }
  if (nextRoll(card)) await activity.rollDamage({ isCritical: attackOf(card)?.isCritical }, {}, linkedTo(card));
}

/** Rolls a save as the button on a usage card does, which ties the roll to that card. */
export function rollSave(card, actor) {
  const { ability, dc } = card.getAssociatedActivity().save;
  const event = { target: toElement(html`<button data-message-id="${card.id}"></button>`) };
  return actor.rollSavingThrow({ event, ability: [...ability][0], target: dc.value });
}

/** The multiplier at which a target takes the card's damage. It is undefined after a miss, and until a save is rolled. */
function shareOf(card, activity, actor) {
  if (activity.type === "attack") return hits(attackOf(card), actor) ? 1 : undefined;
  if (!activity.save) return 1;
  const save = saveOf(card, actor);
  return save && (!save.isSuccess ? 1 : activity.damage?.onSave === "half" ? 0.5 : 0);
}

/** The GM's part, whoever used the item: rolls the monsters' saves, and applies the damage that is due. */
async function answer(card) {
  const activity = card.getAssociatedActivity();
  for (const actor of activity ? card.targetActors : []) {
    if (activity.save && !actor.hasPlayerOwner && !saveOf(card, actor)) await rollSave(card, actor);
    const damage = planOf(card).applies && damageOf(card);
    const share = damage && takenBy(damage, actor) === undefined ? shareOf(card, activity, actor) : undefined;
    if (share !== undefined) await applyOnce(damage, actor, share);
  }
}

/** Adds to a usage card the rolls that it waits for. Each is a button for those who may make it. */
export function addRequests(card, element) {
  const activity = planOf(card) && card.getAssociatedActivity();
  if (!activity) return;
  const add = (markup) => element.querySelector(".message-content").appendChild(toElement(markup));
  function ask(label, roll) {
    const button = add(html`<button type="button" class="card-request">${label}</button>`);
    button.addEventListener("click", () => {
      button.disabled = true;
      void roll().finally(() => (button.disabled = false));
    });
  }
  const next = activity.actor.isOwner && nextRoll(card);
  if (next) ask(`Roll ${activity.healing ? "healing" : next}`, () => rollOn(card));
  for (const actor of activity.save ? card.targetActors.filter((each) => !saveOf(card, each)) : []) {
    const label = `${(actor.token ?? actor).name}: ${DND5E.abilities[[...activity.save.ability][0]].label} save`;
    if (actor.isOwner) ask(label, () => rollSave(card, actor));
    else if (actor.hasPlayerOwner) add(html`<p class="hint">Waiting for ${label}</p>`);
  }
}

export function startPlayingOut() {
  Hooks.on("dnd5e.postUseActivity", (activity, { subsequentActions }, { message }) => {
    if (planOf(message) && subsequentActions !== false) void rollOn(message);
  });
  Hooks.on("createChatMessage", (message) => {
    const card = message.getOriginatingMessage();
    if (!planOf(card)) return;
    if (card !== message) void ui.chat.updateMessage(card);
    if (game.user.isActiveGM) void inTurn(() => answer(card));
  });
}
