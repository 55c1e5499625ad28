/** Anatomy, maiming and convalescence. Functions given to `table.run` travel as text. */
import { PRICES, injuriesOf, lossesOf } from "./body-model.js";
import { THRESHOLD, same } from "./model.js";
import { BODY_RULES, GMS, HIT_POINTS, PLAYERS, beginWith, call } from "./scene.js";
import { STEPS as SHARED, firstAllowed, ignoringRefusals } from "./steps.js";

export { Model } from "./body-model.js";
export { HIT_POINTS, restore } from "./scene.js";

export const PLAYS = ["anatomy", ...BODY_RULES];
export const LENGTH = 400;

export const isStray = ({ hp, dead }) => dead || hp < HIT_POINTS / 2;

const SPELLS = ["lesser-restoration", "greater-restoration", "regenerate"];

/** Only the left side is ever harmed, so that the model need not share aids out among limbs. */
const INJURIES = [
  "Place: left leg. Movement: Impaired. Recovery: 9 days.",
  "Place: left leg. Movement: Damaged. Recovery: 20 days. Exposed: 17.",
  "Place: left leg. Movement: Crippled. Recovery: 40 days. Surgery(15/3). Exposed: 15.",
  "Place: left leg. Movement: Crippled. Recovery: permanent.",
  "Place: left hand. Attack: Crippled. Recovery: 12 days. Surgery(15/3). Terminal: 30 days.",
  "Place: chest. Movement: Damaged. Recovery: 6 days. Exposed: 19.",
  "Place: left foot. Lose: left foot.",
];
const WING_INJURIES = ["Damaged", "Crippled"].map((grade) => `Place: left wing. Movement: ${grade}. Recovery: 4 days.`);
const BLOW = "Place: left foot. Movement: Crippled. Recovery: 10 days. Surgery(12/2).";

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const hp = { "system.attributes.hp": { value: HIT_POINTS, max: HIT_POINTS } };
  const cast = [];
  for (const owner of PLAYERS) {
    const update = { ...hp, name: `${owner}'s fighter`, "system.currency.gp": 1e4, "system.skills.med.value": 1 };
    const actor = await build("addFighter", { owner, update });
    await build("giveItem", actor, "healers-kit", { "system.quantity": 200 });
    const spells = {};
    for (const identifier of SPELLS) {
      const activities = { dnd5eactivity000: { _id: "dnd5eactivity000", type: "utility" } };
      const data = { name: identifier, type: "spell", system: { identifier, level: 0, activities } };
      const create = async ([uuid, item]) => (await Item.create(item, { parent: fromUuidSync(uuid) })).uuid;
      spells[identifier] = await table.run(GMS[0], create, [actor, data]);
    }
    cast.push({ ...(await build("placeToken", actor)), owner, spells });
  }
  const dragon = { ...hp, "system.resources.legres": { max: 9, spent: 0 } };
  cast.push(await build("placeToken", await build("addActor", "adult-red-dragon", { update: dragon })));
  await beginWith(table, ["injuries", "medicine", ...PLAYS]);
  const results = [{ range: [1, 20], name: "Hewn foot", description: BLOW }];
  const blows = await table.run(GMS[0], async (data) => (await RollTable.create(data)).uuid, {
    name: "Blows",
    results,
  });
  const options = { slashingTable: blows, injuryRollBonus: -10, thresholdFormula: String(THRESHOLD), helpAtHand: true };
  for (const [name, value] of Object.entries(options)) await call(table, GMS[0], "setOption", name, value);
  return cast;
}

/** In a client's frame. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, type, system, items, statuses, _source } = fromUuidSync(uuid);
    const { hp, movement, exhaustion, death } = system.attributes;
    const { pp = 0, gp = 0, ep = 0, sp = 0, cp = 0 } = system.currency;
    const kits = items.filter(({ identifier }) => identifier === "healers-kit").map((kit) => kit.system);
    const aids = items.filter(({ identifier }) => /^(crutch|splint|hook|spectacles|.*-leg)$/.test(identifier));
    const state = {
      name,
      hp: hp.value,
      dead: statuses.has("dead") || death.failure > 2,
      prone: statuses.has("prone"),
      flags: _source.flags["open-wounds"] ?? {},
      fourLegs: type === "npc",
      speeds: [movement.walk, movement.fly].map((speed) => speed || 0),
      ownSpeeds: type === "npc" ? [40, 80] : [30, 0],
      exhaustion: exhaustion ?? 0,
      copper: 1000 * pp + 100 * gp + 50 * ep + 10 * sp + cp,
      resistances: system.resources?.legres?.value ?? 0,
      kitUses: kits.reduce((total, { quantity, uses }) => total + uses.value + (quantity - 1) * uses.max, 0),
      aids: aids.filter((item) => item.system.equipped).map(({ identifier }) => identifier),
      carried: aids.map((item) => [item.uuid, item.system.equipped]),
    };
    return [uuid, state];
  });
  return Object.fromEntries(entries);
}

const characters = (run) => run.cast.slice(0, PLAYERS.length);
const shuffled = (run, list) =>
  list
    .map((each) => [run.random(), each])
    .toSorted(([a], [b]) => a - b)
    .map(([, each]) => each);
const another = (run, { actor }) => run.pick(characters(run).filter((each) => each.actor !== actor));

/** The ways in which one action could be taken on one character. */
function requestsFor(run, { id: action, access }, patient) {
  const helper = another(run, patient);
  const inputs = {
    setLeadingHand: { hand: run.pick(["left", "right"]) },
    losePart: { part: run.pick(["left-leg", "left-foot", "left-hand", "left-eye"]), adapted: run.roll(4) === 1 },
    describeLoss: { ownName: `Old friend ${run.counts.steps}`, story: "It was a long day." },
    setRegime: { regime: run.pick(["active", "bed-rest", "nursed", "nursed", "hospice"]), carer: helper.actor },
  }[action];
  const lost = lossesOf(run.state[patient.actor]).map(({ id }) => id);
  const isOnLoss = ["describeLoss", "markAdapted", "restorePart"].includes(action);
  const targets = action.endsWith("Aid") ? shuffled(run, Object.keys(PRICES)) : isOnLoss ? lost : [undefined];
  const request = { actor: patient.actor, action, inputs, ...(access === "helper" && { helper: helper.actor }) };
  const user = { gm: run.gm, owner: patient.owner, helper: helper.owner }[access];
  return { user, requests: targets.map((target) => ({ ...request, target })) };
}

/** Takes the first of these actions that any character can take. */
async function act(run, actions) {
  for (const action of actions) {
    for (const patient of shuffled(run, characters(run))) {
      const { user, requests } = requestsFor(run, action, patient);
      if (!(await run.table.start(user, firstAllowed, requests))) continue;
      run.taken[action.id]++;
      return;
    }
  }
}

const withInjuries = (run) => run.cast.filter(({ actor }) => injuriesOf(run.state[actor]).length);
const withBothFeet = (run) =>
  run.cast.filter(({ actor }) => !lossesOf(run.state[actor]).some(({ part }) => /foot|leg/.test(part)));
const withAids = (run) => characters(run).filter(({ actor }) => run.state[actor].carried.length);

export const STEPS = {
  reload: SHARED.reload,
  clearChat: SHARED.clearChat,
  inspire: SHARED.inspire,
  rest: { ...SHARED.rest, weight: 6 },
  /** The GM can give an injury whose time has run out more of it. */
  answer: { ...SHARED.answer, weight: 25, ruling: true },
  /** The one taken least that anybody can take. */
  action: {
    weight: 22,
    run: (run) =>
      act(
        run,
        run.actions.toSorted((a, b) => run.taken[a.id] - run.taken[b.id]),
      ),
  },
  injure: {
    weight: 9,
    run(run) {
      const { actor, owner } = run.pick(run.cast);
      const keywords = run.pick(owner ? INJURIES : [...WING_INJURIES, ...INJURIES.slice(0, 3)]);
      const inputs = { name: `Mauled ${run.counts.steps}`, keywords };
      return run.table.start(run.gm, firstAllowed, [{ actor, action: "addInjury", inputs }]);
    },
  },
  /** A critical hit that reaches the Wound Threshold, and so may take a foot. */
  blow: {
    weight: 6,
    when: (run) => withBothFeet(run).length,
    async run(run) {
      const { actor } = run.pick(withBothFeet(run));
      const context = { isCritical: true };
      const record = await run.table.act(run.pick(PLAYERS), "midiCalculate", actor, THRESHOLD, "slashing", context);
      await run.table.act(run.gm, "midiApply", record);
    },
  },
  /** One check of an amputation, which the patient's player chooses and another player makes. */
  amputate: {
    weight: 5,
    async run(run) {
      const patient = run.pick(characters(run));
      const helper = another(run, patient);
      const onEach = (action, more) =>
        injuriesOf(run.state[patient.actor]).map(({ id }) => ({ actor: patient.actor, action, target: id, ...more }));
      await run.table.run(patient.owner, firstAllowed, onEach("chooseAmputation"));
      await run.table.start(helper.owner, firstAllowed, onEach("amputate", { helper: helper.actor }));
    },
  },
  /** A blow that the built-in table puts on the dragon's wing may knock it down. */
  standUp: {
    weight: 20,
    when: (run) => run.state[run.cast.at(-1).actor].prone,
    run: (run) => run.table.act(run.gm, "toggleStatus", run.cast.at(-1), "prone"),
  },
  relief: {
    weight: 3,
    when: (run) => withInjuries(run).length,
    run(run) {
      const { actor } = run.pick(withInjuries(run));
      return call(run.table, run.gm, "act", actor, "removeInjury", {
        target: run.pick(injuriesOf(run.state[actor])).id,
      });
    },
  },
  equip: {
    weight: 6,
    when: (run) => withAids(run).length,
    run(run) {
      const { actor, owner } = run.pick(withAids(run));
      const [item, equipped] = run.pick(run.state[actor].carried);
      return run.table.act(owner, "update", item, { "system.equipped": !equipped });
    },
  },
  cure: {
    weight: 3,
    async run(run) {
      const patient = run.pick(characters(run));
      const [{ owner, spells }, spell] = [another(run, patient), run.pick(SPELLS)];
      await run.table.act(owner, "target", [patient]);
      await run.table.run(
        owner,
        (uuid) => fromUuidSync(uuid).system.activities.contents[0].use().then(Boolean),
        spells[spell],
      );
      if (spell !== "regenerate" || run.model.before[patient.actor].dead) return undefined;
      return (after) =>
        same(
          "What Regenerate left",
          [lossesOf, injuriesOf].flatMap((of) => of(after[patient.actor])),
          [],
        );
    },
  },
  passDays: {
    weight: 7,
    run: (run) =>
      call(run.table, run.gm, "passDays", run.pick([1, 2, 3, 5, 9, 31])).catch((error) => {
        if (!/until you have answered/.test(error.message)) throw error;
      }),
  },
  time: { weight: 1, run: (run) => run.table.act(run.gm, "advanceTime", run.pick([3600, 3 * 86400, 31 * 86400])) },
  undo: {
    weight: 4,
    undoing: true,
    when: (run) => run.cards().length,
    run: (run) => ignoringRefusals(call(run.table, run.gm, "undo", run.pick(run.cards().slice(-4))._id)),
  },
};

export const FINALE = [];
