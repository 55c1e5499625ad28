/**
 * The rules of the telltale test, in sets that can be on together. `play` does what a fight and the rules' own
 * actions do not. A rule that leaves no line on a card has a `signs` entry: what the GM's page shows once it has acted.
 */
import { GM } from "../../support/play.js";
import { openWindow } from "../../support/windows.js";

const on = (...ids) => Object.fromEntries(ids.map((id) => [id, "on"]));

const rollWith = (play, user, uuid, method, config = {}) =>
  play.run(
    user,
    async ([item, name, given]) => {
      await fromUuidSync(item).system.activities.contents[0][name](given);
    },
    [uuid, method, config],
  );

const itemOf = (play, { actor }, name) =>
  play.peek(([uuid, item]) => fromUuidSync(uuid).items.getName(item).uuid, [actor, name]);

const newestRoll = async (play) => (await play.world()).messages.findLast(({ rolls }) => rolls?.length)._id;

export const PARTS = {
  wounds: {
    rules: { ...on("wounds", "injuries", "medicine"), bleeding: "wounds", durability: "levels" },
  },
  body: {
    rules: on("injuries", "medicine", "anatomy", "maiming", "convalescence"),
    async play({ play, hero, ally, stranger, lurker, moves }) {
      const injure = (creature, keywords) => play.api(GM, "addInjury", creature, { name: "Gored", keywords });
      // A loss remembers who dealt it, and here that is the hidden monster.
      const results = [{ range: [1, 20], name: "Hewn", description: "Lose: leg. Recovery: 9 days. Exposed: 30." }];
      await play.api(GM, "setOption", "slashingTable", await play.addTable("Blows", results));
      await play.api(GM, "setOption", "injuryRollBonus", -10);
      await play.remove(await moves.fight());
      for (const creature of [ally, stranger, lurker]) {
        await injure(creature, "Place: left wing. Movement: Crippled. Severity: light. Recovery: 9 days.");
        await injure(creature, "Place: right leg. Movement: Crippled. Recovery: 40 days. Exposed: 30.");
      }
      await moves.privately(() => play.take(GM, ally, "support", { helper: lurker }));
      await play.take("Alice", hero, "buyAid", { target: "crutch" });
      await play.take(GM, stranger, "giveAid", { target: "crutch" });
      await moves.answerAll();

      // The caster chooses what her spell cures, and must not learn what the GM has called a monster's injury.
      const { id: target } = (await play.status(stranger)).injuries.find(({ severity }) => severity === "light");
      await play.take(GM, stranger, "editInjury", { target, inputs: { name: "Doomfang" } });
      const activities = { cast: { _id: "cast", type: "utility" } };
      const system = { identifier: "lesser-restoration", level: 0, activities };
      await play.invoke(GM, hero, "createEmbeddedDocuments", "Item", [{ name: "Restoration", type: "spell", system }]);
      await play.target("Alice", [stranger]);
      await rollWith(play, "Alice", await itemOf(play, hero, "Restoration"), "use");
      await moves.answerAll();

      const regimes = [{ actor: ally.actor, regime: "nursed", carer: lurker.actor }];
      await play.api(GM, "passDays", 3, { regimes });
      await moves.answerAll();
      await moves.privately(() => play.rest(GM, stranger, "long"));
      await moves.answerAll();
    },
  },
  vitality: {
    rules: {
      ...on("thresholds", "injured", "starvation", "conditions", "field-healing"),
      dying: "deaths-door",
      exhaustion: "light-heavy",
      rests: "wilds",
    },
    async play({ play, hero, stranger, moves }) {
      for (const creature of [hero, stranger]) await play.rest(GM, creature, "long", { safe: false });
      await moves.answerAll();
      await play.createCombat([stranger, hero]);
      await play.damage(GM, hero, 299, "slashing");
      await play.damage(GM, hero, 5, "slashing");
      await moves.openlyAndBlind(async () => {
        for (let turn = 0; turn < 2; turn++) await play.nextTurn(GM);
        await moves.answerAll();
      });
    },
  },
  tactics: {
    rules: on(
      "called-shots",
      "critical-effects",
      "martial-attacks",
      "combat-actions",
      "combat-options",
      "opportunity",
      "facing",
      "hordes",
    ),
    signs: { hordes: /Horde of 2/ },
    async play({ play, hero, stranger, lurker, sword, moves }) {
      await play.createCombat([hero, stranger, lurker]);
      await play.target("Alice", [stranger]);
      const openDialog = (uuid) =>
        void fromUuidSync(uuid).system.activities.contents[0].rollAttack({}, { configure: true });
      await play.run("Alice", openDialog, sword);
      await moves.look();
      for (const rider of ["earShot", "archingSlice"]) {
        await rollWith(play, "Alice", sword, "rollAttack", { advantage: true, openWoundsRiders: [rider] });
        await rollWith(play, "Alice", sword, "rollDamage");
        await play.applyCard(GM, await newestRoll(play), { targets: [stranger] });
      }
      await play.update("Alice", hero.token, { rotation: 10 });
      await play.target(GM, [hero]);
      await rollWith(play, GM, await itemOf(play, stranger, "Rend"), "rollAttack", { openWoundsRiders: ["horde2"] });
      await moves.answerAll();
    },
  },
  dice: {
    rules: on(
      "wounds",
      "table-order",
      "stacked-advantage",
      "mid-vantage",
      "stacked-resistance",
      "heavy-blows",
      "dual-wield",
      "natural-extremes",
      "hero-points",
    ),
    signs: {
      "table-order": /open-wounds-timer/,
      "stacked-advantage": /2 advantages/,
      "mid-vantage": /Mid-vantage/i,
      "stacked-resistance": /more than one resistance/,
      "heavy-blows": /Heavy blow/,
      "dual-wield": /Off-hand attack/,
    },
    options: { turnSeconds: 30 },
    async play({ play, hero, stranger, sword }) {
      await play.target("Alice", [stranger]);
      for (const config of [
        { openWoundsRiders: ["advantage2"] },
        { advantage: true, disadvantage: true },
        { attackMode: "offhand" },
      ])
        await rollWith(play, "Alice", sword, "rollAttack", config);
      await play.update(GM, hero.actor, { "system.abilities.str.value": 16 });
      await rollWith(play, "Alice", sword, "rollDamage", { attackMode: "twoHanded" });
      await play.update(GM, stranger.actor, { "system.traits.dr.value": ["cold", "ALL"] });
      await play.damage(GM, stranger, 1600, "cold");

      // A natural 20 counts as the DC, and a hero point repeats the total of its roll.
      for (const face of [20, 2]) {
        await play.hit(GM, { attacker: stranger, item: "Fireball", targets: [hero], total: 20 });
        await play.answer("Alice", hero, face);
      }
      await play.take("Alice", hero, "heroDie", { target: await newestRoll(play), helper: hero });
    },
  },
  magic: {
    rules: { ...on("slotless-casting", "spell-duels", "stealth-casting"), "spell-checks": "dc" },
    options: { castingHands: false },
    async play({ play, hero, stranger, moves }) {
      const cast = async (user, caster, spell, dice, usage) => {
        await play.queueDice(user, dice);
        await rollWith(play, user, await itemOf(play, caster, spell), "use", usage);
      };
      await cast("Alice", hero, "Thunderwave", [], { openWounds: { unnoticed: true } });
      await moves.answerAll();
      await cast(GM, stranger, "Scorching Ray", [19]);
      await moves.look();
      await cast("Alice", hero, "Fireball", [18]);
      await moves.answerAll();
    },
  },
  downtime: {
    rules: on(
      "crafting",
      "lores",
      "companions",
      "training",
      "languages",
      "int-proficiencies",
      "dim-darkvision",
      "renown",
      "minions",
      "encounter-tools",
      "travel",
    ),
    signs: { "dim-darkvision": /By darkvision/, minions: /Tough minion/i, "encounter-tools": /Set Health/ },
    async play({ play, hero, ally, stranger, lurker, moves }) {
      await play.update(GM, hero.actor, {
        "system.traits.languages.value": ["common", "elvish"],
        "system.attributes.senses.ranges.darkvision": 60,
      });
      await play.take("Alice", hero, "setFluency", { target: "elvish", inputs: { fluency: "beginner" } });
      await play.invoke("Alice", hero, "rollSkill", { skill: "prc", openWoundsRiders: ["byDarkvision"] });
      await play.take(GM, hero, "changeRenown", { inputs: { renownChange: 1, renownReason: "Stood fast" } });
      await play.take(GM, await play.place("wolf"), "tameCompanion", { inputs: { companionOwner: hero.actor } });
      await play.take(GM, stranger, "configure", { inputs: { minion: "tough" } });
      await play.damage(GM, stranger, 5, "slashing");
      const combat = await play.createCombat([stranger, lurker, hero], { start: false });
      await play.api(GM, "open", "encounter");
      await play.remove(combat);

      const system = { members: [hero, ally].map(({ actor }) => ({ actor: actor.split(".").at(-1) })) };
      await play.run(GM, async (data) => (await Actor.create(data)).uuid, {
        name: "Party",
        type: "group",
        system,
        ownership: { default: 2 },
      });
      const planner = await openWindow(play, "travel");
      await planner.getByLabel("Travel Manager").selectOption({ label: "Alice" });
      await play.settle();
      await planner.getByLabel("Threat's Stealth").fill("37");
      await planner.getByLabel("Threat's Stealth").blur();
      await play.settle();
      for (const [label, value] of [
        ["Route", "Wilds"],
        ["Fighter", "Keep Watch"],
      ]) {
        await planner.getByLabel(label, { exact: true }).selectOption({ label: value });
        await play.settle();
      }
      await moves.openlyAndBlind(async () => {
        for (const name of ["Set Out", "Make Camp"]) {
          await play.click(planner.getByRole("button", { name, exact: true }));
          await play.api("Alice", "open", "travel");
          await moves.answerAll();
        }
      });
      await play.api("Alice", "open", "travel");
    },
  },
};
