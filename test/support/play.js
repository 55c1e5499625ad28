/** The `play` fixture: the practice table, with shorthands for the module's API, cards and stored data. */
import { GM, expect, test as base } from "./table.js";

export { GM, expect };
export const ID = "open-wounds";
export const DAY = 86400;

/**
 * Whether a write is the module's own. Writes of hit points, dnd5e's Bloodied status, the combat, its clock and dnd5e's
 * messages are not.
 */
function isExtra({ documentName, entries: [entry], options }) {
  if (options[ID]) return true;
  if (documentName === "ChatMessage") return Boolean(entry.flags?.[ID]?.card);
  if (documentName === "Actor") return !entry.system?.attributes?.hp;
  return documentName !== "Combat" && entry._id !== "core.time" && !entry._id.startsWith("dnd5ebloodied");
}

export function playAt(table) {
  const uuid = (target) => target?.actor ?? target;
  const play = {
    ...table,
    api: (user, name, ...args) =>
      table.run(user, ([member, values]) => game.modules.get("open-wounds").api[member](...values), [
        name,
        args.map(uuid),
      ]),
    status: (target) => play.peek((actor) => game.modules.get("open-wounds").api.status(actor), uuid(target)),
    get: (target, path) => play.peek(([actor, key]) => actions.read(actor, key), [uuid(target), path]),
    hp: (target) => play.get(target, "system.attributes.hp.value"),
    maxHp: (target) => play.get(target, "system.attributes.hp.effectiveMax"),
    ac: (target) => play.get(target, "system.attributes.ac.value"),
    speed: (target) => play.get(target, "system.attributes.movement.walk"),
    now: () => play.peek(() => game.time.worldTime),
    setHp: (user, target, value) => table.update(user, uuid(target), { "system.attributes.hp.value": value }),
    remove: (target) => table.run(GM, (document) => fromUuidSync(document).delete(), target),
    prompts: async (target) => (await play.status(target)).prompts.map(({ kind, dc }) => (dc ? `${kind} ${dc}` : kind)),
    injuries: async (target) => (await play.status(target)).injuries.map(({ name }) => name),
    wounds: async (target) => (await play.status(target)).openWounds,
    /** The names of the module's effects on an actor. */
    effects: (target) =>
      play.peek(
        (actor) =>
          fromUuidSync(actor)
            .effects.filter(({ flags }) => flags["open-wounds"])
            .map(({ name }) => name)
            .sort((a, b) => a.localeCompare(b)),
        uuid(target),
      ),
    /** The ids of the module's chat cards, oldest first. */
    cards: () => play.peek(() => game.messages.filter(({ flags }) => flags["open-wounds"]?.card).map(({ id }) => id)),
    /** The newest of the module's cards as a user sees it. */
    card: async (user) => (await table.chat(user)).locator(".ow-card").last(),
    press: async (user, name) => table.click((await play.card(user)).getByRole("button", { name })),
    /** What users have been told since the last call. */
    told: async () => (await table.notifications({ clear: true })).map(({ message }) => message),
    /** The writes that `action` causes beyond dnd5e's own. */
    async extraWrites(action) {
      await table.writes({ clear: true });
      await action();
      return (await table.writes()).filter(isExtra);
    },

    /** The writes during `action` that the module made, or put anything into. */
    async ourWrites(action) {
      await table.writes({ clear: true });
      await action();
      return (await table.writes()).filter((write) => JSON.stringify(write).includes(`"${ID}":`));
    },

    /** Switches these rules on, and every other off. */
    only: (rules, options = {}) =>
      table.run(GM, (config) => game.settings.set("open-wounds", "config", config), { v: 1, rules, options }),
    /** Takes one of the rules' actions, with the faces of the dice that `user` then rolls. */
    async take(user, target, action, { helper, dice = [], ...options } = {}) {
      await table.queueDice(user, dice);
      return play.api(user, "act", target, action, { ...options, helper: uuid(helper) });
    },
    undoLast: async () => play.api(GM, "undo", (await play.cards()).at(-1)),
    statuses: async (target) => (await play.get(target, "statuses")).sort(),
    exhaustion: (target) => play.get(target, "system.attributes.exhaustion"),
    hitDice: (target) => play.get(target, "system.attributes.hd.value"),
    /** The newest of dnd5e's rolls in the GM's log. */
    lastRoll: async () => (await table.chat(GM)).filter({ has: table.frame(GM).locator(".dice-roll") }).last(),
    /** Calls a method of a document, for what it does and not for its result. */
    invoke: (user, target, method, ...args) =>
      table.run(
        user,
        async ([document, name, values]) => {
          await fromUuidSync(document)[name](...values);
        },
        [uuid(target), method, args],
      ),
    giveFeat: (target, identifier) =>
      play.invoke(GM, target, "createEmbeddedDocuments", "Item", [
        { name: identifier, type: "feat", system: { identifier } },
      ]),

    /** Answers the oldest open prompt. `how` is the face of the die, or a choice. */
    async answer(user, target, how) {
      const [{ id }] = (await play.status(target)).prompts;
      if (typeof how === "number") await table.queueDice(user, [how]);
      return play.api(user, "answer", target, id, ...(typeof how === "string" ? [how] : []));
    },
    /** Gives a row of a table, with the faces of the dice that it rolls. */
    async injure(target, damageType, result, dice = []) {
      await table.queueDice(GM, dice);
      await play.api(GM, "rollInjury", target, { damageType, result });
      await table.clearDice(GM);
    },
    /** Gives a one-row table of the GM's own in place of the generic one. */
    async ownRow(description) {
      const table = await play.addTable("House Rules", [{ range: [1, 20], name: "House injury", description }]);
      await play.api(GM, "setOption", "genericTable", table);
    },
    addTable: (name, results) => table.run(GM, async (data) => (await RollTable.create(data)).uuid, { name, results }),
    /** The formula of one of dnd5e's rolls, without its zero terms. */
    async formula(user, target, method, config) {
      const roll = async ([actor, name, given]) =>
        (await fromUuidSync(actor)[name](given, {}, { create: false }))[0].formula;
      return tidy(await table.run(user, roll, [uuid(target), method, config]));
    },
    formulaOf: async (message) => tidy(await play.get(`ChatMessage.${message}`, "rolls.0.formula")),

    place: async (fixture, options, token) => table.placeToken(await table.addActor(fixture, options), token),
    fighter: async (options) => table.placeToken(await table.addFighter(options)),
    /** An ogre and the fighter, in that order, on the ogre's turn. */
    async duel(options) {
      const [ogre, fighter] = [await play.place("ogre"), await play.fighter(options)];
      return { ogre, fighter, combat: await table.createCombat([ogre, fighter]) };
    },
    /** The ogre's greatclub, applied from its card. */
    club: (ogre, target, total, more) =>
      table.hit(GM, { attacker: ogre, item: "Greatclub", targets: [target], total, ...more }),
    /** A critical hit with the ogre's greatclub, rolled and not yet applied. Returns the damage's card. */
    rollCritical: async (ogre, target, total) =>
      (await table.attack(GM, { attacker: ogre, item: "Greatclub", targets: [target], face: 20, total })).damage,
    async bigHit(target) {
      await table.damage(GM, target, 34, "slashing");
      await table.nextTurn(GM);
    },
  };
  return play;
}

const tidy = (formula) => formula.replaceAll(" + 0", "").replaceAll(/\+ -\s?/g, "- ");

export const test = base.extend({ play: ({ table }, use) => use(playAt(table)) });
