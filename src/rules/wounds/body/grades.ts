/** The functions of the body, the three grades of harm to each, and the house numbers for their penalties. */

import { number, ours } from "../../engine/fields.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";

export const FUNCTIONS = ["speech", "attack", "movement", "sight", "hearing", "body", "mind"] as const;
export type BodyFunction = (typeof FUNCTIONS)[number];

/** A grade is held as its place in this list, counted from 1. */
export const GRADES = ["impaired", "damaged", "crippled"] as const;
export type Grades = Partial<Record<BodyFunction, number>>;
export const [IMPAIRED, DAMAGED, CRIPPLED] = [1, 2, 3] as const;

export const gradeName = (name: string, grade: number): Text =>
  t("injuries.grade", { function: t(`function.${name}`), grade: t(`grade.${GRADES[grade - 1]}`) });

/** These are set among the options of the injuries rule. */
export const gradeOptions = ours({
  impairedPenalty: number(1, 0, 10),
  perceptionPenalty: number(2, 0, 10),
  impairedSpeed: number(5, 0, 30),
  crippledSpeed: number(5, 0, 30),
});

/** These are set among the options of the anatomy rule. */
export const limbOptions = ours({
  otherHandPenalty: number(2, 0, 10),
  spareLegGrades: number(1, 0, 2),
});

/** An option has its value whether or not its rule is on, so a lost part has its penalties with both rules off. */
export const numbersOf = (view: View) =>
  view.of<ShapeOf<{ options: typeof gradeOptions & typeof limbOptions }>>({ id: "injuries" }).options;
