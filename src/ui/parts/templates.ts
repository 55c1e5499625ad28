import { ID, modulePath } from "../../foundry/host/documents.ts";

type Template = (context: object) => string;

/** What cards and sheets need. A window loads its own when it opens. */
const COMMON = [
  "button",
  "prompt",
  "panel",
  "body-map",
  "inspiration",
  "card",
  "causes",
  "riders",
  "wounds",
  "gear",
  "item-marks",
  "nonlethal",
  "safe-rest",
];

const loaded = new Map<string, Template>();

/** Each is also the partial `open-wounds.<name>`. */
export function loadTemplates(...names: string[]): Promise<unknown> {
  const load = async (name: string) => {
    if (!loaded.has(name))
      loaded.set(
        name,
        await foundry.applications.handlebars.getTemplate(modulePath(`templates/${name}.hbs`), `${ID}.${name}`),
      );
  };
  return Promise.all([...COMMON, ...names].map(load));
}

/** Synchronous, because the hooks in which cards and sheets are drawn cannot wait. */
export const draw = (name: string, context: object): string => loaded.get(name)!(context);

/** The path of a template, for a window's `PARTS`. */
export const templatePath = (name: string): string => modulePath(`templates/${name}.hbs`);

export const preloadTemplates = () => loadTemplates("field", "lines", "hero-points", "cast-stealth");
