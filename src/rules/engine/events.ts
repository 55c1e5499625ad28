import * as v from "valibot";
import type { Text } from "./text.ts";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const event = <T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });

export const RolledSchema = v.object({ total: v.pipe(v.number(), v.finite()), natural: v.number() });

export const HitSchema = v.object({
  id: v.string(),
  /** After resistance, and including what went past 0 hit points. */
  amount,
  /** The share that temporary hit points took. */
  soaked: amount,
  parts: v.array(v.object({ type: v.string(), value: amount })),
  /** Shared by every application of one attack roll, or of one damage roll where there was no attack. */
  attack: v.string(),
  /** False for what only forces a save. */
  isAttack: v.boolean(),
  dc: v.nullable(v.number()),
  critical: v.boolean(),
  /** What rules say of the weapon, such as `wounding`. */
  traits: v.array(v.string()),
  dropped: v.boolean(),
  source: v.string(),
  /** The key of the combat turn that it belongs to, if any. */
  turn: v.nullable(v.string()),
  /** Whether the creature whose turn that was dealt it. */
  onTurn: v.boolean(),
});
export type Hit = v.InferOutput<typeof HitSchema>;

const HealingSchema = v.object({
  amount,
  magical: v.boolean(),
  spell: v.nullable(v.object({ identifier: v.string(), level: v.number() })),
});
export type Healing = v.InferOutput<typeof HealingSchema>;

export const InputsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]));

/** What happens at the table. These are stored in inboxes, so their shapes are part of the data format. */
export const IncomingSchema = v.variant("type", [
  event("hit", HitSchema.entries),
  event("hitWithdrawn", { attack: v.string() }),
  event("healed", HealingSchema.entries),
  event("died", { successes: amount }),
  event("rest", { kind: v.string(), downtime: v.boolean() }),
  event("passDays", { days: v.pipe(amount, v.integer(), v.maxValue(365)) }),
  event("attackRolled", {
    gear: v.string(),
    natural: v.number(),
    modifier: v.number(),
    damage: v.array(v.object({ formula: v.string(), type: v.string() })),
    turn: v.nullable(v.string()),
  }),
  event("saveRolled", { ability: v.string(), natural: v.number() }),
  event("spellReceived", { identifier: v.string() }),
  event("castFailed", { spell: v.string(), roll: v.number(), chance: v.number() }),
  event("spendUses", { gear: v.string(), uses: v.number() }),
  event("action", {
    action: v.string(),
    target: v.optional(v.string()),
    helper: v.optional(v.string()),
    inputs: v.optional(InputsSchema),
    rolled: v.optional(RolledSchema),
  }),
  event("answer", { prompt: v.string(), choice: v.optional(v.string()), rolled: v.optional(RolledSchema) }),
  event("undo", { record: v.string() }),
  event("skipTurns", {}),
]);
export type Incoming = v.InferOutput<typeof IncomingSchema>;

/** What a creature's decision may ask of the party as a whole. */
export const PartyEventSchema = v.variant("type", [
  event("inspiration", { points: v.number() }),
  event("partyRest", { kind: v.string(), seconds: amount, actor: v.string(), clockMoved: v.boolean() }),
]);
export type PartyEvent = v.InferOutput<typeof PartyEventSchema>;

/** The address of party events. */
export const PARTY = "party";

export interface TalliedHit extends Hit {
  judged: boolean;
  /** Magical healing has come since. */
  healed: boolean;
}

/** Moments that the engine derives, and the shared outcomes through which rules meet. */
interface Derived {
  turnStart: object;
  turnEnd: object;
  combatEnd: object;
  /** Follows every step. What is done here must follow from state alone, and be noted. Undo does not reverse it. */
  settle: object;
  /** One turn's hits on this creature, or one hit outside combat. It comes again when late damage joins the turn. */
  total: { key: string; hits: TalliedHit[]; inCombat: boolean };
  fall: { cause: Hit | null };
  wound: { bleeds: boolean };
  closeWounds: { count: number };
  woundsClosed: object;
  /** Without `dice`, one level of Bleeding. */
  bleed: { source: string; dice?: string; fromWound?: boolean };
  stopBleeding: { source: string };
  /** `damage` is what the turn dealt, where no one hit is the cause. */
  riskInjury: { cause: Text; hit?: Hit; damageType?: string; damage?: number };
  dress: object;
  /** A disease is about to take hold or get worse. A veto holds it off. */
  worsen: object;
  cureDisease: { dc: number };
  /** A condition that lasts to the end of the creature's next turn, while the rule that caused it is on. */
  inflict: { status: string; rule: string };
}

export type Events = Derived & { [E in Incoming as E["type"]]: Omit<E, "type"> };
export type EventType = keyof Events;
