/** Models Foundry's loading of Handlebars templates, and the helpers that it registers. */
import { i18n } from "./i18n.js";
import { readText, seat } from "./seat.js";

const templates = new Map();
const values =
  (helper) =>
  (...args) =>
    helper(args.slice(0, -1));

Handlebars.registerHelper({
  localize: (key, { hash }) => (Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key))),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  gt: (a, b) => a > b,
  lt: (a, b) => a < b,
  not: (value) => !value,
  and: values((all) => all.every(Boolean)),
  or: values((all) => all.some(Boolean)),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // As in Foundry, the result is not escaped.
  concat: values((all) => new Handlebars.SafeString(all.join(""))),
});

/** The top page compiles each template once for all frames, and this frame only evaluates the result. */
async function compile(path) {
  const source = seat.files.compiled(await readText(path));
  // oxlint-disable-next-line typescript/no-implied-eval -- A precompiled template is JavaScript source.
  return Handlebars.template(Function(`return ${source}`)());
}

export async function getTemplate(path, id = path) {
  if (!templates.has(path)) templates.set(path, compile(path));
  const template = await templates.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
