import type { Config } from "./config.ts";
import type { Creature, Gear } from "./creature.ts";
import type { EventType, Healing } from "./events.ts";
import { parseField, type Fields, type Values } from "./fields.ts";
import { totalOf, type Condition } from "./modifiers.ts";
import type { Action, Facts, Rule, Shape, Use, View } from "./rule.ts";
import type { Flat } from "./slices.ts";
import { Refusal, t, Unavailable, type Text } from "./text.ts";

/** What lies outside the creature. */
export interface World {
  config: Config;
  now: number;
  /** Points in the party's pool. */
  inspiration: number;
  creature(uuid: string): Creature | undefined;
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
    return (this.creature.state[this.rule.id] ??= this.rule.slice?.initial() ?? {}) as Flat;
  }
  get options() {
    return this.subject.world.config.options as Values<Shape["options"]>;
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

  gearState(gear: Gear) {
    return (gear.state[this.rule.id] ??= this.rule.gearSlice?.initial() ?? {}) as Flat;
  }

  fact<F extends keyof Facts>(name: F) {
    return this.subject.fact(name);
  }

  conditions() {
    return this.subject.conditions();
  }

  actorOptions(): Fields {
    return Object.assign({}, ...this.subject.rules.map((rule) => rule.actorOptions?.(this.subject.view(rule))));
  }

  answers(type: EventType) {
    return this.subject.rules.some((rule) => rule.on?.[type]);
  }

  of<Other extends Shape>(rule: Rule<Other>) {
    return this.subject.view(rule);
  }
}

/** The most that maximum hit points can fall by: never below half the original, rounded up. */
export const greatestLoss = (creature: Creature): number => Math.floor(creature.baseMaxHp / 2);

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

  view<R extends Shape>(rule: Rule<R>): View<R> {
    return new RuleView(this, rule as unknown as Rule) as unknown as View<R>;
  }

  fact<F extends keyof Facts>(name: F): Facts[F] | undefined {
    const rule = this.rules.find((each) => each.facts?.[name]);
    return rule?.facts?.[name]?.(this.view(rule));
  }

  conditions(): (Condition & { rule: string })[] {
    return this.rules.flatMap(
      (rule) => rule.conditions?.(this.view(rule)).map((condition) => ({ ...condition, rule: rule.id })) ?? [],
    );
  }

  get maxHp(): number {
    const loss = Math.min(totalOf(this.conditions(), "maxHpLoss"), greatestLoss(this.creature));
    return Math.max(0, this.creature.maxHp - loss);
  }

  /** How much of this healing gets through, and why not all of it. */
  allowedHealing(healing: Healing): { amount: number; reason?: Text } {
    let allowed: { amount: number; reason?: Text } = { amount: healing.amount };
    for (const rule of this.rules) {
      allowed = rule.limitHealing?.(this.view(rule), { ...healing, amount: allowed.amount }) ?? allowed;
    }
    return allowed;
  }

  /** The actions of one rule that are on offer, either for a target or for the creature as a whole. */
  offers(rule: Rule, target?: string): [string, Action][] {
    return Object.entries(rule.actions ?? {}).filter(
      ([, action]) => !action.targeted === !target && (action.offered?.(this.view(rule), target) ?? true),
    );
  }

  action(id: string): { rule: Rule; action: Action } {
    const rule = this.world.config.all.find((each) => Object.hasOwn(each.actions ?? {}, id));
    if (!rule) throw new Refusal(t("error.unknownAction", { name: id }));
    if (!this.rules.includes(rule)) throw new Unavailable(t("error.ruleOff", { rule: t(`rule.${rule.id}.name`) }));
    return { rule, action: rule.actions![id]! };
  }

  /** Checks a request to take an action and cleans its inputs. Throws a Refusal with the reason if it cannot be. */
  prepare(request: { action: string; target?: string; helper?: string; inputs?: Record<string, unknown> }) {
    const { rule, action } = this.action(request.action);
    const view = this.view(rule);
    const use: Use = { target: request.target, inputs: {} };
    if (action.access === "helper") {
      use.helper = request.helper === this.creature.uuid ? this.creature : this.world.creature(request.helper ?? "");
      if (!use.helper) throw new Refusal(t("error.noHelper"));
    }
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
    return { rule, action, use, check: action.check?.(view, use) };
  }
}
