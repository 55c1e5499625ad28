import type { Rule } from "./rule.ts";

/** A rule's own window. Its content is the default export of `<rule id>.window.ts`, and its title `window.<name>`. */
export interface RuleWindow {
  /** What `api.open` takes. */
  name: string;
  /** Players may open it too. */
  shared?: boolean;
  /** Where it has a button, besides the token controls. */
  place?: "groupSheet" | "combatTracker";
}

export const windowsOf = (rules: readonly Rule[]) =>
  rules.flatMap(({ id, icon, window }) => (window ? { ...window, rule: id, icon } : []));

export type DeclaredWindow = ReturnType<typeof windowsOf>[0];
