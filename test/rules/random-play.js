/** Random worlds and moves. Switches, options and actions come from the rules' declarations, so a new rule joins in. */

import fc from "fast-check";
import { runLength } from "../support/length.js";
import { DAMAGE_TYPES } from "../../src/rules/core/damage.ts";
import { optionFields, switched } from "../../src/rules/engine/config.ts";
import { maximumOf } from "../../src/rules/engine/dice.ts";
import { ACTS } from "../../src/rules/engine/events.ts";
import { t } from "../../src/rules/engine/text.ts";
import { RULES } from "../../src/rules/registry.ts";
import { DAY, Game, gear, importAll, kit } from "./support.js";

/** Each family's own `moves`, and a `prepare` that fits a new game out for them. */
const FAMILIES = await importAll("moves");

/** A small seeded generator, so that a move is one number and a failing game shrinks to a short list of them. */
export function chance(seed) {
  let state = seed;
  const below = (n) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % n;
  };
  return { below, pick: (list) => list[below(list.length)], oneIn: (n) => below(n) === 0 };
}

function valueFor(field, { below, pick, oneIn }) {
  if (field.type === "boolean") return oneIn(2);
  if (field.type === "choice") return pick(field.choices);
  if (field.type === "number") return field.min + below(Math.min(field.max - field.min, 12) + 1);
  return field.type === "share" ? pick([0, 0.5]) : field.default;
}

const valuesFor = (fields, luck, oneIn) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => (luck.oneIn(oneIn) ? [[name, valueFor(field, luck)]] : [])),
  );

export function randomGame(seed) {
  const luck = chance(seed);
  const { below, pick, oneIn } = luck;
  const switches = switched(RULES).map(({ rule, values }) => [rule.id, pick(oneIn(4) ? values : values.slice(1))]);
  const items = [
    gear("sword", "weapon", { quantity: pick([1, 3]) }),
    gear("mail", "armor", { ac: pick([11, 14, 16]), magical: oneIn(4), quantity: pick([1, 2]) }),
    gear("shield", "shield", { ac: 2 }),
    kit("healers-kit", { uses: 2, quantity: 2 }),
    kit("healers-kit-1", { uses: 1 }),
    gear("rations", "food", { quantity: below(3) }),
  ];
  const me = {
    gear: items,
    maxHp: pick([1, 15, 41, 120, 120]),
    npc: oneIn(4),
    important: oneIn(2),
    proficiencies: ["med"],
    scores: { con: pick([6, 14, 18]) },
    acDex: below(3),
    casterLevel: 5,
    slots: [1, 2].map((level) => ({ id: `spell${level}`, level, value: 0, max: 3 })),
    feats: oneIn(3) ? ["endurance"] : [],
  };
  const settings = { ...Object.fromEntries(switches), ...valuesFor(optionFields(RULES), luck, 4) };
  const game = new Game(settings, me, { gear: [kit("healers-kit", { quantity: 9 })], spells: ["mending"] });
  game.play([], "healer").inspiration = below(3);
  game.unscripted = ({ formula = "1d20" }) => {
    const total = 1 + below(maximumOf(formula));
    return { total, natural: total };
  };
  for (const { prepare } of FAMILIES) prepare?.(game, luck);
  return game;
}

/** Every button that the tab and the item sheets would show now. */
export function offers({ subject, me }) {
  return subject.rules.flatMap((rule) => {
    const view = subject.view(rule);
    const panels = [
      ...(rule.display.panels?.(view) ?? []),
      ...me.gear.flatMap((item) => rule.display.gearPanel?.(view, item) ?? []),
    ];
    const targets = new Set([undefined, ...panels.flatMap(({ rows = [] }) => rows.map(({ target }) => target))]);
    return [...targets].flatMap((target) =>
      subject.offers(rule, target).map(([id, action]) => {
        const [inputs, follow] = [action.inputs?.(view, target) ?? {}, rule.display.follow?.(view, target ?? "")];
        const labels = Object.entries(inputs).map(([name, { label }]) => label ?? t(`input.${name}`));
        return { id, target: action.aimed ? "healer" : target, inputs, labels, panels, follow };
      }),
    );
  });
}

export function act(game, luck) {
  const { id, target, inputs } = luck.pick(offers(game));
  game.act(id, valuesFor(inputs, luck, 2), target, luck.pick(["healer", "healer", "fighter"]));
}

function answer(game, { pick }) {
  const { id, choices } = pick(game.journal.prompts.length ? game.journal.prompts : [{ id: "gone" }]);
  game.play({ type: "answer", prompt: id, choice: choices && pick(choices) });
}

const hit = (game, { below, pick, oneIn }) =>
  game.hit(below(pick([10, 40, 70])), {
    type: pick(DAMAGE_TYPES),
    critical: oneIn(2),
    traits: oneIn(5) ? ["wounding"] : [],
  });

const turn = (game, { oneIn }) => (game.combat ? game.next() : oneIn(2) && game.fight());

const MOVES = [
  ...FAMILIES.flatMap(({ moves }) => moves),
  ...[hit, act, answer, turn].flatMap((common) => Array(4).fill(common)),
  (game) => game.endCombat(),
  (game, { below, pick }) => game.heal(below(80), below(8), pick(["cure-wounds", "cure-wounds", "regenerate"])),
  (game) => game.rest("short"),
  (game, { oneIn }) => game.sleep(oneIn(4) ? { prolonged: true } : { unsafe: oneIn(3) }),
  (game, { pick, oneIn }) => game.does(pick(ACTS), { hands: oneIn(2), gear: "sword" }),
  (game, { below }) => game.play({ type: "nonlethal", amount: below(30) }),
  (game, { pick }) => game.play({ type: "saveFailed", dc: 15, spellLevel: 3, damageTypes: [pick(["fire", "cold"])] }),
  // Or most games would be spent dead.
  (game) => {
    if (!game.isDead && game.me.vitals.deathFailures < 3) return;
    game.me.statuses = [];
    game.me.vitals.deathFailures = 0;
    game.heal(200, 7);
  },
  (game, { pick }) => game.wait(pick([6, 3600, 2 * DAY, 40 * DAY, -DAY])),
  (game, { below }) => game.combat || game.passDays(1 + below(5)),
  (game, { pick }) => game.journal.records.length && game.undo(pick(game.journal.records.slice(-5))),
  (game, { pick }) => game.set(pick(switched(RULES).map(({ rule, values }) => ({ [rule.id]: pick(values) })))),
  (game, { pick }) => game.play({ type: "spellReceived", identifier: pick(["wish", "lesser-restoration"]) }),
  (game) => game.play({ type: "saveRolled", ability: "dex", natural: 1 }),
  (game) => {
    const damage = [{ formula: "1d8", type: "slashing" }];
    game.play({
      type: "attackRolled",
      gear: game.me.gear.findLast(({ kind }) => kind === "weapon").id,
      natural: 1,
      modifier: 3,
      damage,
      turn: game.turn,
    });
  },
  (game, { below }) => {
    if (game.hp > 0) return;
    game.me.vitals.deathFailures = 3;
    game.play({ type: "died", successes: below(3) });
  },
];

export function move(game, seed) {
  const luck = chance(seed);
  luck.pick(MOVES)(game, luck);
}

/** Plays random games, calling `after` when each is over and `each` after every move. */
export function forAllGames({ runs, each, after }) {
  const check = (seed, moves) => {
    const game = randomGame(seed);
    for (const next of moves) {
      move(game, next);
      each?.(game, chance(next + 1));
    }
    after?.(game, chance(seed + 1));
  };
  const seeds = fc.noBias(fc.noShrink(fc.nat()));
  const numRuns = Math.ceil(runs * runLength(0.5));
  fc.assert(fc.property(seeds, fc.array(seeds, { maxLength: 60, size: "max" }), check), { seed: 1, numRuns });
}
