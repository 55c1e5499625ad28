/** Every timed effect of the tactics rules. */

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
import type { Mark } from "./state.ts";

export interface MarkKind {
  /** It does nothing while this rule is off. */
  rule: string;
  icon: string;
  /** With the present turn, as the next begins, when the next has ended, with the combat, or when it is let go. */
  ends: "turn" | "start" | "nextTurn" | "combat" | "release";
  /** The turns are those of the creature that it is from. */
  byOther?: boolean;
  /** What it does at all times. */
  always?(mark: Mark): Modifier[];
  /** What it does to an attack on the other creature, and to an attack on anyone else. */
  toward?(mark: Mark): Modifier[];
  elsewhere?(mark: Mark): Modifier[];
  /** The first attack that it touches uses it up. */
  once?: boolean;
  /** It follows up an attack, which may have been rolled with no one target. */
  followsUp?: boolean;
  /** It is bookkeeping, and is not shown. */
  unseen?: boolean;
}

export const inWords = (key: string): Modifier => ({ kind: "other", text: t(key) });

const shot = (icon: string, always: MarkKind["always"]): MarkKind => ({
  rule: "called-shots",
  icon,
  ends: "nextTurn",
  always,
});

const hold = (icon: string, always: MarkKind["always"]): MarkKind => ({
  rule: "combat-options",
  icon,
  ends: "release",
  always,
});

const [better, worse] = [() => advantage("attack"), () => disadvantage("attack")];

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

  opening: { rule: "opportunity", icon: "bolt-lightning", ends: "turn", byOther: true, unseen: true },
  reacted: { rule: "fray", icon: "bolt-lightning", ends: "start", unseen: true },
  turned: { rule: "facing", icon: "compass", ends: "turn", unseen: true },
} satisfies Record<string, MarkKind>;

export type Kind = keyof typeof KINDS;

export const MARKS: Record<string, MarkKind | undefined> & Record<Kind, MarkKind> = KINDS;
