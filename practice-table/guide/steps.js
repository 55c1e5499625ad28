/**
 * The steps of the guided first fight. Each goes by the state of the world and not by what was pressed, so it does not
 * matter how or as whom the visitor gets there.
 */
import { html } from "../core/html.js";
import { playOut } from "../view/play-out.js";

export const api = () => game.modules.get("open-wounds").api;
export const scene = () => game.scenes.contents[0];

/** The guide's `step`, whether the fight has `strayed` from it, and whether a Medicine check was `rolled`. */
export const progress = () => scene()?.flags["practice-table"] ?? {};

export const tokenOf = (role) =>
  scene().tokens.find((token) => token.actor && token.getFlag("practice-table", "role") === role);
export const ROLES = ["ogre", "fighter", "cleric"];

const patient = () => tokenOf("fighter").actor;
const status = () => api().status(patient());
const hasTurn = (role) => game.combat?.combatant?.token === tokenOf(role);
const isUp = (role) => tokenOf(role).actor.system.attributes.hp.value > 0;
export const asked = (kind) => status().prompts.find((prompt) => prompt.kind === kind);
/** A creature that has inspiration is asked, after the roll, whether to keep the result. */
const injuryPrompt = () => asked("injury") ?? asked("injury-choice");
const isTreated = () => Boolean(progress().rolled) && !status().bleeding;

/** The fight needs rules that give a wound, an injury, and bleeding that a Medicine check can stop. */
function hasRules() {
  const { wounds, injuries, bleeding } = api().getRules();
  return wounds !== "off" && injuries !== "off" && bleeding === "wounds";
}

/**
 * `isReady` says whether a step can be taken, and `isDone` whether it has been. `take` does it for the visitor, on a
 * GM's client. `points` names the control that styles/guide.css draws attention to.
 */
export const STEPS = [
  {
    title: "A critical hit",
    text: html`The ogre has Randal in reach. Press <strong>Attack</strong>, at the lower left. The dice are loaded for
      this one fight, so it will be a critical hit.`,
    points: "attack",
    isReady: () => hasRules() && hasTurn("ogre") && isUp("ogre") && !patient().system.attributes.hp.damage,
    isDone: () => Boolean(injuryPrompt()) || status().injuries.length > 0,
    take() {
      tokenOf("fighter").object.setTarget(true);
      const club = tokenOf("ogre").actor.items.find(({ type }) => type === "weapon");
      return club && playOut(club.system.activities.contents[0], { applies: true });
    },
  },
  {
    title: "An injury",
    text: html`A critical hit risks an injury. The question waits in the tray under the chat, for you and for Randal's
      player, Alice. Press <strong>Roll for Injury</strong>.`,
    points: "tray",
    isReady: () => Boolean(injuryPrompt()),
    isDone: () => status().injuries.length > 0,
    async take() {
      if (asked("injury")) await api().answer(patient(), asked("injury").id);
      await parent.table.settle();
      const choice = asked("injury-choice");
      if (choice) await api().answer(patient(), choice.id, choice.choices[0]);
    },
  },
  {
    title: "The turn's damage",
    text: html`The injury and its penalties are on Randal already. Wounds come from all the damage of one turn, so end
      the ogre's: press <strong>Next turn</strong>.`,
    points: "next",
    isReady: () => hasRules() && hasTurn("ogre"),
    isDone: () => Boolean(asked("wound-save")) || status().openWounds > 0,
    take: () => game.combat.nextTurn(),
  },
  {
    title: "A wound",
    text: html`That damage reached Randal's Wound Threshold, so he must save or take an Open Wound. Press
      <strong>Roll Save</strong> in the tray.`,
    points: "tray",
    isReady: () => Boolean(asked("wound-save")),
    isDone: () => status().openWounds > 0,
    take: () => api().answer(patient(), asked("wound-save").id),
  },
  {
    title: "Bleeding",
    text: html`His token shows the wound, the injury and Bleeding. Click his name in the tracker to see them at the top
      of his sheet. Close it, press <strong>Next turn</strong> to reach Akra, and watch him bleed.`,
    points: "next",
    isReady: () => status().bleeding && Boolean(game.combat?.started) && tokenOf("cleric").inCombat,
    isDone: () => hasTurn("cleric") || isTreated(),
    async take() {
      for (let left = game.combat.turns.length; left > 0 && !hasTurn("cleric"); left--) await game.combat.nextTurn();
    },
  },
  {
    title: "A treatment",
    text: html`It is Akra's turn, and she is within reach of Randal. Press <strong>Open Treat</strong> to see what she
      can do and her chances, and then <strong>Stop Bleeding</strong>.`,
    points: "treat",
    opensTreat: true,
    isReady: () => hasRules() && status().bleeding && hasTurn("cleric") && isUp("cleric"),
    isDone: isTreated,
    take: () => api().act(patient(), "stopBleeding", { helper: tokenOf("cleric") }),
  },
];

export const ENDING = {
  title: "The table is yours",
  text: html`The dice are fair from here on. End the combat and give First Aid, move the clock until the injury heals,
    play as Alice, or press <strong>Choose Rules</strong> for a harder game.`,
};

export const isUnderWay = () => Boolean(STEPS[progress().step]);

/** Whether the three creatures that the steps speak of still exist. */
export const hasCast = () => ROLES.every(tokenOf);
