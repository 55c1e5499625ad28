/** Generates the compendiums' documents from their sources, and compiles them. */

import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import Handlebars from "handlebars";
import { importSource, readJson, readLanguage } from "./source.js";
import { isForBeasts } from "./table-bands.js";

const { stableId } = await importSource("rules/engine/ids.ts");
const { ACTION_ITEM, actionMacroId, isPortable } = await importSource("rules/engine/portable-actions.ts");
const { APART } = await importSource("rules/wounds/injuries/own-table.ts");
const { RULES } = await importSource("rules/registry.ts");

/** The level of ownership that lets a player read a journal or run a macro. */
export const OBSERVER = 2;

export const picture = (icon) => `modules/open-wounds/icons/${icon}.svg`;
export const paragraphs = (...texts) =>
  texts
    .filter(Boolean)
    .map((text) => `<p>${Handlebars.escapeExpression(text)}</p>`)
    .join("");

/**
 * Foundry draws every result whose range holds the roll, so rows that share a range, as the scars do, are numbered
 * onward from it, and rows for beasts are numbered out of the dice's reach. They share it again when the table is read
 * as a GM's own.
 */
function withOwnRanges(rows) {
  let last = 0;
  return rows.map((row, i) => {
    const [min, max] = row.range;
    return {
      ...row,
      range: isForBeasts(row, i, rows) ? [min + APART, max + APART] : [last + 1, (last += max - min + 1)],
    };
  });
}

export function tableDocuments(sources) {
  return Object.values(sources).map(({ id, name, icon, rows }) => {
    const _id = stableId(`table.${id}`);
    const results = withOwnRanges(rows).map((row) => ({
      _id: stableId(`row.${row.id}`),
      _key: `!tables.results!${_id}.${stableId(`row.${row.id}`)}`,
      type: "text",
      name: row.name,
      img: picture(icon),
      description: paragraphs(row.description, row.keywords),
      range: row.range,
      weight: row.range[1] - row.range[0] + 1,
      drawn: false,
    }));
    const formula = `1d${results.findLast(({ range }) => range[1] < APART).range[1]}`;
    const flags = { "open-wounds": { table: id } };
    return {
      _id,
      _key: `!tables!${_id}`,
      name,
      img: picture(icon),
      formula,
      replacement: true,
      displayRoll: true,
      results,
      flags,
    };
  });
}

export function kitDocuments() {
  const { kits, uses, priceFactors, enchantmentPrice, text } = readJson("packs/kits.json");
  const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, key) => values[key]);
  const make = (kit, bonus, enchanted) => {
    const identifier = [enchanted && "enchanted", kit.identifier, bonus].filter(Boolean).join("-");
    const improved = bonus ? fill(text.improvedName, { name: kit.name, bonus }) : kit.name;
    const more = bonus && `${fill(text.improved, { bonus })} ${enchanted ? text.enchanted : text.refill}`;
    const _id = stableId(`kit.${identifier}`);
    return {
      _id,
      _key: `!items!${_id}`,
      name: enchanted ? fill(text.enchantedName, { name: improved }) : improved,
      type: "consumable",
      img: picture(kit.icon),
      effects: [],
      system: {
        identifier,
        description: { value: paragraphs(kit.description, more, text.use) },
        type: { value: "trinket" },
        quantity: 1,
        weight: { value: kit.weight, units: "lb" },
        price: { value: kit.price * priceFactors[bonus] + (enchanted ? enchantmentPrice : 0), denomination: "gp" },
        uses: { max: enchanted ? "" : String(uses), spent: 0, recovery: [], autoDestroy: false },
        properties: enchanted ? ["mgc"] : [],
      },
    };
  };
  return kits.flatMap((kit) => [
    ...[0, 1, 2, 3].map((bonus) => make(kit, bonus, false)),
    ...[1, 2, 3].map((bonus) => make(kit, bonus, true)),
  ]);
}

export function featDocuments() {
  const { feats, needs } = readJson("packs/feats.json");
  return feats.map(({ identifier, name, icon, description }) => {
    const _id = stableId(`feat.${identifier}`);
    const system = { identifier, description: { value: paragraphs(...description, needs) }, type: { value: "feat" } };
    return { _id, _key: `!items!${_id}`, name, type: "feat", img: picture(icon), effects: [], system };
  });
}

/** A page of dnd5e's type `rule` for each condition, which its sheets show as that condition's tooltip. */
export function ailmentDocument() {
  const { rule, status, ailment } = readLanguage("en").OPENWOUNDS;
  const _id = stableId("ailments");
  const pages = Object.entries(ailment.text).map(([id, text], i) => ({
    _id: stableId(`ailment.${id}`),
    _key: `!journal.pages!${_id}.${stableId(`ailment.${id}`)}`,
    name: status[id],
    type: "rule",
    system: { type: "condition" },
    title: { show: true, level: 1 },
    text: { format: 1, content: paragraphs(text) },
    sort: (i + 1) * 100_000,
    ownership: { default: -1 },
  }));
  return {
    _id,
    _key: `!journal!${_id}`,
    name: rule.conditions.name,
    pages,
    categories: [],
    ownership: { default: OBSERVER },
  };
}

/**
 * A macro's script. Before the macro's `run`, it finds the creatures that `on` names: none, one, or each selected one.
 */
function macroScript({ on, run }, nobody) {
  const needsActor = `if (!actor) return ui.notifications.warn(${JSON.stringify(nobody)});`;
  const lines = {
    world: [run],
    one: [needsActor, run],
    each: [
      needsActor,
      "const selected = canvas.tokens?.controlled.flatMap((token) => token.actor ?? []) ?? [];",
      "for (const creature of new Set([actor, ...selected])) {",
      `  ${run}`,
      "}",
    ],
  }[on];
  return ['const { api } = game.modules.get("open-wounds");', ...lines].join("\n");
}

/** The actions that the compendiums offer as an item and as a macro, with their names and hints. */
function portableActions() {
  const words = readLanguage("en").OPENWOUNDS;
  return RULES.flatMap((rule) =>
    Object.entries(rule.actions)
      .filter(([, action]) => isPortable(rule, action))
      .map(([id, { icon }]) => ({
        id,
        icon,
        ...words.action[id],
        needs: readJson("packs/actions.json").needs.replace("{rule}", words.rule[rule.id].name),
      })),
  );
}

export const actionDocuments = () =>
  portableActions().map(({ id, icon, name, hint, needs }) => {
    const [_id, activity] = [stableId(`action.${id}`), stableId(`activity.${id}`)];
    const system = {
      identifier: ACTION_ITEM + id.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      description: { value: paragraphs(hint, needs) },
      activities: { [activity]: { _id: activity, type: "utility", activation: { type: "special" } } },
    };
    return { _id, _key: `!items!${_id}`, name, type: "feat", img: picture(icon), effects: [], system };
  });

export function macroDocuments() {
  const { macros, nobody } = readJson("packs/macros.json");
  const actions = portableActions().map(({ id, icon, name }) => ({
    _id: actionMacroId(id),
    icon,
    name,
    on: "one",
    run: `await api.use(actor, "${id}");`,
  }));
  return [...macros, ...actions].map((macro) => {
    const { _id = stableId(`macro.${macro.id}`) } = macro;
    return {
      _id,
      _key: `!macros!${_id}`,
      name: macro.name,
      type: "script",
      scope: "global",
      img: picture(macro.icon),
      command: macroScript(macro, nobody),
      ownership: { default: OBSERVER },
    };
  });
}

/**
 * Foundry migrates a document from the version that is stamped on it, and refuses one from a version newer than its
 * own. So each is stamped with the oldest Foundry and dnd5e that the module runs on.
 */
function stamped(document) {
  const { compatibility, relationships } = readJson("module.json");
  const [system] = relationships.systems;
  const _stats = {
    coreVersion: compatibility.minimum,
    systemId: system.id,
    systemVersion: system.compatibility.minimum,
  };
  const children = ["results", "pages"].filter((key) => document[key]);
  const embedded = children.map((key) => [key, document[key].map((child) => ({ ...child, _stats }))]);
  return { ...document, ...Object.fromEntries(embedded), _stats };
}

/**
 * Compiles a compendium. Keys and ids are checked first, since Foundry's compiler silently skips a document without a
 * key.
 */
export async function writePack(folder, documents) {
  const ids = documents
    .flatMap((each) => [each, ...(each.results ?? []), ...(each.pages ?? [])])
    .map(({ _id, _key }) => _key && _id);
  if (new Set(ids).size < ids.length || !ids.every((id) => /^[a-zA-Z0-9]{16}$/.test(id))) {
    throw new Error(`${folder}: every document needs a key and an id of its own`);
  }
  const sources = fs.mkdtempSync(path.join(os.tmpdir(), "open-wounds-"));
  try {
    for (const each of documents.map(stamped))
      fs.writeFileSync(path.join(sources, `${each._id}.json`), JSON.stringify(each));
    await compilePack(sources, folder);
    for (const log of ["LOG", "LOG.old"]) fs.rmSync(path.join(folder, log), { force: true });
  } finally {
    fs.rmSync(sources, { recursive: true });
  }
}
