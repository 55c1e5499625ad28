/** A proficiency or language that a rule puts on the sheet, by dnd5e's key. A vehicle is a tool. */
export interface Grant {
  trait: "skill" | "tool" | "weapon" | "language";
  key: string;
  /** It is taken off the sheet instead. Only for a language. */
  withheld?: boolean;
}

declare module "./rule.ts" {
  interface Rule<R extends Shape = Shape> {
    /** One active effect carries them all. */
    grants?(view: View<R>): Grant[];
  }
}
