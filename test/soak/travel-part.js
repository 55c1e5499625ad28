/** Journeys, minions, the encounter tools and renown. Functions given to `table.run` travel as text. */
import { expectSettled, same, sum } from "./model.js";
import { GMS, PLAYERS, call } from "./scene.js";
import { STEPS as SHARED } from "./steps.js";

export const PLAYS = ["travel", "encounter-tools", "minions", "renown"];
export const LENGTH = 200;
export const HIT_POINTS = 59;

const HOUR = 3600;
const MANAGER = PLAYERS[0];
const MILES = { slow: 2, normal: 3, fast: 4 };

/** In a client's frame: opens a window, fills in its fields and presses one of its buttons. */
async function operate([name, fields, button]) {
  await game.modules.get("open-wounds").api.open(name);
  const root = document.getElementById(`open-wounds-${name}`);
  for (const [field, value] of Object.entries(fields)) {
    const input = Object.assign(root.querySelector(`[name="${field}"]`), { value });
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (button) root.querySelector(button).click();
}

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const cast = [];
  for (const owner of PLAYERS) {
    const actor = await build("addFighter", { owner, update: { "system.skills.sur.value": 1 } });
    await build("giveItem", actor, "rations", { "system.quantity": 500 });
    cast.push({ actor, owner });
  }
  const hp = { value: HIT_POINTS, max: HIT_POINTS, formula: "7d10 + 21" };
  const ogre = await build("addActor", "ogre", { update: { "system.attributes.hp": hp } });
  const tokens = [await build("placeToken", ogre), await build("placeToken", ogre)];
  await build("createCombat", tokens, { start: false });
  await call(table, GMS[0], "applyPreset", "off");
  for (const rule of PLAYS) await call(table, GMS[0], "setRule", rule, "on");
  await call(table, GMS[0], "act", ogre, "configure", { inputs: { minion: "tough" } });
  await table.join(...GMS, ...PLAYERS);
  await table.run(GMS[0], operate, ["travel", {}, "[data-ow=create]"]);
  const manager = await table.run(MANAGER, () => game.user.id);
  await table.run(GMS[0], operate, ["travel", { manager, [cast[1].actor]: "watch", [cast[2].actor]: "scout" }]);
  return [...cast, ...tokens];
}

/** In a client's frame. */
export function observe(uuids) {
  const journey = game.actors.find(({ type }) => type === "group")._source.flags["open-wounds"].travel;
  const entries = uuids.map((uuid) => {
    const { name, system, items, _source } = fromUuidSync(uuid);
    const { hp, exhaustion } = system.attributes;
    const rations = items.find(({ identifier }) => identifier === "rations")?.system.quantity;
    const flags = _source.flags["open-wounds"] ?? {};
    return [uuid, { name, hp: hp.value, max: hp.max, cr: system.details.cr, exhaustion, rations, flags }];
  });
  return { ...Object.fromEntries(entries), world: { journey, now: game.time.worldTime } };
}

export const isStray = ({ hp, exhaustion }) => hp === 0 || exhaustion > 0;

/** In a client's frame. */
export function restore([uuid]) {
  const actor = fromUuidSync(uuid);
  const attributes = { hp: { value: actor.system.attributes.hp.max }, exhaustion: 0 };
  return actor.update({ system: { attributes } }, { isAdvancement: true }).then(() => null);
}

export class Model {
  rules = {};
  totals = { stages: 0, undone: 0, tolls: 0 };
  /** The stage under way, and for each that is over, how things stood before it. */
  stage = null;
  past = [];
  now = { clock: 0, miles: 0, rations: 500, fed: false, hours: 0 };
  renown = {};

  begin(before) {
    this.before = before;
  }

  check({ world: { journey, now }, ...actors }) {
    const people = Object.entries(actors).filter(([, { rations }]) => rations !== undefined);
    const waits = people.some(([, { flags }]) => flags.journal?.prompts.length);
    if (this.stage && !waits) this.#arrive();
    same("A stage is under way", Boolean(journey.stage), Boolean(this.stage));
    same("The clock and the miles", [now, journey.miles], [this.now.clock, this.now.miles]);
    for (const [uuid, { name, rations, flags }] of people) {
      const score = sum(flags.renown?.deeds ?? [], ({ by }) => by);
      same(`${name}'s rations and renown`, [rations, score], [this.now.rations, sum(this.renown[uuid] ?? [], Number)]);
    }
    Object.values(actors).forEach(expectSettled);
  }

  #arrive() {
    const [{ hours, miles }, was] = [this.stage, this.now];
    this.past.push(was);
    this.now = {
      clock: was.clock + (hours || 1) * HOUR,
      miles: was.miles + miles,
      rations: was.rations - Number(!was.fed),
      fed: true,
      hours: was.hours + hours,
    };
    this.stage = null;
    this.totals.stages++;
  }
}

/** A write that a person's own click makes is reported to them if it fails, so only those that follow it may. */
function spareClicks({ table, fault }) {
  if (fault !== "failure") return;
  table.clearFaults();
  table.failWrites(1, ({ documentName, entries }) => documentName === "Actor" && !entries[0].system?.details);
}

const lastCard = ({ cards }) => cards().findLast((card) => JSON.stringify(card).includes('"travel.'))._id;
const ogreOf = (run) => run.pick(run.cast.slice(PLAYERS.length)).actor;

export const STEPS = {
  reload: SHARED.reload,
  answer: { ...SHARED.answer, weight: 30 },
  setOut: {
    weight: 10,
    when: ({ model }) => !model.stage && model.now.hours < 9,
    async run(run) {
      const [pace, hours] = [run.pick(Object.keys(MILES)), run.roll(4) > 1 ? 1 + run.roll(3) : 0];
      run.model.stage = { hours, miles: MILES[pace] * hours };
      spareClicks(run);
      const away = run.roll(6) === 1;
      for (const gm of away ? GMS : []) await run.table.leave(gm);
      const user = away ? MANAGER : run.pick([MANAGER, run.gm]);
      await run.table.run(user, operate, [
        "travel",
        { pace, hours: hours || 1 },
        `[data-id=${hours ? "leg" : "camp"}]`,
      ]);
    },
  },
  night: {
    weight: 2,
    when: ({ model }) => !model.stage,
    run({ model, table, gm }) {
      model.past = [];
      model.now = { ...model.now, clock: model.now.clock + 8 * HOUR, fed: false, hours: 0 };
      return table.act(gm, "advanceTime", 8 * HOUR);
    },
  },
  callOff: {
    weight: 1,
    when: ({ model }) => model.stage,
    run(run) {
      run.model.stage = null;
      return call(run.table, run.gm, "undo", lastCard(run));
    },
  },
  undoStage: {
    weight: 3,
    when: ({ model, cards }) =>
      !model.stage && model.past.length && JSON.stringify(cards().at(-1)).match(/"travel\.(covered|camped)/),
    run(run) {
      run.model.now = run.model.past.pop();
      run.model.past = [];
      run.model.totals.undone++;
      return call(run.table, run.gm, "undo", lastCard(run));
    },
  },
  hit: {
    weight: 4,
    async run(run) {
      const actor = ogreOf(run);
      const { hp, max } = run.model.before[actor];
      run.model.totals.tolls++;
      await run.table.act(run.gm, "damage", actor, run.roll(80), "cold");
      return (after) => same("A tough minion's hit points", after[actor].hp, Math.max(0, hp - Math.ceil(max / 2)));
    },
  },
  tune: {
    weight: 4,
    async run(run) {
      const actor = ogreOf(run);
      const button = run.pick(run.model.before[actor].max === HIT_POINTS ? ["health", "scaleAll"] : ["restoreAll"]);
      spareClicks(run);
      await run.table.run(run.gm, operate, ["encounter", {}, `[data-ow=${button}]`]);
      const expected = { health: [91, 2], scaleAll: [84, 3], restoreAll: [HIT_POINTS, 2] }[button];
      return (after) => same(`The ogre after ${button}`, [after[actor].max, after[actor].cr], expected);
    },
  },
  renown: {
    weight: 5,
    async run(run) {
      const { actor } = run.pick(run.cast.slice(0, PLAYERS.length));
      const deeds = (run.model.renown[actor] ??= []);
      const strikes = deeds.length > 0 && run.roll(3) === 1;
      const [action, renownChange] = [strikes ? "strikeRenown" : "changeRenown", run.pick([-2, 1, 3])];
      const target = strikes ? run.model.before[actor].flags.renown.deeds[0].id : undefined;
      if (strikes) deeds.shift();
      else deeds.push(renownChange);
      await call(run.table, run.gm, "act", actor, action, { target, inputs: { renownChange, renownReason: "A deed" } });
      run.taken[action]++;
    },
  },
};

export const FINALE = [];
