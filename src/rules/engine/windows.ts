/** Lists the windows that rules declare. */

import type { Rule } from "./rule.ts";

export const windowsOf = (rules: readonly Rule[]) =>
  rules.flatMap(({ id, icon, display: { window } }) => (window ? { ...window, rule: id, icon } : []));
