/** The table of every kind of mark: which rule gives it, when it ends and what it does. */

import {
  advantage,
  bonus,
  disadvantage,
  forbid,
  HALF_SPEED,
  onEach,
  status,
  type Modifier,
} from "../../engine/modifiers.ts";
import { t } from "../../engine/text.ts";
import { MARKS_RULE, type StoredMark } from "./state.ts";

export interface MarkKind {
  /** The id of the rule that gives the mark. While that rule is off, the mark does nothing. */
  rule: string;
  icon: string;
  /**
   * When the mark ends: with the present `turn`, at the `start` of the next, when the `nextTurn` has ended, with the
   * `combat`, or on `release` from a hold.
   */
  ends: "turn" | "start" | "nextTurn" | "combat" | "release";
  /** Whether `ends` counts the turns of the mark's other creature, and not those of its bearer. */
  byOther?: boolean;
  /** The modifiers that the bearer has at all times. */
  always?: (mark: StoredMark) => Modifier[];
  /** The modifiers on the bearer's attacks against the other creature. */
  toward?: (mark: StoredMark) => Modifier[];
  /** The modifiers on the bearer's attacks against anyone else. */
  elsewhere?: (mark: StoredMark) => Modifier[];
  /** Whether the first attack that the mark modifies uses it up. */
  once?: boolean;
  /** Whether the mark follows up an attack. If that attack had no single target, the mark counts against anyone. */
  followsUp?: boolean;
  /** Whether the mark is only bookkeeping, and is shown neither on cards nor on the tab. */
  unseen?: boolean;
}

/** An effect that is only described, because no modifier can carry it. */
const inWords = (key: string): Modifier => ({ kind: "other", text: t(key) });

const shot = (icon: string, always: Required<MarkKind>["always"]): MarkKind => ({
  rule: "called-shots",
  icon,
  ends: "nextTurn",
  always,
});

const hold = (icon: string, always: Required<MarkKind>["always"]): MarkKind => ({
  rule: "combat-options",
  icon,
  ends: "release",
  always,
});

const better = () => advantage("attack");
const worse = () => disadvantage("attack");

// prettier-ignore
const KINDS = {
  shieldArm: shot("shield-halved", ({ value }) => [{ kind: "ac", value: -value }]),
  twoHandedArm: shot("hand", () => forbid("attack.twoHanded")),
  offhandArm: shot("hand", () => forbid("attack.offhand")),
  numbArm: shot("hand", () => [inWords("marks.oneAttack")]),
  ringingEar: shot("ear-listen", () => disadvantage("skill.prc")),
  deafEar: shot("ear-deaf", () => [status("deafened")]),
  stungEye: shot("eye-low-vision", () => disadvantage("skill.prc")),
  blindEye: shot("eye-slash", () => [status("blinded")]),
  lameLeg: shot("person-cane", () => [HALF_SPEED]),
  felledLeg: shot("person-falling", () => [status("prone"), { kind: "speed", op: "limit", value: 0 }]),

  dazed: { rule: "critical-effects", icon: "person-circle-question", ends: "nextTurn", always: () => [status("owConfused")] },
  stunned: { rule: "critical-effects", icon: "face-dizzy", ends: "nextTurn", always: () => [status("stunned")] },

  stabbing: { rule: "martial-attacks", icon: "khanda", ends: "turn", once: true, followsUp: true,
    toward: () => [...bonus(5, "attack"), ...onEach("noAbility", "damage")] },
  stepping: { rule: "martial-attacks", icon: "shoe-prints", ends: "turn", always: () => [inWords("marks.freeStep")] },
  hobbled: { rule: "martial-attacks", icon: "person-cane", ends: "start", byOther: true, always: () => [HALF_SPEED] },

  guarding: { rule: "combat-actions", icon: "user-shield", ends: "start", always: () => [inWords("marks.mayFollow")] },
  guarded: { rule: "combat-actions", icon: "user-shield", ends: "start", byOther: true,
    always: ({ value }) => [status("coverThreeQuarters"), ...(value ? [{ kind: "ac", value } as const] : [])] },
  harried: { rule: "combat-actions", icon: "mosquito", ends: "start", byOther: true, once: true, toward: worse, elsewhere: worse },
  hindered: { rule: "combat-actions", icon: "mosquito", ends: "start", byOther: true, always: () => [inWords("marks.onTask")] },
  fleeing: { rule: "combat-actions", icon: "person-running", ends: "start", always: () => [inWords("marks.mayLeave")] },
  // The bearer has been asked whether it grabs the other creature, which is fleeing.
  chasing: { rule: "combat-actions", icon: "person-running", ends: "turn", byOther: true, unseen: true },
  aiming: { rule: "combat-actions", icon: "crosshairs", ends: "nextTurn", once: true,
    toward: ({ value }) => [...advantage("attack"), ...bonus(value, "attack")] },
  braced: { rule: "combat-actions", icon: "shield", ends: "start", always: () => [inWords("marks.briefHp")] },
  taunted: { rule: "combat-actions", icon: "face-angry", ends: "start", byOther: true, toward: better, elsewhere: worse },

  feinted: { rule: "combat-options", icon: "mask", ends: "turn", once: true, toward: better },
  outwitted: { rule: "combat-options", icon: "mask", ends: "turn", toward: better },
  overreached: { rule: "combat-options", icon: "mask", ends: "nextTurn", once: true, toward: worse, elsewhere: worse },
  seenThrough: { rule: "combat-options", icon: "eye", ends: "combat", always: () => [inWords("marks.noFeint")] },
  grappled: hold("hand-back-fist", () => [status("grappled")]),
  restrained: hold("hands-bound", () => [status("restrained")]),
  pinned: hold("thumbtack", () => [status("owPinned")]),

  // The bearer has been offered an opportunity attack on the other creature. `text` is the id of its weapon.
  opening: { rule: "opportunity", icon: "bolt-lightning", ends: "turn", byOther: true, unseen: true },
  reacted: { rule: MARKS_RULE.id, icon: "bolt-lightning", ends: "start", unseen: true },
  turned: { rule: "facing", icon: "compass", ends: "turn", unseen: true },
} satisfies Record<string, MarkKind>;

export type Kind = keyof typeof KINDS;

export const MARKS: Record<Kind, MarkKind> = KINDS;

/** A stored mark of a kind that this release knows. */
export type Mark = StoredMark & { kind: Kind };

export const isKind = (kind: string): kind is Kind => Object.hasOwn(MARKS, kind);
