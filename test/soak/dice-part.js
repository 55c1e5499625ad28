/** The dice rules, the table's order, and what characters know. Functions given to `table.run` travel as text. */
import { expectSettled, same } from "./model.js";
import { GMS, PLAYERS, beginWith, call } from "./scene.js";
import { STEPS as SHARED } from "./steps.js";

// prettier-ignore
export const PLAYS = [
  "stacked-advantage", "mid-vantage", "stacked-resistance", "heavy-blows", "dual-wield", "natural-extremes",
  "hero-points", "table-order", "languages", "int-proficiencies", "dim-darkvision",
];
export const LENGTH = 200;
export const HIT_POINTS = 40;

const FULL = 9;
const SKILLS = ["arc", "his", "nat", "rel"];
const FLUENCIES = ["unknown", "beginner", "basic", "proficient"];

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const update = {
    "system.abilities": { int: { value: 14 }, cha: { value: 10, proficient: 0 } },
    "system.traits": { languages: { value: ["common", "elvish"] }, dr: { value: ["fire", "ALL"] } },
    "system.skills": Object.fromEntries(SKILLS.map((id) => [id, { value: 0 }])),
  };
  const cast = [];
  for (const owner of PLAYERS)
    cast.push({ ...(await build("placeToken", await build("addFighter", { owner, update }))), owner });
  await beginWith(table, PLAYS);
  return cast;
}

/** In a client's frame. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, system, _source } = fromUuidSync(uuid);
    const flags = _source.flags["open-wounds"] ?? {};
    const points = (flags["hero-points"]?.ledger ?? []).reduce(
      (total, { change }) => total + change,
      5 + system.details.level,
    );
    const skills = ["arc", "his", "nat", "rel"].filter((id) => system.skills[id].value);
    const { hp, death } = system.attributes;
    const languages = [...system.traits.languages.value].sort((a, b) => a.localeCompare(b));
    return [uuid, { name, flags, points, skills, languages, hp: hp.value, death: [death.success, death.failure] }];
  });
  return Object.fromEntries(entries);
}

export const isStray = ({ hp }) => hp < 20;

/** In a client's frame. */
export async function restore([uuid, value]) {
  const attributes = { hp: { value }, death: { success: 0, failure: 0 } };
  await fromUuidSync(uuid).update({ system: { attributes } }, { isAdvancement: true });
}

export class Model {
  rules = {};
  totals = { spent: 0, mids: 0, seatings: 0 };
  #known = {};

  of = (uuid) => (this.#known[uuid] ??= { points: FULL, skills: [], fluency: { common: 2, elvish: 2, orc: 0 } });

  begin(before) {
    this.before = before;
  }

  check(after) {
    for (const [uuid, now] of Object.entries(after)) {
      const { points, skills, fluency } = this.of(uuid);
      const expected = [
        points,
        SKILLS.filter((id) => skills.includes(id)),
        Object.keys(fluency).filter((id) => fluency[id]),
      ];
      same(`${now.name}'s points, skills and languages`, [now.points, now.skills, now.languages], expected);
      expectSettled(now);
    }
  }
}

async function act(run, user, actor, action, options) {
  await call(run.table, user, "act", actor, action, options);
  run.taken[action]++;
}

/** In a client's frame. */
async function save([uuid, method, config]) {
  const [{ parent, total }] = await fromUuidSync(uuid)[method](config);
  return { id: parent.id, total };
}

const totalOf = ({ table }, id) => table.run(PLAYERS[0], (message) => game.messages.get(message).rolls[0].total, id);

const spenderOf = (run) => run.pick(run.cast.filter(({ actor }) => run.model.of(actor).points));

async function spend(run, roller, action, target, dice) {
  const { actor, owner } = spenderOf(run);
  run.table.queueDice(owner, dice);
  await act(run, owner, roller, action, { target, helper: actor });
  await run.table.settle();
  run.model.of(actor).points--;
  run.model.totals.spent++;
}

/** Only what a GM decides is tried again, so only that may fail. */
function spareOthers({ table, fault }) {
  if (fault !== "failure") return;
  table.clearFaults();
  table.failWrites(1, ({ documentName, options }) => documentName === "Actor" && Boolean(options["open-wounds"]));
}

export const STEPS = {
  reload: SHARED.reload,
  clearChat: SHARED.clearChat,
  roll: {
    weight: 12,
    async run(run) {
      const [{ actor, owner }, faces] = [run.pick(run.cast), [run.roll(19), run.roll(19), run.roll(19)]];
      const [ups, down] = [run.roll(4) - 1, run.roll(2) > 1];
      const thrown = faces.slice(0, 1 + Number(ups > 0) + Number(down)).sort((a, b) => a - b);
      const [kept, bonus] = [thrown[ups ? 1 : 0], 2 * Math.max(0, ups - 1)];
      const config = { ability: "cha", disadvantage: down, openWoundsRiders: ups ? [`advantage${ups}`] : [] };
      run.table.queueDice(owner, thrown);
      const { id, total } = await run.table.run(owner, save, [actor, "rollSavingThrow", config]);
      same("The total", total, kept + bonus);
      run.model.totals.mids += Number(thrown.length === 3);
      if (!spenderOf(run) || run.roll(3) === 1) return;
      spareOthers(run);
      const [face, rerolls] = [run.roll(6), run.roll(2) > 1];
      await spend(run, actor, rerolls ? "heroReroll" : "heroDie", id, rerolls ? thrown.map(() => face) : [face]);
      same("The total after a hero point", await totalOf(run, id), (rerolls ? bonus : total) + face);
    },
  },
  deathSave: {
    weight: 3,
    when: spenderOf,
    async run(run) {
      const { actor, owner } = run.pick(run.cast);
      spareOthers(run);
      await run.table.run(owner, restore, [actor, 0]);
      run.table.queueDice(owner, [run.roll(9)]);
      await spend(run, actor, "heroPass", (await run.table.run(owner, save, [actor, "rollDeathSave", {}])).id, []);
      return (after) => same("Death saves", after[actor].death, [1, 0]);
    },
  },
  refill: {
    weight: 3,
    run(run) {
      const { actor } = run.pick(run.cast);
      const heroPoints = (run.model.of(actor).points = run.roll(12));
      return act(run, run.gm, actor, "setHeroPoints", { inputs: { heroPoints } });
    },
  },
  burn: {
    weight: 3,
    async run(run) {
      const [{ actor, owner }, amount] = [run.pick(run.cast), run.roll(50)];
      await run.table.act(owner, "damage", actor, amount, "fire");
      const expected = run.model.before[actor].hp - Math.max(0, Math.floor(amount / 2) - 10);
      return (after) => same("Hit points", after[actor].hp, expected);
    },
  },
  pick: {
    weight: 4,
    run(run) {
      const { actor, owner } = run.pick(run.cast);
      const { skills } = run.model.of(actor);
      if (skills.length === 2)
        return act(run, run.gm, actor, "dropProficiency", { target: `skills:${skills.shift()}` });
      skills.push(run.pick(SKILLS.filter((id) => !skills.includes(id))));
      return act(run, owner, actor, "pickProficiency", { inputs: { pick: `skills:${skills.at(-1)}` } });
    },
  },
  study: {
    weight: 5,
    run(run) {
      const [{ actor, owner }, language] = [run.pick(run.cast), run.pick(["common", "elvish", "orc"])];
      const { fluency } = run.model.of(actor);
      const [was, left] = [fluency[language], 4 - fluency.common - fluency.elvish - fluency.orc];
      const points = run.pick([0, 1, 2, 3].filter((each) => each !== was && each - was <= left));
      if (points === undefined) return undefined;
      fluency[language] = points;
      const inputs = { language, fluency: FLUENCIES[points] };
      return act(run, owner, actor, was ? "setFluency" : "learnLanguage", { ...(was && { target: language }), inputs });
    },
  },
  fight: {
    weight: 3,
    async run(run) {
      const [{ table, gm }, first] = [run, run.roll(3) - 1];
      const around = [0, 1, 2].map((step) => run.cast[(first + step) % 3]);
      spareOthers(run);
      await table.act(gm, "createCombat", [around[0], around[2], around[1]]);
      await table.settle();
      const order = await table.run(gm, () => game.combat.turns.map(({ actor }) => actor.uuid));
      same(
        "The order",
        order,
        around.map(({ actor }) => actor),
      );
      await table.run(gm, () => game.combat.endCombat().then(() => null));
      run.model.totals.seatings++;
    },
  },
};

export const FINALE = [];
