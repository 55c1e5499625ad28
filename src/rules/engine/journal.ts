/** What the engine stores on each creature: its open prompts, and the records behind its chat cards and their Undo. */

import * as v from "valibot";
import { VITALS } from "./creature.ts";
import { IncomingSchema, PartyEventSchema } from "./events.ts";
import { RollRequestSchema } from "./questions.ts";
import { SeenBySchema } from "./secrets.ts";
import { slice } from "./slices.ts";
import { TextSchema } from "./text.ts";

/** How many records an actor keeps, and so how far back Undo reaches. Records with open prompts are kept besides. */
export const RECORD_LIMIT = 30;

const NoteSchema = v.object({
  rule: v.string(),
  text: TextSchema,
  /** The arithmetic, or other small print. */
  detail: v.optional(v.union([v.string(), TextSchema])),
  tone: v.optional(v.picklist(["harm", "good", "plain", "warning"])),
  /** Set on the line that stands for a roll's own chat message. */
  isRoll: v.optional(v.boolean()),
  /**
   * What players are told instead, when the note is about an NPC that they do not own. Without this, they are told
   * nothing.
   */
  public: v.optional(TextSchema),
  gmOnly: v.optional(v.boolean()),
  /** Has the card show how this target of the rule stands now, with the rule's card actions. */
  follow: v.optional(v.string()),
  /** Game time that this took, which the card offers to put on the clock. */
  seconds: v.optional(v.number()),
  /** The players who could see the roll that it follows from, if that was not public. */
  seenBy: SeenBySchema,
});
export type Note = v.InferOutput<typeof NoteSchema>;

const PromptSchema = v.object({
  id: v.string(),
  rule: v.string(),
  kind: v.string(),
  /** The id of another rule that holds the thing asked about. The prompt waits while either rule is off. */
  needs: v.optional(v.string()),
  /** The rule's own id for the thing that is asked about. */
  ref: v.string(),
  record: v.string(),
  text: TextSchema,
  roll: v.optional(RollRequestSchema),
  choices: v.optional(v.array(v.string())),
  /** The words on the buttons of `choices`, in order, where `lang/` cannot have them. Only those who answer see them. */
  labels: v.optional(v.array(TextSchema)),
  /** Whether only a GM may answer. Such a prompt is never answered automatically. */
  gm: v.optional(v.boolean()),
  /** The players who could see the roll that it follows from, if that was not public. */
  seenBy: SeenBySchema,
});
export type Prompt = v.InferOutput<typeof PromptSchema>;

/** The ids of the rules that must be on for a prompt to be answered. */
export const rulesFor = ({ rule, needs }: Pick<Prompt, "rule" | "needs">): string[] => (needs ? [rule, needs] : [rule]);

const inSlice = { rule: v.string(), version: v.number(), gear: v.optional(v.string()), key: v.string() };
const props = v.optional(v.record(v.string(), v.unknown()));

const change = <Op extends string, E extends v.ObjectEntries>(op: Op, entries: E) =>
  v.object({
    op: v.literal(op),
    /**
     * The number of the step that made the change. A record's steps may lie far apart, with those of other records
     * between.
     */
    step: v.optional(v.number()),
    /** If the change paid for something, that thing's id, until it has taken effect. */
    priceOf: v.optional(v.string()),
    ...entries,
  });

/** One thing that a step did, in a form that can be reversed. */
const ChangeSchema = v.variant("op", [
  /** For hit points, `to` is what the step left. */
  change("vital", { name: v.picklist(VITALS), by: v.number(), to: v.optional(v.number()) }),
  change("slot", { id: v.string(), by: v.number() }),
  /** One class's part in a change to the Hit Dice of a character with several classes. */
  change("classDice", { id: v.string(), by: v.number() }),
  change("status", { id: v.string(), on: v.boolean() }),
  change("field", { ...inSlice, from: v.unknown(), to: v.unknown() }),
  /** A list entry: added if it has no `from`, removed from place `at` if it has no `to`, and otherwise edited. */
  change("entry", { ...inSlice, id: v.string(), from: props, to: props, at: v.optional(v.number()) }),
  /** Another record's prompt, which the step made needless. */
  change("withdraw", { prompt: PromptSchema }),
  change("count", { gear: v.string(), key: v.picklist(["uses", "quantity"]), by: v.number() }),
  change("equip", { gear: v.string(), on: v.boolean() }),
  change("split", { gear: v.string(), stack: v.string() }),
  change("make", { gear: v.string(), quantity: v.optional(v.number()) }),
  change("edit", { name: v.string(), by: v.number() }),
  change("send", { to: v.string(), inverse: v.union([IncomingSchema, PartyEventSchema]) }),
  /** The world times between which the record's card moved the clock. */
  change("clock", { from: v.number(), to: v.number() }),
]);
export type Change = v.InferOutput<typeof ChangeSchema>;

/** How far the system moved a number of its own, at this path on the actor or on one of its items. */
export const PaymentSchema = v.object({ item: v.optional(v.string()), path: v.string(), by: v.number() });
export type Payment = v.InferOutput<typeof PaymentSchema>;

/** Marks the name of an edit as being `stored:<item id or nothing>:<path>`. */
export const STORED = "stored:";

export function changeFor({ item = "", path, by }: Payment): Change {
  const slot = item ? undefined : /^system\.spells\.(\w+)\.value$/.exec(path)?.[1];
  return slot ? { op: "slot", id: slot, by } : { op: "edit", name: `${STORED}${item}:${path}`, by };
}

/** One creature's part in one card, from prompt to result. */
export const RecordSchema = v.object({
  id: v.string(),
  /** The id of the record's chat message. */
  card: v.string(),
  /** The world time of the record's latest step. */
  at: v.number(),
  hidden: v.boolean(),
  /** The id of the request from another creature that this record answers. */
  letter: v.optional(v.string()),
  /** The attack, healing or turn's total that brought the record about, and the prompts that it first raised. */
  cause: v.optional(v.object({ id: v.string(), asked: v.array(v.string()) })),
  /** Whether the record is a line in a running log, such as a combat's blood loss. */
  logged: v.optional(v.boolean()),
  /** Whether that line was written in combat. Such a log grows with every turn, so its card folds the older lines. */
  inCombat: v.optional(v.boolean()),
  /** Whether the record was added to the card of its cause, as picking up a dropped weapon is. */
  isFollowUp: v.optional(v.boolean()),
  /**
   * The world time that brought the record about. Undoing it before the clock is turned back would only bring it again.
   */
  due: v.optional(v.number()),
  /**
   * Set if a roll in chat decided the latest step. It holds what is needed to take that step again with another result.
   */
  test: v.optional(
    v.object({
      message: v.string(),
      event: IncomingSchema,
      prompts: v.array(PromptSchema),
      notes: v.number(),
      changes: v.number(),
    }),
  ),
  notes: v.array(NoteSchema),
  changes: v.array(ChangeSchema),
  undone: v.boolean(),
  /**
   * Set once a step that rested on this record has been dropped from the journal. The record can then not be undone.
   */
  sealed: v.optional(v.boolean()),
});
export type JournalRecord = v.InferOutput<typeof RecordSchema>;

/** The journal is the engine's own slice. It holds a creature's open prompts and the records behind its cards. */
export const journalSlice = slice(
  {
    /**
     * The UUID of the journal's actor. A copy of that actor, and an unlinked token of it, start journals of their own.
     */
    actor: v.string(),
    serial: v.number(),
    /** The last moment of combat that was handled. */
    combat: v.nullable(v.string()),
    phase: v.number(),
    /** Recent entries that were handled but whose senders may still hold them. */
    seen: v.array(v.string()),
    prompts: v.array(PromptSchema),
    records: v.array(RecordSchema),
    /**
     * The latest batch of days that the creature has lived through, so that a batch which is resumed is not lived
     * twice.
     */
    days: v.optional(v.string()),
    /** The ids of the requests and cards that tied dropped records to those of other creatures. */
    forgotten: v.optional(v.array(v.string())),
  },
  () => ({ actor: "", serial: 0, combat: null, phase: 0, seen: [], prompts: [], records: [] }),
);
export type Journal = ReturnType<typeof journalSlice.initial>;

/** The ids of the request that a record answers and of those that it sent. They tie it to other creatures' records. */
export const requestIdsOf = ({ letter, changes }: JournalRecord): string[] => [
  ...(letter ? [letter] : []),
  ...changes.flatMap((change) =>
    change.op === "send" && change.inverse.type === "retract" ? change.inverse.letter : [],
  ),
];

/** Whether undoing a record would be in vain, since the clock would bring it about again. */
export const isBroughtByTime = ({ due, undone }: JournalRecord, now: number): boolean =>
  !undone && due !== undefined && now >= due;
