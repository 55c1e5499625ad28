/** By the id of a trait, such as `skills:arc`: 1 puts it on the sheet, and 0 takes it off. */
export type Grants = Record<string, number>;

declare module "./rule.ts" {
  interface Rule<R extends Shape = Shape> {
    /** What it gives for as long as it is on. Unlike a condition, this is nothing to recover from. */
    grants?(view: View<R>): Grants;
  }
}
