/** Loads the templates that cards, tabs and dialogs use at start-up, and renders them synchronously. */

import { ID, modulePath } from "../../foundry/host/documents.ts";

/** Each of these is also the partial `open-wounds.<name>`. A window loads its own parts when it opens. */
const PRELOADED = [
  "body-map",
  "button",
  "card",
  "card-part",
  "cast-stealth",
  "causes",
  "field",
  "gear",
  "hero-points",
  "inspiration",
  "item-marks",
  "launcher",
  "lines",
  "nonlethal",
  "panel",
  "prompt",
  "riders",
  "safe-rest",
  "sheet-launcher",
  "token-hud",
  "strip",
  "tray",
  "tray-prompt",
  "wounds",
] as const;

/** The path of a template, for a window's `PARTS`. */
export const templatePath = (name: string): string => modulePath(`templates/${name}.hbs`);

let loading: Promise<unknown> | undefined;
let isLoaded = false;

/** Starts loading them, if that has not begun yet, and resolves when all have arrived. A failed load is tried again. */
export function preloadTemplates(): Promise<unknown> {
  if (loading) return loading;
  const paths = Object.fromEntries(PRELOADED.map((name) => [`${ID}.${name}`, templatePath(name)]));
  loading = foundry.applications.handlebars.loadTemplates(paths).then(() => (isLoaded = true));
  loading.catch(() => (loading = undefined));
  return loading;
}

/** Foundry does not wait for the `init` hook, so it may draw the chat log before the templates have arrived. */
export const areTemplatesLoaded = (): boolean => isLoaded;

/**
 * Renders a preloaded template at once, because the hooks in which cards and sheets are drawn cannot wait.
 *
 * @example
 * element.innerHTML = draw("causes", { causes: ["Hamstrung"] });
 */
export const draw = (name: (typeof PRELOADED)[number], context: object): string =>
  Handlebars.partials[`${ID}.${name}`](context);
