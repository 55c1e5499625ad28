/** The checks of what the module assumes about Foundry itself. */

import { changesData, deletion } from "../../foundry/compat/foundry.ts";
import type { WriteOptions } from "../../foundry/host/hooks.ts";
import {
  findActor,
  ID,
  ownWrite,
  world,
  type Actor5e,
  type Combat5e,
  type Data,
  type Document5e,
  type Effect5e,
  type Message5e,
} from "../../foundry/host/documents.ts";
import { currentTurn, seatOf, turnState } from "../../foundry/read/combat.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { everyActor } from "../../foundry/read/roster.ts";
import { readRollTable } from "../../foundry/read/injury-tables.ts";
import { inFeet } from "../../foundry/read/distance.ts";
import { figureOf } from "../../foundry/read/figures.ts";
import { expectFound, expectSame, type Checks } from "./scratch.ts";

/** A flag that no rule uses, which the checks write and read back. */
const PROBE = `flags.${ID}.probe`;
const probe = (document: Document5e) => flagsOf(document).probe;

type Turn = { round: number; combatantId: string };
type ScratchCombat = Combat5e &
  Pick<Actor5e, "createEmbeddedDocuments" | "delete"> &
  Record<"startCombat" | "nextTurn" | "previousTurn", () => Promise<unknown>>;

export const CORE_CHECKS: Checks = {
  async flags(scratch) {
    const actor = await scratch.actor();
    await actor.update({ [PROBE]: { list: [1, 2], kept: 1, gone: 1 } });
    await actor.update({ [`${PROBE}.list`]: [3], ...deletion(PROBE, "gone") }, { diff: false });
    expectSame("flags after an update", probe(actor), { list: [3], kept: 1 });
  },

  async updates(scratch) {
    const actor = await scratch.actor();
    scratch.on("preUpdateActor", (each: Actor5e, changed: Data) => {
      if (each === actor) foundry.utils.setProperty(changed, PROBE, "added");
    });
    const unchanged = () => actor.update({ "system.attributes.hp.value": 50 }, ownWrite({ probe: 1 }));
    const [, , options] = await scratch.waitFor<[Actor5e, Data, WriteOptions]>(
      "updateActor",
      (each) => each === actor,
      unchanged,
    );
    expectSame("a flag added in preUpdateActor", probe(actor), "added");
    expectSame("our update option", options[ID], { probe: 1 });
  },

  async unlinkedTokens(scratch) {
    const { base, addToken } = await scratch.scene();
    const first = expectFound("the token's actor", (await addToken()).actor);
    const second = expectFound("its sibling's actor", (await addToken()).actor);
    await scratch.waitFor(
      "updateActor",
      (each: Actor5e) => each.uuid === first.uuid,
      () => first.update({ [PROBE]: { kept: 1, gone: 1 } }),
    );
    await first.update(deletion(PROBE, "gone"));
    const found = expectFound("the token's actor, by its UUID", findActor(first.uuid));
    expectSame("the token's flags", probe(found), { kept: 1 });
    expectSame("its sibling's and its base actor's flags", [probe(second), probe(base)], [undefined, undefined]);
    expectSame(
      "whether a scan of the world finds it",
      everyActor().some(({ uuid }) => uuid === first.uuid),
      true,
    );
  },

  async tokenIcons(scratch) {
    const actor = await scratch.actor();
    scratch.on("applyActiveEffect", (_: unknown, { key, effect }: { key: string; effect: Effect5e }) => {
      if (key === PROBE) effect.name = "Drawn";
    });
    const changes = changesData([{ key: PROBE, type: "custom", value: "probe", priority: 20 }]);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Stored", ...changes }], ownWrite());
    const names = actor.effects.contents.map((effect) => [effect.name, effect.toObject().name]);
    expectSame("an effect's name on this client, and as it is stored", names, [["Drawn", "Stored"]]);
  },

  async figures(scratch) {
    const { addToken } = await scratch.scene();
    const token = await addToken();
    const { size, distance, units } = expectFound("the token's scene", token.parent).grid;
    const [before, square] = [figureOf(token), inFeet(distance, units)];
    await token.update({ x: token._source.x + 2 * size }, { animate: false });
    await token.update({ rotation: 90 }, { animate: false });
    const { x, span, rotation } = figureOf(token);
    expectSame("the move, the space and the rotation", [x - before.x, span, rotation], [2 * square, square, 90]);
  },

  async formulas() {
    const totals = [];
    for (const formula of ["floor((2d1 + 3) / 2)", "3d1dh1dl1"])
      totals.push((await new Roll(formula).evaluate()).total);
    expectSame("half of 5, and the middle of three dice", totals, [2, 1]);
  },

  async turns(scratch) {
    const { base, scene, addToken } = await scratch.scene();
    const [first, second] = [await addToken(), await addToken()];
    const Combats = Combat.implementation as unknown as { create(data: Data): Promise<ScratchCombat> };
    const combat = await Combats.create({ scene: scene.id, active: false });
    scratch.later(() => world().combats.get(combat.id) && combat.delete());
    const combatants = [first, second].map(({ id }, i) => ({
      tokenId: id,
      sceneId: scene.id,
      actorId: base.id,
      initiative: 2 - i,
      hidden: true,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants, {});
    const step = (act: () => unknown) =>
      scratch.waitFor<[Combat5e, Turn, Turn]>("combatTurnChange", (each) => each === combat, act);
    await step(() => combat.startCombat());
    const turn = expectFound("the first turn", currentTurn(combat));
    const ids = combat.turns.map(({ id }) => id);
    const seat = seatOf(expectFound("the token's actor", second.actor));
    expectSame("the token's place in the combat", seat?.combatant.id, ids[1]);
    const [, prior, current] = await step(() => combat.nextTurn());
    expectSame("the turn change", [prior.combatantId, current.combatantId, turnState(turn)], [...ids, "ended"]);
    await step(() => combat.previousTurn());
    expectSame("the turn after stepping back", turnState(turn), "open");
    const [deleted] = await scratch.waitFor(
      "deleteCombat",
      (each: Combat5e) => each === combat,
      () => combat.delete(),
    );
    expectSame("the deleted combat", [deleted.turns.length, turnState(turn)], [2, "gone"]);
  },

  async clock(scratch) {
    const now = game.time.worldTime;
    scratch.later(() => game.time.advance(now - game.time.worldTime));
    const [time] = await scratch.waitFor<[number]>(
      "updateWorldTime",
      () => true,
      () => game.time.advance(-1),
    );
    expectSame("the world time", [time, game.time.worldTime], [now - 1, now - 1]);
  },

  async authority() {
    const { users, user } = world();
    expectSame("whether there is an active GM", users.activeGM?.isGM, true);
    expectSame("the socket", typeof game.socket?.emit, "function");
    expectSame("the designated user", users.getDesignatedUser(({ id }) => id === user.id)?.id, user.id);
  },

  async cards(scratch) {
    const _id = foundry.utils.randomID();
    const drawn = (act: () => unknown) =>
      scratch.waitFor<[Message5e, HTMLElement]>("dnd5e.renderChatMessage", ({ id }) => id === _id, act);
    const data = {
      _id,
      content: `<p>${scratch.name}</p>`,
      whisper: [world().user.id],
      flags: { [ID]: { probe: [1, 2] } },
    };
    const [message, element] = await drawn(() => scratch.make(ChatMessage, data, { keepId: true }));
    expectSame("whether the card has a content element", !!element.querySelector(".message-content"), true);
    await drawn(() => message.update({ [PROBE]: [3] }));
    expectSame("the card's flags", probe(message), [3]);
  },

  async rollTables(scratch) {
    const row = {
      type: "text",
      name: "Cracked Rib",
      description: "<p>Text.</p><p><b>Weaken:</b>&nbsp;2d6</p>",
      range: [1, 20],
    };
    const { uuid } = await scratch.make(RollTable, { name: scratch.name, formula: "1d20", results: [row] });
    const [{ name, description, effects, max } = {}] = (await readRollTable(uuid)).table.rows;
    expectSame("the row", [name, description, effects?.weaken, max], ["Cracked Rib", "Text.", "2d6", 20]);
  },
};
