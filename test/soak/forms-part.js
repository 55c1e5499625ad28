/**
 * Creatures change form, and are copied, exported and imported, while they are hurt and asked for saves. Each member of
 * the cast carries its own count of hit points, wounds, open saves and days to heal, which the module never sees.
 */
import { expectSettled, same, THRESHOLD } from "./model.js";
import { beginWith, call, GMS, PLAYERS } from "./scene.js";

export const PLAYS = [];
export const LENGTH = 150;
export const HIT_POINTS = 900;

const DAY = 86400;
const RECOVERY = 3;
const CAST_LIMIT = 8;

export const isStray = () => false;

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const update = { "system.attributes.hp": { value: HIT_POINTS, max: 2000 } };
  const counts = () => ({ hp: HIT_POINTS, wounds: 0, saves: 0, injuries: [], forms: 0 });
  const cast = [];
  for (const owner of PLAYERS) {
    const actor = await build("addFighter", { owner, update: { ...update, name: `${owner}'s druid` } });
    cast.push({ ...(await build("placeToken", actor)), owner, ...counts() });
  }
  cast.push({ ...(await build("placeToken", await build("addFighter", { update }), { linked: false })), ...counts() });
  await build("addActor", "wolf");
  await beginWith(table, ["wounds", "injuries"]);
  const results = [{ range: [1, 20], name: "Sprain", description: `Movement: Impaired. Recovery: ${RECOVERY} days.` }];
  const create = async (data) => (await RollTable.create(data)).uuid;
  const genericTable = await table.run(GMS[0], create, { name: "Sprains", results });
  const options = { genericTable, thresholdFormula: String(THRESHOLD), injuryOnThreshold: false };
  for (const option of Object.entries(options)) await call(table, GMS[0], "setOption", ...option);
  return cast;
}

/** In a client's frame. Each client notes the time in its own copy of the flags, so that is left out. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, system, effects, _source } = fromUuidSync(uuid);
    const { clock: _, ...flags } = _source.flags["open-wounds"] ?? {};
    const days = (flags.injuries?.injuries ?? []).map(({ healsAt }) => (healsAt - game.time.worldTime) / 86400);
    const slowed = effects.some(
      (each) => each.flags["open-wounds"]?.rule === "injuries" && !each.statuses.has("owInjured"),
    );
    return [uuid, { name, flags, days, slowed, hp: system.attributes.hp.value }];
  });
  return Object.fromEntries(entries);
}

export class Model {
  rules = {};
  totals = { changes: 0, copies: 0 };
  /** What has been exported, each with the counts that it left with. */
  files = [];

  begin() {}

  check(state) {
    for (const each of Object.values(state)) expectSettled(each);
  }
}

const isToken = ({ actor }) => actor.includes("Token");
const anyone = (run, { owner }) => run.pick([run.gm, owner ?? run.gm]);

/** Every step ends by holding the whole cast to its counts. */
const step = (weight, act, when) => ({
  weight,
  when,
  async run(run) {
    await act(run);
    return (state) => {
      for (const { actor, hp, wounds, saves, injuries } of run.cast) {
        const { name, flags, days, slowed, hp: value } = state[actor];
        const found = [value, flags.wounds?.open.length ?? 0, flags.journal?.prompts.length ?? 0, days, slowed];
        same(`${name}'s hit points, wounds, saves and injuries`, found, [
          hp,
          wounds,
          saves,
          injuries,
          !!injuries.length,
        ]);
      }
    };
  },
});

const some = (test) => (run) => run.cast.some(test);
const hasRoom = ({ cast }) => cast.length < CAST_LIMIT;

async function exportOne(run) {
  const member = run.pick(run.cast.filter((each) => !each.forms));
  const source = isToken(member) ? member.token : member.actor;
  const data = await run.table.run(run.gm, (uuid) => fromUuidSync(uuid).toObject(), source);
  return { data, member: structuredClone(member) };
}

async function bringIn(run, { data, member }) {
  const paste = async (source) => {
    const [token] = await game.scenes.contents[0].createEmbeddedDocuments("Token", [source]);
    return { token: token.uuid, actor: token.actor.uuid };
  };
  const create = async (source) => actions.placeToken((await Actor.create(source)).uuid);
  run.cast.push({ ...member, ...(await run.table.run(run.gm, isToken(member) ? paste : create, data)) });
  run.model.totals.copies++;
}

async function revert(run, member) {
  member.actor = await run.table.act(isToken(member) ? run.gm : anyone(run, member), "revert", member.actor);
  if (isToken(member)) member.token = member.actor.split(".Actor.")[0];
  member.forms = 0;
  run.model.totals.changes++;
}

export const STEPS = {
  hit: step(10, async (run) => {
    const [member, amount] = [run.pick(run.cast), run.roll(2 * THRESHOLD + 6)];
    await run.table.act(anyone(run, member), "damage", member.actor, amount, "fire");
    member.hp -= amount;
    if (amount >= 2 * THRESHOLD) member.wounds++;
    else if (amount >= THRESHOLD) member.saves++;
  }),
  save: step(
    3,
    async (run) => {
      const [member, face] = [run.pick(run.cast.filter(({ saves }) => saves)), run.pick([1, 40])];
      const user = anyone(run, member);
      run.table.queueDice(user, [face]);
      await call(run.table, user, "answer", member.actor, run.pick(run.state[member.actor].flags.journal.prompts).id);
      member.saves--;
      if (face === 1) member.wounds++;
    },
    some(({ saves }) => saves),
  ),
  injure: step(3, async (run) => {
    const member = run.pick(run.cast);
    await call(run.table, run.gm, "rollInjury", member.actor, { result: 10 });
    member.injuries.push(RECOVERY);
  }),
  nextDay: step(3, async (run) => {
    await run.table.act(run.gm, "advanceTime", DAY);
    for (const member of run.cast) member.injuries = member.injuries.map((days) => days - 1).filter(Boolean);
  }),
  transform: step(6, async (run) => {
    const member = run.pick(run.cast);
    const wolf = `Actor.${run.table.world().actors.find(({ name }) => name === "Wolf")._id}`;
    const form = await run.table.act(run.gm, "transform", member.actor, wolf);
    if (!isToken(member)) member.actor = form;
    member.forms++;
    run.model.totals.changes++;
  }),
  revert: step(
    6,
    (run) => revert(run, run.pick(run.cast.filter(({ forms }) => forms))),
    some(({ forms }) => forms),
  ),
  duplicate: step(
    2,
    async (run) => bringIn(run, await exportOne(run)),
    (run) => hasRoom(run) && run.cast.some(({ forms }) => !forms),
  ),
  export: step(
    2,
    async (run) => run.model.files.push(await exportOne(run)),
    some(({ forms }) => !forms),
  ),
  import: step(
    2,
    (run) => bringIn(run, run.model.files.shift()),
    (run) => hasRoom(run) && run.model.files.length,
  ),
  retire: step(
    2,
    async (run) => {
      const [member] = run.cast.splice(PLAYERS.length + 1, 1);
      await run.table.run(run.gm, (uuid) => fromUuidSync(uuid).delete(), member.token);
    },
    (run) => !hasRoom(run),
  ),
};

export const FINALE = [
  step(1, async (run) => {
    for (const member of run.cast.filter(({ forms }) => forms)) await revert(run, member);
  }),
];
