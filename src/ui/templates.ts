import { ID, modulePath } from "../foundry/host.ts";

type Template = (context: object) => string;

/** What cards and sheets need. A window loads its own when it opens. */
const AT_START = ["button", "prompt", "panel", "body-map", "card", "causes", "wounds", "gear"];

const loaded = new Map<string, Template>();
let starting: Promise<unknown> | undefined;

export const templatePath = (name: string): string => modulePath(`templates/${name}.hbs`);

/** Each is also the partial `open-wounds.<name>`. */
export function loadTemplates(...names: string[]): Promise<unknown> {
  const load = async (name: string) => {
    if (!loaded.has(name))
      loaded.set(name, await foundry.applications.handlebars.getTemplate(templatePath(name), `${ID}.${name}`));
  };
  starting ??= Promise.all(AT_START.map(load));
  return Promise.all([starting, ...names.map(load)]);
}

export const templatesReady = (): boolean => AT_START.every((name) => loaded.has(name));

/** Synchronous, because the hooks in which cards and sheets are drawn cannot wait. */
export const draw = (name: string, context: object): string => loaded.get(name)!(context);
