/** Casters on two sides. Whatever befalls a spell, it is paid for once and takes effect once at most. */
import { expectSettled, same } from "./model.js";
import { GMS, PLAYERS, call } from "./scene.js";
import { STEPS as SHARED } from "./steps.js";

export { restore } from "./vitality-scene.js";

const RULES = {
  "spell-checks": ["dc", "flat", "off"],
  "slotless-casting": ["off", "on"],
  "spell-duels": ["on", "off"],
  "stealth-casting": ["on", "off"],
};
const SPELLS = ["Thunderwave", "Scorching Ray", "Fireball", "Fire Bolt"];

export const PLAYS = ["casts", ...Object.keys(RULES)];
export const LENGTH = 200;
export const HIT_POINTS = 300;
export const isStray = ({ dead, hp }) => dead || hp < 150;

async function fit(uuid) {
  const actor = fromUuidSync(uuid);
  const system = { school: "evo", prepared: 1 };
  const changes = actor.items.contents.map(({ id, type }) => ({
    _id: id,
    system: type === "spell" ? system : { equipped: false },
  }));
  await actor.updateEmbeddedDocuments("Item", changes);
  await actor.createEmbeddedDocuments("Item", [{ name: "Component Pouch", type: "loot", system: { quantity: 20 } }]);
}

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const slots = { value: 200, max: 200 };
  const update = {
    "system.attributes.hp": { value: HIT_POINTS, max: HIT_POINTS },
    "system.spells": { spell1: slots, spell2: slots, spell3: slots },
    "system.currency.gp": 1e4,
  };
  const cast = [];
  for (const owner of [...PLAYERS.slice(0, 2), undefined]) {
    const own = owner ? { name: `${owner}'s wizard` } : {};
    const actor = await build("addActor", owner ? "wizard" : "mage", { owner, update: { ...update, ...own } });
    await table.run(GMS[0], fit, actor);
    cast.push({ ...(await build("placeToken", actor, { disposition: owner ? 1 : -1 })), owner });
  }
  await call(table, GMS[0], "applyPreset", "off");
  await call(table, GMS[0], "setOption", "duelSeconds", 0);
  for (const [rule, [value]] of Object.entries(RULES)) await call(table, GMS[0], "setRule", rule, value);
  await table.join(...GMS, ...PLAYERS);
  return cast;
}

/** In a client's frame. `cards` has the held spell behind each of its usage cards, or null. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, system, statuses, _source } = fromUuidSync(uuid);
    const cards = game.messages.filter((card) => card.type === "usage" && card.getAssociatedActor()?.uuid === uuid);
    const state = {
      name,
      hp: system.attributes.hp.value,
      max: system.attributes.hp.max,
      dead: statuses.has("dead"),
      flags: _source.flags["open-wounds"] ?? {},
      slots: Object.values(system.spells).reduce((total, { value }) => total + value, 0),
      cards: cards.map(({ flags }) => flags["open-wounds"]?.cast?.id ?? null),
      penalty: 0 - Roll.safeEval(system.bonuses.abilities.save || "0"),
    };
    return [uuid, state];
  });
  return Object.fromEntries(entries);
}

const heldBy = ({ flags }) => flags.casts?.held ?? [];

/** The slots that were paid for spells which have not taken effect. Undo returns those and no others. */
const slotsOnRecord = ({ flags }) =>
  (flags.journal?.records ?? []).flatMap(({ changes }) => changes).filter(({ op }) => op === "slot").length;

export class Model {
  rules = Object.fromEntries(Object.entries(RULES).map(([rule, [value]]) => [rule, value]));
  totals = { released: 0, failed: 0, duels: 0 };

  begin(before) {
    [this.before, this.cast] = [before, undefined];
  }

  endTurn() {}

  check(after, { notes }, { rests, refunds }) {
    const count = (...keys) => notes.filter(({ text }) => keys.includes(text.key)).length;
    this.totals.failed += count("spellChecks.fails", "spellChecks.botched");
    this.totals.duels += count("duels.rolled");
    for (const [actor, now] of Object.entries(after)) {
      const before = this.before[actor];
      const expect = (what, actual, expected) => same(`${now.name}'s ${what}`, actual, expected);
      expectSettled(now);
      const released = now.cards.filter(Boolean);
      expect("cards of held spells", released, [...new Set(released)]);
      const waiting = heldBy(now).filter(({ stage }) => stage === "ready" || this.rules[stage] === "off");
      expect("spells that wait for nothing", waiting, []);
      const exhausts = this.rules["spell-checks"] !== "off" || this.rules["spell-duels"] === "on";
      expect("penalty", now.penalty, (exhausts && now.flags.casts?.exhaustion) || 0);
      const price = this.cast?.actor === actor ? this.cast.price(before) : 0;
      const refunded = refunds ? slotsOnRecord(before) - slotsOnRecord(now) : 0;
      if (!rests) expect("slots", now.slots, before.slots - price + refunded);
      this.totals.released += released.filter((id) => !before.cards.includes(id)).length;
    }
  }
}

async function castSpell(run, { actor, owner }, spell, usage = {}) {
  const { rules } = run.model;
  const identifier = spell.toLowerCase().replace(" ", "-");
  const isLocked = ({ flags }) => flags["spell-checks"]?.locked.some(({ id }) => id === identifier);
  const isFree = spell === "Fire Bolt" || rules["slotless-casting"] === "on";
  run.model.cast = {
    actor,
    price: (before) => Number(!isFree && !(rules["spell-checks"] === "dc" && isLocked(before))),
  };
  const use = async ([uuid, name, config]) => {
    await fromUuidSync(uuid).items.getName(name).system.activities.contents[0].use(config);
  };
  await run.table.run(owner ?? run.gm, use, [actor, spell, usage]);
}

const spellOf = (run, { owner }) => run.pick(owner ? SPELLS : ["Fireball"]);

async function take(run, { actor, owner }, action, target) {
  const { access } = run.actions.find(({ id }) => id === action);
  const taken = await call(run.table, (access !== "gm" && owner) || run.gm, "act", actor, action, { target });
  if (taken) run.taken[action]++;
  return taken;
}

function setRule(run, rule, value) {
  run.model.rules[rule] = value;
  return call(run.table, run.gm, "setRule", rule, value);
}

const offered = (run) => run.prompts().filter(({ prompt }) => prompt.kind === "duel-offer");

const { endTurn, startCombat, endCombat, answer, undo, reload } = SHARED;

export const STEPS = {
  endTurn: { ...endTurn, weight: 8 },
  startCombat,
  endCombat,
  answer,
  undo: { ...undo, weight: 2, refunds: true },
  reload,
  cast: {
    weight: 24,
    run(run) {
      const caster = run.pick(run.cast);
      return castSpell(run, caster, spellOf(run, caster), run.roll(5) > 1 ? {} : { openWounds: { unnoticed: true } });
    },
  },
  duel: {
    weight: 20,
    when: (run) => offered(run).length,
    run(run) {
      const rival = run.pick(offered(run));
      return castSpell(run, rival, spellOf(run, rival));
    },
  },
  rest: {
    weight: 5,
    rests: true,
    run: (run) => run.table.act(run.gm, "rest", run.pick(run.cast).actor, "long"),
  },
  /** The action that has been taken least so far, of those that can be. */
  action: {
    weight: 14,
    async run(run) {
      for (const { id, targeted } of run.actions.toSorted((a, b) => run.taken[a.id] - run.taken[b.id])) {
        for (const member of run.cast) {
          const { flags } = run.state[member.actor];
          const rows = [flags.casts?.held, flags["spell-checks"]?.locked, flags["spell-duels"]?.offers];
          const targets = targeted ? [...rows.flatMap((each = []) => each.map((row) => row.id)), "aloof"] : [undefined];
          for (const target of targets) if (await take(run, member, id, target)) return;
        }
      }
    },
  },
  switchRule: {
    weight: 4,
    run(run) {
      const [rule, values] = run.pick(Object.entries(RULES));
      return setRule(run, rule, run.roll(2) > 1 ? values[0] : run.pick(values));
    },
  },
};

const rigged = (spell, face) => ({
  async run(run) {
    run.table.queueDice(PLAYERS[0], [face]);
    await castSpell(run, run.cast[0], spell);
  },
});

/** Random play seldom has a natural 20 with two spells locked, and may never go without slots. */
export const FINALE = [
  ...Object.entries({
    "spell-checks": "dc",
    "spell-duels": "off",
    "stealth-casting": "off",
    "slotless-casting": "on",
  }).map((change) => ({
    run: (run) => setRule(run, ...change),
  })),
  { rests: true, run: (run) => run.table.act(run.gm, "rest", run.cast[0].actor, "long") },
  { run: (run) => take(run, run.cast[0], "buyComponents") },
  rigged("Thunderwave", 2),
  rigged("Scorching Ray", 2),
  rigged("Fireball", 20),
  {
    async run(run) {
      const { actor, prompt } = run.prompts().findLast((each) => each.actor === run.cast[0].actor);
      await call(run.table, PLAYERS[0], "answer", actor, prompt.id, "unlockOne");
      await take(run, run.cast[0], "chooseUnlock");
    },
  },
];
