/** Answers questions about one creature under the rules that are on, such as what modifies its rolls. */

import type { Config } from "./config.ts";
import { isDead, type Creature, type Gear } from "./creature.ts";
import { restHealing, type EventType, type Healing } from "./events.ts";
import { parseField, type Fields, type Values } from "./fields.ts";
import { byId, sum } from "./lists.ts";
import { totalOf, type ModifierGroup, type Modifier } from "./modifiers.ts";
import type { Occasion, Rider } from "./occasion.ts";
import type { Readings } from "./readings.ts";
import type { Facts } from "./facts.ts";
import type { AnyAction, AnyShape, RuleRef, Rest, RestGains, Rule, Shape, Use, View } from "./rule.ts";
import type { Part } from "./rule-index.ts";
import type { Flat } from "./slices.ts";
import { Refusal, t, Unavailable, type Text } from "./text.ts";

/** Everything outside the creature that the rules may know. */
export interface World {
  config: Config;
  now: number;
  /** The Inspiration points in the party's pool. */
  inspiration: number;
  creature(uuid: string): Creature | undefined;
  read<N extends keyof Readings>(uuid: string, name: N): Readings[N];
}

export class RuleView implements View {
  protected readonly subject: Subject;
  protected readonly rule: Rule;

  constructor(subject: Subject, rule: Rule) {
    this.subject = subject;
    this.rule = rule;
  }

  get creature() {
    return this.subject.creature;
  }
  get state() {
    return (this.creature.state[this.rule.id] ??= this.rule.state?.initial() ?? {}) as Flat;
  }
  get options() {
    return this.subject.world.config.options as Values<AnyShape["options"]>;
  }
  get value() {
    return this.subject.world.config.values[this.rule.id] ?? "on";
  }
  get now() {
    return this.subject.world.now;
  }
  get inspiration() {
    return this.subject.world.inspiration;
  }
  get maxHp() {
    return this.subject.maxHp;
  }
  get automatic() {
    return this.creature.npc || this.subject.world.config.options.mode === "auto";
  }

  get system() {
    return this.subject.world.config.system;
  }

  get canAct() {
    return this.subject.canAct;
  }

  other(uuid: string) {
    return this.subject.other(uuid)?.view(this.rule);
  }

  allowedHealing(healing: Healing) {
    return this.subject.allowedHealing(healing);
  }

  restGains(rest: Rest) {
    return this.subject.restGains(rest);
  }

  gearState(gear: Gear) {
    return (gear.state[this.rule.id] ??= this.rule.itemState?.initial() ?? {}) as Flat;
  }

  fact<F extends keyof Facts>(name: F) {
    return this.subject.fact(name);
  }

  read<N extends keyof Readings>(name: N) {
    return this.subject.world.read(this.creature.uuid, name);
  }

  modifierGroups() {
    return this.subject.modifierGroups();
  }

  actorOptions(): Fields {
    return Object.assign({}, ...this.subject.rules.map((rule) => rule.queries.actorOptions?.(this.subject.view(rule))));
  }

  isOn(rule: string) {
    return this.subject.isOn(rule);
  }

  answers(type: EventType) {
    return this.subject.world.config.index.handling(type).on.length > 0;
  }

  of<Other extends Shape>(rule: RuleRef<Other>) {
    return this.subject.view(rule);
  }
}

export type MaxHpLoss = Extract<Modifier, { kind: "maxHpLoss" }>;

/** The most that maximum hit points can fall by: never below half the original, rounded up. */
export const greatestLoss = (creature: Creature): number => Math.floor(creature.baseMaxHp / 2);

export const ownerOf = (rules: readonly Rule[], action: string): Rule | undefined =>
  rules.find(({ actions }) => Object.hasOwn(actions, action));

/** A creature under the rules in force. Its methods are the queries: pure, synchronous and safe on any client. */
export class Subject {
  readonly creature: Creature;
  readonly world: World;

  constructor(creature: Creature, world: World) {
    this.creature = creature;
    this.world = world;
  }

  get rules() {
    return this.world.config.active;
  }

  isOn(rule: string): boolean {
    return this.world.config.index.ids.has(rule);
  }

  view<R extends Shape = AnyShape>({ id }: RuleRef<R>): View<R> {
    const rule = this.world.config.byId.get(id);
    if (!rule) throw new Error(`No rule has the id "${id}".`);
    // The view is made for the very rule whose shape is asked for.
    return new RuleView(this, rule) as unknown as View<R>;
  }

  fact<F extends keyof Facts>(name: F): Facts[F] | undefined {
    for (const part of this.world.config.index.knowing(name)) {
      const answer = part.run(this.viewFor(part));
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  /** The view for a function from the index. The lab keeps its views, and finds one faster by its position. */
  protected viewFor({ rule }: Part<unknown>): View {
    return this.view(rule);
  }

  other(uuid: string | undefined): Subject | undefined {
    if (uuid === this.creature.uuid) return this;
    const creature = this.world.creature(uuid ?? "");
    return creature && new Subject(creature, this.world);
  }

  /** Current hit points, which are below 0 where a dying rule allows that. */
  get hitPoints(): number {
    return this.creature.vitals.hp - (this.fact("deficit") ?? 0);
  }

  get canAct(): boolean {
    const { creature } = this;
    const awake = creature.vitals.hp > 0 || !!this.fact("conscious");
    return awake && !isDead(creature) && !creature.statuses.includes("incapacitated");
  }

  /** The penalties and bonuses that all rules have on the creature, each with the id of its rule. */
  modifierGroups(): (ModifierGroup & { rule: string })[] {
    const all = [];
    for (const { rule, run } of this.world.config.index.modifying) {
      for (const group of run(this.view(rule))) all.push({ ...group, rule: rule.id });
    }
    return all;
  }

  modifierGroupsAgainst(target: Subject): ModifierGroup[] {
    const all = [];
    for (const { rule, run } of this.world.config.index.answering("against"))
      all.push(...run(this.view(rule), target.view(rule)));
    return all;
  }

  /** The modifiers that count only for one roll. A group that several rules give is counted once. */
  modifierGroupsOn(occasion: Occasion): ModifierGroup[] {
    const all = this.world.config.index.answering("rolling").flatMap(({ rule, run }) => run(this.view(rule), occasion));
    return all.filter((group) => byId(all, group.id) === group);
  }

  riders(occasion: Occasion): Rider[] {
    return this.world.config.index.answering("riders").flatMap(({ rule, run }) => run(this.view(rule), occasion));
  }

  /** Maximum hit points, after what the rules have taken off. */
  get maxHp(): number {
    return this.#maxHpAfter(sum(this.maxHpLosses(), ({ value }) => value));
  }

  /** The most hit points that the creature can hold now, which may be more than its maximum. */
  get hpCeiling(): number {
    return this.#maxHpAfter(sum(this.maxHpLosses(), ({ value, sparesCurrent }) => (sparesCurrent ? 0 : value)));
  }

  #maxHpAfter(loss: number): number {
    return Math.max(0, this.creature.maxHp - Math.min(loss, greatestLoss(this.creature)));
  }

  /** Modifiers that follow from the sheet are not asked for, because they may themselves read the maximum. */
  protected maxHpLosses(): MaxHpLoss[] {
    const losses = [];
    for (const { rule, run } of this.world.config.index.answering("modifiers")) {
      for (const { modifiers } of run(this.view(rule))) {
        for (const modifier of modifiers) if (modifier.kind === "maxHpLoss") losses.push(modifier);
      }
    }
    return losses;
  }

  get #owed(): number {
    return isDead(this.creature) ? 0 : (this.fact("deficit") ?? 0);
  }

  /** The `amount` of this healing that gets through, why that differs, and the `rise` that is left after a deficit. */
  allowedHealing(healing: Healing): { amount: number; rise: number; reason?: Text | undefined } {
    let allowed: { amount: number; reason?: Text | undefined } = { amount: healing.amount };
    for (const { rule, run } of this.world.config.index.answering("limitHealing")) {
      if (!allowed.amount) break;
      allowed = run(this.view(rule), { ...healing, amount: allowed.amount }) ?? allowed;
    }
    const { amount, reason } = allowed;
    return { amount, reason, rise: Math.max(0, amount - this.#owed) };
  }

  /** What a rest gives after every rule's limit. `offered` is what dnd5e would give, where that is not everything. */
  restGains(rest: Rest, offered: Partial<RestGains> = {}): RestGains {
    const { hp, exhaustion } = this.creature.vitals;
    const gains: RestGains = { hp: this.maxHp - hp, hitDice: 1, exhaustion: 1, ...offered };
    for (const { rule, run } of this.world.config.index.answering("limitRest"))
      Object.assign(gains, run(this.view(rule), rest, gains));
    const held = totalOf(this.modifierGroups(), "exhaustionFloor");
    gains.exhaustion = Math.max(0, Math.min(gains.exhaustion, exhaustion - held));
    if (gains.hp <= 0) return gains;
    const { rise, reason } = this.allowedHealing(restHealing(gains.hp + this.#owed));
    return Object.assign(gains, { hp: rise, reason });
  }

  /** The actions of one rule that are on offer, either for a target or for the creature as a whole. */
  offers(rule: Rule, target?: string): [string, AnyAction][] {
    return Object.entries(rule.actions).filter(
      ([id, action]) =>
        !action.targeted === !target &&
        ownerOf(this.rules, id) === rule &&
        (action.offered?.(this.view(rule), target) ?? true),
    );
  }

  action(id: string): { rule: Rule; action: AnyAction } {
    const rule = ownerOf(this.rules, id) ?? ownerOf(this.world.config.all, id);
    const action = rule?.actions[id];
    if (!rule || !action) throw new Refusal(t("error.unknownAction", { name: id }));
    if (!this.rules.includes(rule)) throw new Unavailable(t("error.ruleOff", { rule: t(`rule.${rule.id}.name`) }));
    return { rule, action };
  }

  /** Checks a request to take an action and cleans its inputs. Throws a Refusal with the reason if it cannot be. */
  prepare(request: { action: string; target?: string; helper?: string; inputs?: Record<string, unknown> }) {
    const { rule, action } = this.action(request.action);
    const view = this.view(rule);
    const use: Use<Fields> = { target: request.target, helper: this.creature, able: this.canAct, inputs: {} };
    if (action.access === "helper") {
      const helper = this.other(request.helper);
      if (!helper) throw new Refusal(t("error.noHelper"));
      Object.assign(use, { helper: helper.creature, able: helper.canAct });
    }
    if (action.aimed && (use.target === this.creature.uuid || !this.other(use.target)))
      throw new Unavailable(t("error.noTarget", { action: t(`action.${request.action}.name`) }));
    if (!(action.offered?.(view, use.target) ?? true)) {
      throw new Unavailable(
        t("error.needless", { action: t(`action.${request.action}.name`), name: this.creature.name }),
      );
    }
    for (const [name, field] of Object.entries(action.inputs?.(view, use.target) ?? {})) {
      const raw = request.inputs?.[name];
      use.inputs[name] = raw === undefined ? field.default : parseField(field, raw, field.label ?? t(`input.${name}`));
    }
    const refusal = action.refusal?.(view, use);
    if (refusal) throw new Unavailable(refusal);
    return { rule, action, use, check: action.check?.(view, use), attack: action.attack?.(view, use) };
  }
}
