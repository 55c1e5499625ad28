/** What the telltale test does in any scene, whichever rules are on. Functions given to `run` travel as text. */
import { GM } from "../../support/play.js";
import { PLAYERS } from "./telltales.js";

/** In a frame: takes each action that is allowed. A refusal is shown as a notification, as it is for a button. */
async function tryActions(requests) {
  const { api } = game.modules.get("open-wounds");
  const inputs = {
    addInjury: { name: "Gored", keywords: "Weaken: 3. Trauma: 5. Change: system.attributes.init.bonus add -1." },
    setLeadingHand: { hand: "left" },
    losePart: { part: "left-foot" },
    setRegime: { regime: "bed-rest" },
    editInjury: { name: "Mauled", keywords: "Weaken: 2. Recovery: 2 days." },
  };
  for (const { actor, action, ...options } of requests) {
    const rows = fromUuidSync(actor).items.filter((item) => item.system.equipped);
    const { injuries } = api.status(actor);
    const targets = options.targeted ? [...injuries, ...rows].map(({ id }) => id) : [options.target];
    for (const target of targets)
      if (await api.act(actor, action, { helper: options.helper, target, inputs: inputs[action] }).catch(() => false))
        break;
  }
}

/** In a frame: opens each page of the creature's tab and its Treat window, and the surgery on whoever is targeted. */
async function lookAround(own) {
  const { api } = game.modules.get("open-wounds");
  const sheet = document.getElementById(await actions.openSheet(own, "openWounds"));
  await new Promise((drawn) => setTimeout(drawn));
  for (const { dataset } of sheet.querySelectorAll("[data-ow=page]"))
    sheet.querySelector(`[data-ow=page][data-id=${dataset.id}]`).click();
  await api.open("treat", own);
  for (const { actor } of game.user.targets) await api.open("surgery", actor).catch(() => {});
  for (const app of foundry.applications.instances.values()) await app.close();
}

/** In a GM's frame: a critical hit on each of these. */
async function ambush([uuid, targets]) {
  const [rend] = fromUuidSync(uuid).items.getName("Rend").system.activities;
  actions.target(targets);
  await rend.rollAttack({});
  const [damage] = await rend.rollDamage({ isCritical: true });
  await actions.applyCard(damage.parent.id, { targets });
}

const openPrompts = (cast) =>
  cast.flatMap((creature) =>
    (fromUuidSync(creature.actor).flags["open-wounds"]?.journal?.prompts ?? []).map(({ id, gm }) => ({
      creature,
      id,
      gm,
    })),
  );

export function movesIn(play, { hero, ally, stranger, lurker }, actions) {
  const cast = [hero, ally, stranger, lurker];
  const userOf = (creature) => ({ [hero.actor]: "Alice", [ally.actor]: "Bob" })[creature.actor] ?? GM;
  const rollAs = (user, mode) => play.run(user, (value) => game.settings.set("core", "rollMode", value), mode);

  async function look() {
    for (const [i, user] of PLAYERS.entries()) {
      await play.target(user, [stranger]);
      await play.run(user, lookAround, cast[i].actor);
    }
  }

  /** Each prompt is seen while it is open, and then answered by its owner, or else by the GM. */
  async function answerAll() {
    await look();
    for (let round = 0; round < 4; round++) {
      const open = await play.run(GM, openPrompts, cast);
      for (const { creature, id, gm } of open) await play.api(gm ? GM : userOf(creature), "answer", creature, id);
      if (!open.length) return;
    }
  }

  /** dnd5e's own messages name whoever rolls, and with what. A GM with something to hide rolls in private. */
  async function privately(move) {
    await rollAs(GM, "gmroll");
    await move();
    await rollAs(GM, "publicroll");
  }

  /** Every action of the rules, by one creature on another. */
  async function act(by, other) {
    const requests = actions.map(({ id: action, access, aimed, targeted }) => ({
      action,
      access,
      targeted,
      ...(access === "helper" ? { actor: other.actor, helper: by.actor } : { actor: by.actor }),
      ...(aimed && { target: other.actor }),
    }));
    const allowed = requests.filter(({ access }) => access !== "gm" || userOf(by) === GM);
    await play.target(userOf(by), [other]);
    await play.run(userOf(by), tryActions, allowed);
    await answerAll();
  }

  /** A round of blows each way: a breath, a hidden critical hit, and a wound and a fall for the monsters. */
  async function fight() {
    const combat = await play.createCombat([stranger, lurker, hero, ally]);
    const breath = await play.attack(GM, { attacker: stranger, item: "Fireball", targets: [hero], total: 20 });
    if (breath.damage) {
      await play.saveFromCard("Alice", breath.card, hero);
      await play.applyCard(GM, breath.damage);
    }
    await play.nextTurn(GM);
    await privately(() => play.run(GM, ambush, [lurker.actor, [hero, ally]]));
    await look();
    await play.nextTurn(GM);
    await answerAll();
    await play.hit("Alice", { attacker: hero, item: "Longsword", targets: [stranger], face: 20, total: 9 });
    for (const monster of [stranger, lurker]) await play.damage(GM, monster, 1600, "slashing");
    for (let turn = 0; turn < 4; turn++) await play.nextTurn(GM);
    await answerAll();
    return combat;
  }

  /** Runs `move` once with Alice's rolls in the open, and once with them blind. */
  async function openlyAndBlind(move) {
    await move();
    await rollAs("Alice", "blindroll");
    await move();
    await rollAs("Alice", "publicroll");
  }

  return { look, answerAll, act, fight, privately, openlyAndBlind };
}
