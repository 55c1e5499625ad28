/** Crafting, Lores, companions and training. Functions given to `table.run` travel as text. */
import { expectSettled, same } from "./model.js";
import { GMS, PLAYERS, beginWith, call } from "./scene.js";
import { STEPS as SHARED } from "./steps.js";

export const PLAYS = ["crafting", "lores", "companions", "training"];
export const LENGTH = 220;

/** Random play makes nothing magical, so every run ends with a wizard who lends a slot and then withdraws it. */
const LENDING = {
  async run({ table, gm, cast: [{ actor }], taken }) {
    const wizard = await table.act(gm, "addActor", "wizard");
    const blade = { name: "Bright Blade", type: "weapon", system: { properties: ["mgc"], rarity: "uncommon" } };
    const craftItem = await table.run(gm, async (data) => (await Item.create(data)).uuid, blade);
    const projects = () => table.act(gm, "read", actor, "flags.open-wounds.crafting.projects");
    for (const { id } of await projects()) await call(table, gm, "act", actor, "abandonProject", { target: id });
    await call(table, gm, "act", actor, "startProject", { inputs: { craftItem } });
    const [{ id: target }] = await projects();
    await call(table, gm, "act", actor, "arrangeProject", { target, inputs: { craftHelper: wizard } });
    const [{ id }] = (await call(table, gm, "status", wizard)).prompts;
    await call(table, gm, "answer", wizard, id, "lendSlots");
    if (await call(table, gm, "act", wizard, "stopLending", { target })) taken.stopLending++;
  },
};
export const FINALE = [LENDING];

const XP = "system.details.xp.value";

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const cast = [];
  for (const owner of PLAYERS.slice(0, 2)) {
    const update = { "system.currency.gp": 9000, "system.tools.smith.value": 1, [XP]: 0 };
    const actor = await build("addFighter", { owner, update });
    await build("giveItem", actor, "longsword", { "system.quantity": 9 });
    cast.push({ actor, owner });
  }
  const abilities = { con: { value: 12 }, int: { value: 12 } };
  const update = { "system.attributes.hp": { value: 11, max: 11, formula: "2d8 + 2" }, "system.abilities": abilities };
  cast.push({ actor: await build("addActor", "wolf", { owner: PLAYERS[0], update }), owner: PLAYERS[0] });
  await table.run(
    GMS[0],
    (uuid) => Item.create(fromUuidSync(uuid).items.getName("Longsword").toObject()).then(() => null),
    cast[0].actor,
  );
  await beginWith(table, PLAYS);
  return cast;
}

/** In a client's frame. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, type, system, items, _source } = fromUuidSync(uuid);
    const { hp, hd } = system.attributes;
    const wares = items
      .filter((item) => item.system.price)
      .map(({ id, system: { price }, _source: source }) => ({
        id,
        prices: [source.system.price.value, price.value],
        made: source.flags["open-wounds"]?.crafting,
      }));
    const [flags, { xp, level }] = [_source.flags["open-wounds"] ?? {}, system.details];
    const body = [hp.max, hp.formula, hd.max];
    return [
      uuid,
      { name, npc: type === "npc", flags, wares, body, level, xp: xp?.value, smith: system.tools.smith?.value },
    ];
  });
  return Object.fromEntries(entries);
}

export const isStray = () => false;

function worth(base, { defects = 0, masterwork, broken, invested = 0 } = {}) {
  const share = broken ? 0 : [masterwork ? 2 : 1, 0.8, 0.5, 0][defects];
  return (Math.round(base * 100 * share) + invested) / 100;
}

export class Model {
  rules = {};
  totals = { made: 0, awards: 0 };
  /** All the experience that each character has been given. */
  earned = {};

  begin(before) {
    this.before = before;
  }

  check(actors, { notes }) {
    this.totals.made += notes.filter(({ text }) => text.key === "crafting.made").length;
    for (const [uuid, state] of Object.entries(actors)) {
      const { name, npc, flags, wares, body, xp, smith } = state;
      expectSettled(state);
      for (const { prices, made } of wares) same(`A price on ${name}`, prices[1], worth(prices[0], made));
      if (npc) {
        const dice = 2 + Math.max(0, Math.floor(((flags.companions?.grown ?? 0) - 1) / 2));
        same("The wolf", body, [6 * dice - 1, `${dice}d8 + ${dice}`, dice]);
        const owner = actors[flags.companions?.owner];
        if (owner) same("The wolf has kept up", flags.companions.grown >= owner.level - 1, true);
        continue;
      }
      same(`${name}'s experience`, xp + (flags.training?.held ?? 0), this.earned[uuid] ?? 0);
      same(`${name}'s smith's tools`, smith, Number(!flags.lores?.known.some(({ tool }) => tool === "tool:smith")));
    }
  }
}

/** In a client's frame: the first of these that the rules allow. */
async function attempt(requests) {
  const craftItem = game.items.contents[0].uuid;
  for (const { actor, action, target, inputs } of requests)
    if (await game.modules.get("open-wounds").api.act(actor, action, { target, inputs: { craftItem, ...inputs } }))
      return true;
  return false;
}

const inputsAt = ({ roll, cast }) => ({
  startArtwork: { artName: "Dawn" },
  editProject: { craftSuccesses: 9, craftDefects: roll(2) },
  setWorkmanship: { craftDefects: roll(2), craftBroken: true },
  tameCompanion: { companionOwner: cast[0].actor },
  trainProficiency: { trainingDays: 9 },
});

function targetsOn({ flags: { crafting, lores, companions, training }, wares }) {
  const lists = {
    crafting: [crafting?.projects, wares, [{ id: "job" }]],
    lores: [lores?.known],
    companions: [companions?.lessons, companions?.tricks],
    training: [training?.courses],
  };
  return (rule) => lists[rule].flatMap((list) => list ?? []).map(({ id }) => id);
}

const character = (run) => run.pick(run.cast.slice(0, 2));

export const STEPS = {
  reload: SHARED.reload,
  clearChat: SHARED.clearChat,
  passDays: { ...SHARED.passDays, weight: 2 },
  /** The one taken least that anybody can take. */
  action: {
    weight: 30,
    async run(run) {
      const inputs = inputsAt(run);
      for (const { id, rule, access, targeted } of run.actions.toSorted((a, b) => run.taken[a.id] - run.taken[b.id])) {
        const { actor, owner } = rule === "companions" ? run.cast[2] : character(run);
        const targets = targeted ? targetsOn(run.state[actor])(rule) : [undefined];
        const requests = targets.map((target) => ({ actor, action: id, target, inputs: inputs[id] }));
        if (!(await run.table.start(access === "gm" ? run.gm : owner, attempt, requests))) continue;
        run.taken[id]++;
        return;
      }
    },
  },
  rest: {
    weight: 5,
    run(run) {
      const { actor, owner } = character(run);
      return run.table.act(owner, "rest", actor, run.pick(["short", "long"]));
    },
  },
  award: {
    weight: 3,
    run(run) {
      const [{ actor }, points, { earned, totals }] = [character(run), run.roll(900), run.model];
      earned[actor] = (earned[actor] ?? 0) + points;
      totals.awards++;
      return run.table.act(run.gm, "update", actor, { [XP]: run.state[actor].xp + points });
    },
  },
  level: {
    weight: 1,
    when: (run) => run.state[run.cast[0].actor].level < 13,
    run({ cast: [{ actor, owner }], state, table }) {
      return table.act(owner, "update", `${actor}.Item.fighterClass0000`, { "system.levels": state[actor].level + 1 });
    },
  },
  /** Undoing an award or growth is meant to part the sheet from the model. */
  undo: {
    weight: 3,
    when: (run) =>
      /"crafting\./.test(JSON.stringify(run.cards().at(-1) ?? "")) &&
      !/daysPass|"training\./.test(JSON.stringify(run.cards().at(-1))),
    run: (run) => call(run.table, run.gm, "undo", run.cards().at(-1)._id),
  },
};
