/** A table with no Foundry: creatures, scripted dice, a combat and a clock, all played through `Resolver`. */

import fs from "node:fs";
import * as v from "valibot";
import { expect } from "vitest";
import { Resolver } from "../../src/rules/engine/resolver.ts";
import { readSettings, resolveConfig, withOption, withPreset, withRule } from "../../src/rules/engine/config.ts";
import { noTraits } from "../../src/rules/engine/creature.ts";
import { describeModifiers } from "../../src/rules/engine/describe.ts";
import { IncomingSchema, PARTY } from "../../src/rules/engine/events.ts";
import { journalSlice } from "../../src/rules/engine/journal.ts";
import { byId, copy } from "../../src/rules/engine/lists.ts";
import { told } from "../../src/rules/engine/messages.ts";
import { readSlice, writeSlice } from "../../src/rules/engine/slices.ts";
import { Subject } from "../../src/rules/engine/subject.ts";
import { parseTurn, turnKey } from "../../src/rules/engine/turns.ts";
import { planUndo } from "../../src/rules/engine/undo/plan.ts";
import { builtInTable, SOURCES } from "../../src/rules/wounds/injuries/built-in.ts";
import { readOwnTable } from "../../src/rules/wounds/injuries/own-table.ts";
import { RULES } from "../../src/rules/registry.ts";
import { creatureStatus, gearStatus } from "../../src/rules/status.ts";
import { readLanguage } from "../../tools/build/source.js";

/** The exports of each file in a folder beside this one. */
export const importAll = (folder) =>
  Promise.all(
    fs
      .readdirSync(new URL(folder, import.meta.url))
      .map((file) => import(new URL(`${folder}/${file}`, import.meta.url).href)),
  );

/** What each reading gives, unless a test says otherwise. */
const READINGS = Object.assign({}, ...(await importAll("readings")).map(({ readings }) => readings));

export const DAY = 86_400;

export const STRINGS = readLanguage("en").OPENWOUNDS;
STRINGS.table = Object.fromEntries(Object.values(SOURCES).map(({ id, name }) => [id, name]));
STRINGS.row = Object.fromEntries(Object.values(SOURCES).flatMap(({ rows }) => rows.map((row) => [row.id, row])));

/** The strings that have been looked up, by their dotted keys. */
const BY_KEY = new Map();
const stringAt = (key) =>
  BY_KEY.get(key) ??
  BY_KEY.set(
    key,
    key?.split(".").reduce((node, name) => node?.[name], STRINGS),
  ).get(key);

/** Words in English. Throws on a missing key, an unfilled slot or a number that is not one. */
export function say(words) {
  if (typeof words === "string" || Number.isFinite(words)) return String(words);
  if (Array.isArray(words)) return words.map(say).join(", ");
  let text = stringAt(words?.key);
  if (typeof words?.args?.count === "number" && text?.other) text = text[words.args.count === 1 ? "one" : "other"];
  if (typeof text !== "string") throw new Error(`No string for ${JSON.stringify(words)}`);
  return text.replace(/\{(\w+)\}/g, (_, slot) => {
    if (words.args?.[slot] === undefined) throw new Error(`Nothing fills {${slot}} in ${words.key}`);
    return say(words.args[slot]);
  });
}

/** Says every Text anywhere inside a value. */
export function sayAll(value, said = []) {
  if (typeof value !== "object" || value === null) return said;
  // A journal's change and an effect's change have a `key` too.
  if (typeof value.key === "string" && !("op" in value || "mode" in value)) said.push(say(value));
  else for (const inner of Object.values(value)) sayAll(inner, said);
  return said;
}

/** The words of the Refusal that this throws. */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error.text) return say(error.text);
    throw error;
  }
  return undefined;
}

/** By default the fighter: 40 hit points, d10, Con 14, level 4. Wound Threshold 17, Grit 8, Injury Modifier +5. */
export function creature({ scores, vitals, maxHp = 40, uuid = "fighter", ...rest } = {}) {
  const none = { tempHp: 0, deathSuccesses: 0, deathFailures: 0, exhaustion: 0, inspiration: 0 };
  // prettier-ignore
  return {
    uuid, name: uuid, npc: false, important: false, hidden: false, transformed: false, creatureType: "humanoid",
    level: 4, proficiency: 2, hitDie: 10, maxHp, baseMaxHp: maxHp,
    scores: { str: 16, dex: 12, con: 14, int: 10, wis: 10, cha: 10, ...scores },
    vitals: { hp: maxHp, hitDice: 4, copper: 100_000, ...none, ...vitals },
    ...noTraits(), moment: null, gear: [], state: {},
    ...copy(rest),
  };
}

// prettier-ignore
export const gear = (id, kind, rest) => ({
  id, identifier: id, name: id, kind, equipped: true, quantity: 1, uses: 0, maxUses: 0, magical: false,
  natural: false, martial: false, ac: 0, price: 1000, state: {}, ...rest,
});

export const kit = (id = "healers-kit", rest = {}) => gear(id, "consumable", { uses: 10, maxUses: 10, ...rest });

/** A GM's table with one row for each line of keywords. */
export const ownTable = (...lines) =>
  readOwnTable(
    "Own",
    lines.map((text, i) => ({ id: `r${i + 1}`, range: [i + 1, i + 1], name: `Row ${i + 1}`, text })),
  ).table;

/** As Foundry would store it and read it back. */
function stored(slice, value) {
  const read = readSlice(slice, copy(writeSlice(slice, value)));
  if (read.fault) throw new Error(`Stored state is invalid: ${say(read.fault)}`);
  return read.value;
}

const storedState = (state, kind) =>
  Object.fromEntries(
    RULES.filter((rule) => rule[kind]).map((rule) => [
      rule.id,
      stored(rule[kind], state[rule.id] ?? rule[kind].initial()),
    ]),
  );

export class Game {
  now = 0;
  inspiration = 0;
  /** Totals for the next rolls. With none left, `unscripted` answers. */
  dice = [];
  unscripted = (request) => {
    throw new Error(`Unscripted roll ${JSON.stringify(request)}`);
  };
  /** Every roll asked for. */
  rolls = [];
  tables = {};
  vetoed = [];
  /** The stretches of time that cards took, where no record says so. */
  spans = [];
  /** Every side effect so far. */
  sideEffects = [];
  /** By creature and name, what replaces a reading. An object is laid over the usual one. */
  readings = { fighter: {}, healer: {} };
  /** The combat: in each round the foe acts, and then the creature. */
  combat = null;
  serial = 0;
  settings = withPreset(RULES, readSettings(RULES), "off");

  /** `settings` holds switches and options by name, over the preset `off`. */
  constructor(settings = {}, me = {}, healer = {}) {
    const helper = { uuid: "healer", proficiencies: ["med"], gear: [kit()], ...healer };
    this.creatures = { fighter: creature(me), healer: creature(helper) };
    this.journals = { fighter: journalSlice.initial(), healer: journalSlice.initial() };
    this.set(settings);
  }

  get me() {
    return this.creatures.fighter;
  }
  get healer() {
    return this.creatures.healer;
  }
  get journal() {
    return this.journals.fighter;
  }
  get hp() {
    return this.me.vitals.hp;
  }
  get subject() {
    return new Subject(this.me, this.world);
  }
  get status() {
    return creatureStatus(this.subject, this.journal.prompts, say);
  }
  get prompts() {
    return this.status.prompts.map(({ kind, dc }) => (dc ? `${kind} ${dc}` : kind));
  }
  get modifiers() {
    return this.subject.modifierGroups().flatMap(({ modifiers }) => modifiers);
  }
  /** Each condition's name and modifiers, in English. */
  get penalties() {
    const words = ({ name, modifiers }) => [say(name), describeModifiers(modifiers).map(say).join("; ")];
    return Object.fromEntries(this.subject.modifierGroups().map(words));
  }
  get isDead() {
    return this.me.statuses.includes("dead");
  }
  get injury() {
    return this.status.injuries[0];
  }
  /** The latest card, in English. */
  get card() {
    return this.journal.records
      .at(-1)
      .notes.flatMap(({ text, detail = "" }) => [say(text), say(detail)])
      .join("|");
  }
  get turn() {
    return this.combat && turnKey(this.combat.id, this.combat.round, this.combat.mine ? "fighter" : "foe");
  }
  get world() {
    const { config, now, inspiration, combat, creatures } = this;
    const turn = (key) => (parseTurn(key).combat !== combat?.id ? "gone" : key === this.turn ? "open" : "ended");
    const read = (uuid, name) => {
      const [usual, given] = [READINGS[name](creatures[uuid], this), this.readings[uuid]?.[name]];
      return usual?.constructor === Object ? { ...usual, ...given } : (given ?? usual);
    };
    return {
      config,
      now,
      inspiration,
      turn,
      read,
      creature: (uuid) => creatures[uuid] && copy(creatures[uuid]),
      cardScope: "",
      unreadable: [],
    };
  }

  item(id) {
    return gearStatus(
      this.subject,
      this.me.gear.find((each) => each.id === id),
    );
  }

  set(settings) {
    for (const [name, value] of Object.entries(settings)) {
      const change = RULES.some(({ id }) => id === name) ? withRule : withOption;
      this.settings =
        name === "preset" ? withPreset(RULES, this.settings, value) : change(RULES, this.settings, name, value);
    }
    this.config = resolveConfig(RULES, this.settings);
    return this.play();
  }

  roll(...totals) {
    this.dice.push(...totals);
    return this;
  }

  #host = (question, request) => {
    if (question === "permit") return !this.vetoed.includes(request.hook);
    if (question === "resist") return request;
    if (question === "table") return this.tables[request] ?? builtInTable(request);
    this.rolls.push(request);
    const rolled = this.dice.shift() ?? this.unscripted(request);
    return typeof rolled === "number" ? { total: rolled, natural: 10 } : rolled;
  };

  /**
   * Decides these events together, stores the outcome and delivers its requests to other creatures. If an event was
   * refused, `refusal` says why.
   */
  play(events = [], uuid = "fighter", envelope = {}) {
    const { moment } = this.creatures[uuid];
    const entries = [events].flat().map((event) => {
      const id = envelope.id ?? `e${++this.serial}`;
      return { id, card: envelope.card ?? id, moment, quiet: false, event: v.parse(IncomingSchema, event) };
    });
    const result = new Resolver(this.creatures[uuid], this.journals[uuid], this.world, this.#host).run(entries);
    const { state, gear: items, ...rest } = result.creature;
    const kept = items.map((item) => ({ ...item, splitFrom: undefined, state: storedState(item.state, "itemState") }));
    this.creatures[uuid] = { ...rest, gear: kept, state: storedState(state, "state") };
    // Only the records that changed go through the schema, which is most of a step's time.
    const { records } = result.journal;
    const changed = stored(journalSlice, {
      ...result.journal,
      records: records.filter(({ id }) => result.records.has(id)),
    });
    this.journals[uuid] = { ...changed, records: records.map((record) => byId(changed.records, record.id) ?? record) };
    sayAll([changed.prompts, changed.records.map(({ notes }) => notes)]);
    this.sideEffects.push(...result.sideEffects);
    for (const { to, event, ...request } of result.requests) {
      if (to === PARTY) this.inspiration += event.points ?? 0;
      else this.play(event, to, request);
    }
    this.refusal = Object.values(result.refusals).map(say)[0];
    this.result = result;
    return this;
  }

  /** Takes the hit points as the system would, and reports the hit. */
  hit(amount, { type = "slashing", ...rest } = {}) {
    const { vitals } = this.me;
    const soaked = Math.min(vitals.tempHp, amount);
    const dropped = vitals.hp > 0 && amount - soaked >= vitals.hp;
    const past = Math.max(0, amount - soaked - vitals.hp);
    vitals.tempHp -= soaked;
    vitals.hp = Math.max(0, vitals.hp - amount + soaked);
    const id = `hit${++this.serial}`;
    const plain = { isAttack: true, dc: null, critical: false, traits: [], source: "Foe", turn: this.turn };
    const [parts, onTurn] = [[{ type, value: amount }], !!this.combat && !this.combat.mine];
    return this.play({ ...plain, type: "hit", id, attack: id, amount, soaked, past, dropped, parts, onTurn, ...rest });
  }

  /** Healing: by a spell of this level, or with none, mundane. */
  heal(amount, level, identifier = "cure-wounds", more = {}) {
    const healing = { amount, magical: !!level, spell: level ? { identifier, level } : null, ...more };
    const allowed = this.subject.allowedHealing(healing);
    this.#regain(allowed.rise);
    return this.play({ type: "healed", ...healing, amount: allowed.amount });
  }

  #regain(hp) {
    const { vitals } = this.me;
    if (hp && !vitals.hp) vitals.deathFailures = vitals.deathSuccesses = 0;
    vitals.hp = Math.min(this.subject.maxHp, vitals.hp + hp);
  }

  /** A long rest with what the system gives for it. `how` may say `unsafe` or `prolonged`. */
  sleep(how = {}) {
    const rest = { kind: "long", downtime: false, ...how };
    const { vitals, level } = this.me;
    const gains = this.subject.restGains(rest);
    this.#regain(gains.hp);
    vitals.exhaustion -= gains.exhaustion;
    vitals.hitDice = Math.min(level, vitals.hitDice + Math.max(1, Math.floor(level * gains.hitDice)));
    return this.play({ type: "rest", ...rest, regained: Math.max(0, gains.hp), relieved: gains.exhaustion });
  }

  /** One of the rules' own messages, from the host. */
  tell(message, args = {}, uuid = "fighter") {
    return this.play(told(message, uuid, args), uuid);
  }

  does(act, more = {}) {
    return this.play({ type: "acted", act, ...more });
  }

  act(action, inputs = {}, target, helper = "healer") {
    return this.play({ type: "action", action, inputs, target, helper });
  }

  /** An action on the first injury. */
  treat(action, inputs = {}) {
    return this.act(action, inputs, this.injury.id);
  }

  /** Gives an injury with these keywords. */
  injure(keywords, ...dice) {
    this.tables.generic = ownTable(keywords);
    return this.roll(...dice).act("rollInjury", { result: 1 });
  }

  /** Answers the oldest open prompt with a roll's total, or with a choice. */
  answer(given) {
    const how = typeof given === "string" ? { choice: given } : { rolled: { total: given, natural: 10 } };
    return this.play({ type: "answer", prompt: this.journal.prompts[0].id, ...how });
  }

  /** As the GM's Undo does it: with all that rests on these records, on any creature, and with the clock. */
  undo(...records) {
    const ids = (records.length ? records : this.journal.records.slice(-1)).map(({ id }) => id);
    const histories = Object.entries(this.journals).map(([uuid, journal]) => ({
      creature: this.creatures[uuid],
      journal,
    }));
    const asked = histories.flatMap(({ journal }) => journal.records.filter(({ id }) => ids.includes(id)));
    this.refusal = refusalOf(() => (this.plan = planUndo(this.world, histories, asked, this.spans)));
    if (this.refusal) return this;
    this.now -= this.plan.rewind;
    for (const {
      creature: { uuid },
      records: undone,
    } of this.plan.undone) {
      const [record, ...others] = undone.map(({ id }) => id);
      this.play({ type: "undo", record, with: others }, uuid);
      expect(this.refusal, "a planned Undo is carried out").toBeUndefined();
    }
    return this;
  }

  rest(kind = "long") {
    return this.play({ type: "rest", kind, downtime: false });
  }

  wait(seconds) {
    this.now += seconds;
    return this.play();
  }

  passDays(days) {
    return this.play({ type: "passDays", days }).wait(days * DAY);
  }

  #stand(combat) {
    this.combat = combat;
    this.me.moment = combat && { combat: combat.id, phase: 2 * combat.round - Number(!combat.mine) };
    return this.play();
  }

  fight() {
    return this.#stand({ id: `combat${++this.serial}`, round: 1, mine: false });
  }

  /** Ends the turn, or with `by` of -1 steps back one. */
  next(by = 1) {
    const at = 2 * this.combat.round + Number(this.combat.mine) + by;
    return this.#stand({ ...this.combat, round: Math.floor(at / 2), mine: at % 2 === 1 });
  }

  endCombat() {
    return this.#stand(null);
  }
}

/** Expects a refusal in these words, with nothing rolled, spent or changed. */
export function expectRefused(game, attempt, words) {
  const snapshot = () => copy([game.play().play([], "healer").creatures, game.rolls]);
  const before = snapshot();
  attempt();
  expect(game.refusal).toMatch(words);
  expect(snapshot()).toEqual(before);
}
