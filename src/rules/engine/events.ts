/** The events that rules can handle: those that come from the table, and those through which rules meet. */

import * as v from "valibot";
import { SideEffectSchema } from "./side-effects.ts";
import { SeenBySchema } from "./secrets.ts";
import { TextSchema, type Text } from "./text.ts";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const event = <T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });

export const RolledSchema = v.object({
  total: v.pipe(v.number(), v.finite()),
  natural: v.number(),
  /** The id of its chat message, if it has one. */
  message: v.optional(v.string()),
  /** What the card shows of a public roll that has no message: who made it, its dice, and what modified it. */
  shown: v.optional(v.object({ name: v.string(), formula: v.string(), causes: v.array(TextSchema) })),
  /** The players who could see the roll, if it was not public. */
  seenBy: SeenBySchema,
});

export const HitSchema = v.object({
  id: v.string(),
  /** The damage after resistance, including what went past 0 hit points. */
  amount,
  /** The share that temporary hit points took. */
  soaked: amount,
  /** The share that went past 0 hit points. */
  past: v.optional(amount),
  parts: v.array(v.object({ type: v.string(), value: amount })),
  /** Shared by all the damage of one attack roll, with what rides on it, or of one damage roll where there was no attack. */
  attack: v.string(),
  /** Set when its attack has already hurt this creature: the id of the first such hit, and their totals so far. */
  joins: v.optional(v.object({ id: v.string(), amount, soaked: amount })),
  /** False for what only forces a save. */
  isAttack: v.boolean(),
  dc: v.nullable(v.number()),
  /** The id of the user whose card set `dc`. */
  dcFrom: v.optional(v.string()),
  /** The players who may know `amount`, if its damage roll was not public. */
  amountSeenBy: SeenBySchema,
  /** Whether it is critical for this creature. */
  critical: v.boolean(),
  /** What rules say of the weapon, such as `wounding`. */
  traits: v.array(v.string()),
  dropped: v.boolean(),
  source: v.string(),
  /** The key of the combat turn that the hit belongs to, if any. */
  turn: v.nullable(v.string()),
  /** Whether its source was acting in its own turn, or has none. */
  onTurn: v.boolean(),
  /** The d20 of its attack roll. */
  natural: v.optional(v.number()),
  /** Whether a weapon dealt it. */
  weapon: v.optional(v.boolean()),
  /** Its attack, if that had riders: who made it, the roll's total, the ability modifier in it and its reach or range. */
  strike: v.optional(
    v.object({
      by: v.string(),
      gear: v.optional(v.string()),
      riders: v.array(v.string()),
      total: v.number(),
      modifier: v.number(),
      range: v.number(),
    }),
  ),
});
export type Hit = v.InferOutput<typeof HitSchema>;

/** The damage that a hit's attack has dealt to the creature so far. Use it for any threshold that one hit must reach. */
export const attackTotal = (hit: Hit): number => hit.amount + (hit.joins?.amount ?? 0);

/** One use of a spell or an item that is in the table of cures. */
const CastingSchema = v.object({
  /** Shared by every report of that use: its targets, and each healing from its card. */
  id: v.string(),
  /** The identifier under which the table lists it. */
  identifier: v.string(),
  /** Its name, or nothing if its card was not public. */
  name: v.string(),
  /** The UUID of whoever used it, and whether their players may know what is wrong with the patient. */
  caster: v.string(),
  informed: v.boolean(),
});
export type Casting = v.InferOutput<typeof CastingSchema>;

const HealingSchema = v.object({
  /** Set on healing that can be taken back. */
  id: v.optional(v.string()),
  amount,
  magical: v.boolean(),
  spell: v.nullable(v.object({ identifier: v.string(), level: v.number() })),
  /** What the healing would have been had its dice shown their minimum. */
  least: v.optional(amount),
  /** The UUID of the creature whose spell or item gave the healing. */
  healer: v.optional(v.string()),
  /** Set if the healing came from a treatment, or from a rest and its Hit Dice. */
  by: v.optional(v.picklist(["medicine", "rest"])),
  cast: v.optional(CastingSchema),
});
/** In a `healed` event, `amount` is what got past every rule's limit. */
export type Healing = v.InferOutput<typeof HealingSchema>;

export const restHealing = (points: number): Healing => ({ amount: points, magical: false, spell: null, by: "rest" });

/** Damage or healing that has reached a creature's hit points. */
export const LandedSchema = v.variant("type", [
  event("hit", HitSchema.entries),
  event("healed", HealingSchema.entries),
]);
export type Landed = v.InferOutput<typeof LandedSchema>;

export const ACTS = ["move", "action", "bonus", "reaction"] as const;
export type Act = (typeof ACTS)[number];

const acting = {
  act: v.picklist(ACTS),
  /** Whether the act takes a hand, and the id of the weapon in that hand. */
  hands: v.optional(v.boolean()),
  gear: v.optional(v.string()),
};

const InputsSchema = v.record(v.string(), v.union([v.string(), v.number(), v.boolean(), v.array(v.string())]));

/** Names the roll that an event follows from, where a rule could still change that roll. */
export const RollCauseSchema = v.optional(v.string());

/** What happens at the table. These are stored in inboxes, so their shapes are part of the data format. */
export const IncomingSchema = v.variant("type", [
  ...LandedSchema.options,
  /** Damage or healing has been taken back, wholly or in part. The lists are the latest hits, as they were and are now. */
  event("hitWithdrawn", {
    before: v.optional(v.array(LandedSchema), []),
    after: v.optional(v.array(LandedSchema), []),
    /** If set, a consequence whose roll has already been made stays. */
    ifOpen: v.optional(v.boolean()),
    /** If set, what is taken back is a fall that no hit brought about. */
    fall: v.optional(v.boolean()),
  }),
  event("died", { successes: amount }),
  event("nonlethal", { amount }),
  event("rest", {
    kind: v.string(),
    downtime: v.boolean(),
    unsafe: v.optional(v.boolean()),
    /** A long rest that is, or completes, a prolonged one. */
    prolonged: v.optional(v.boolean()),
    /** The hit points that it gave, and the levels of exhaustion that it took. */
    regained: v.optional(amount),
    relieved: v.optional(amount),
  }),
  event("acted", acting),
  event("saveFailed", {
    dc: v.number(),
    spellLevel: v.number(),
    damageTypes: v.array(v.string()),
    seenBy: SeenBySchema,
    rollCause: RollCauseSchema,
  }),
  /** `arranged` is what was settled between creatures before the days began, such as who nurses whom. */
  event("passDays", { days: v.pipe(amount, v.integer(), v.maxValue(365)), arranged: v.optional(v.unknown()) }),
  event("attackRolled", {
    gear: v.string(),
    natural: v.number(),
    modifier: v.number(),
    damage: v.array(v.object({ formula: v.string(), type: v.string() })),
    turn: v.nullable(v.string()),
    seenBy: SeenBySchema,
    rollCause: RollCauseSchema,
  }),
  event("saveRolled", { ability: v.string(), natural: v.number(), seenBy: SeenBySchema, rollCause: RollCauseSchema }),
  /** A roll has been changed, so what followed from it is withdrawn. */
  event("rollChanged", { cause: v.pipe(v.string(), v.startsWith("roll.")) }),
  event("spellReceived", { identifier: v.string(), cast: v.optional(CastingSchema) }),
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
  /** One of the messages that rules declare for themselves. */
  event("told", { what: v.string(), from: v.string(), args: v.record(v.string(), v.unknown()) }),
  /** Undoes the record that another creature's request led to. `letter` is that request's id. */
  event("retract", { letter: v.string() }),
  /** Carries out a side effect, which is how Undo reverses one. */
  event("errand", { errand: SideEffectSchema }),
  /** The roll in a message has changed, so what it decided is decided again. */
  event("revise", { rolled: RolledSchema }),
  /** `with` lists the other records that go with it, where that has been worked out across all creatures. */
  event("undo", { record: v.string(), with: v.optional(v.array(v.string())) }),
  event("skipTurns", {}),
]);
export type Incoming = v.InferOutput<typeof IncomingSchema>;

/** What a creature's decision may ask of the party as a whole. */
export const PartyEventSchema = v.variant("type", [
  event("inspiration", { points: v.number() }),
  /** `count` rations are taken from a group's item with this UUID, or with less than none are put back. */
  event("rations", { item: v.string(), count: v.number() }),
  event("partyRest", { kind: v.string(), seconds: amount, actor: v.string(), clockMoved: v.boolean() }),
]);
export type PartyEvent = v.InferOutput<typeof PartyEventSchema>;

/** The address of party events. */
export const PARTY = "party";

export interface TalliedHit extends Hit {
  judged: boolean;
  /** Whether magical healing has come since the hit. */
  healed: boolean;
}

/** Moments that the engine derives, and the shared outcomes through which rules meet. */
export interface Derived {
  turnStart: object;
  turnEnd: object;
  combatEnd: object;
  /** Follows every step. A handler must go by state alone and note what it does, because Undo does not reverse it. */
  settle: object;
  /**
   * Comes when nothing more is waiting. Until then dnd5e's numbers may have been ahead of the events that explain them.
   */
  upToDate: object;
  /** One turn's hits on this creature, or one hit outside combat. It comes again when late damage joins the turn. */
  total: { key: string; hits: TalliedHit[]; inCombat: boolean };
  /** The first use in a turn of a move, action, bonus action or reaction that some modifier puts a price on. */
  act: Events["acted"];
  /** An act that was begun does not come off. The table plays that out. */
  actLost: { act: Act };
  fall: { cause: Hit | null };
  stabilized: object;
  /** All that a long rest gives and costs is settled. A rule with a question still open vetoes it, and emits it later. */
  rested: Events["rest"];
  /** Death saves are about to be failed without a roll. A rule that has no death saves vetoes it. */
  failDeathSaves: { count: number };
  /** The exhaustion track may change `levels` before they are gained. Toil and travel are `light`. */
  exhaust: { levels: number; light: boolean };
  /**
   * Levels of exhaustion have been gained, but for an `excess` that would kill. A veto spares the creature that death.
   */
  exhausted: { excess: number };
  /** A save or check, before anything is made of it. A rule may change `total`. */
  tested: { dc: number; total: number; natural: number };
  wearArmor: { cause: Text };
  /**
   * A blow is aimed at an item, which `destroys` breaks outright. A rule that tracks the item's wear applies that and
   * vetoes the event.
   */
  sunder: { gear: string; destroys: boolean; cause: Text };
  /** Play is about to wear an item. A veto spares it. */
  wearing: { gear: string; cause: Text };
  /** An item fails in use. A rule that tracks the item's wear applies that and vetoes the event. */
  malfunction: { gear: string; cause: Text };
  /** One step of an item's wear is made good. */
  mendGear: { gear: string; cause: Text };
  /** The creature has lost a grapple to the one with this UUID. */
  seize: { by: string; why?: Text | undefined };
  wound: { bleeds: boolean };
  closeWounds: { count: number };
  woundsClosed: object;
  /**
   * Starts Bleeding with these `dice`, or without them one level of it. `count` is how many wounds start it at once.
   */
  bleed: { source: string; dice?: string; fromWound?: boolean; count?: number };
  stopBleeding: { source: string };
  /**
   * Risks an injury. Where no one hit is the cause, `damage` is the turn's total, `blow` is what its heaviest attack
   * dealt, and `by` names who made that. With `once`, a hit brings one risk at most.
   */
  riskInjury: {
    cause: Text;
    hit?: Hit;
    once?: boolean;
    damageType?: string;
    damage?: number;
    blow?: number;
    by?: string;
  };
  dress: object;
  /** A disease is about to take hold or get worse. A veto holds it off. */
  worsen: object;
  cureDisease: { dc: number };
  /** A condition that lasts to the end of the creature's next turn, or of several, while the rule that caused it is on. */
  inflict: { status: string; rule: string; turns?: number };
}

export type Events = Derived & { [E in Incoming as E["type"]]: Omit<E, "type"> };
export type EventType = keyof Events;
