/**
 * The kinds of effect that the editor offers. Each is one keyword: it names its controls, fills them from effects, and
 * writes what they hold as that keyword, so the editor takes exactly what a table's row can say.
 */

import { t, type Text, type Words } from "../../rules/engine/text.ts";
import { LOSABLE, SIDES, siteOf, type Site } from "../../rules/wounds/body/parts.ts";
import type { Plan } from "../../rules/wounds/body/plans.ts";
import {
  CHANGE_MODES,
  FUNCTIONS,
  GEAR_KINDS,
  GRADES,
  HINDERED_ROLLS,
  noEffects,
  SUB_TABLES,
  type Effects,
  type Span,
} from "../../rules/wounds/injuries/effects.ts";
import { keywordLine } from "../../rules/wounds/injuries/keyword-line.ts";
import type { KnownStatus } from "../../rules/wounds/injuries/keyword-list.ts";
import { UNITS } from "../../rules/wounds/injuries/keyword-values.ts";

/** What the controls of one effect hold, by their names. */
export type Values = Partial<Record<string, string>>;

export type Choice = [value: string, label: Words];

/** What decides the choices in the editor's lists. */
export interface Offer {
  statuses: readonly KnownStatus[];
  /** Whether the creature has this site, on either side. */
  has(site: Site): boolean;
  plan: Plan;
  isOn(rule: string): boolean;
}

/** A text field, or a list if it has `choices`. It is labelled by `editor.control.<name>`. */
export interface Control {
  name: string;
  initial: string;
  /** `chosen` is among them, even if it would not be offered. */
  choices?(offer: Offer, chosen?: string): Choice[];
}

export interface Kind {
  id: string;
  name: Text;
  group: "grades" | "harm" | "care";
  /** Its id in the glossary, if that differs. */
  term?: string;
  controls: Control[];
  /** Whether an injury can have several of it. */
  repeats?: true;
  /** Whether it can be added for this creature in this world. Most kinds always can. */
  isOffered?(offer: Offer): boolean;
  read(effects: Effects): Values[];
  write(values: Values): string;
}

const text = (name: string, initial = ""): Control => ({ name, initial });

const list = (name: string, values: readonly string[], label: (value: string) => Words, initial = values[0]) => ({
  name,
  initial: initial ?? "",
  choices: () => values.map((value): Choice => [value, label(value)]),
});

const units = (initial: string, ...more: string[]) =>
  list("unit", [...Object.keys(UNITS), ...more], (unit) => t(`editor.unit.${unit}`), initial);

const spanValues = ({ amount, unit }: Span): Values => ({
  time: amount,
  unit: Object.entries(UNITS).find(([, seconds]) => seconds === unit)?.[0],
});

/** A unit that was typed after the number wins over the one in the list. */
const spanText = ({ time = "", unit }: Values) => (/[a-ce-z]/i.test(time) ? time : `${time} ${unit}`);

const kind = (id: string, group: Kind["group"], rest: Omit<Kind, "id" | "name" | "group">): Kind => ({
  id,
  name: t(`editor.effect.${id}`),
  group,
  ...rest,
});

const dice = (id: "bleeding" | "weaken", initial: string) =>
  kind(id, "harm", {
    controls: [text("dice", initial)],
    read: (effects) => (effects[id] ? [{ dice: effects[id] }] : []),
    write: (values) => `${id}: ${values.dice}`,
  });

const dc = (id: "trauma" | "exposed", group: Kind["group"]) =>
  kind(id, group, {
    controls: [text("dc", "12")],
    read: (effects) => (effects[id] === undefined ? [] : [{ dc: String(effects[id]) }]),
    write: (values) => `${id}: ${values.dc}`,
  });

const grades = FUNCTIONS.map((id): Kind => ({
  id,
  name: t(`function.${id}`),
  group: "grades",
  controls: [list("grade", GRADES, (grade) => t(`grade.${grade}`))],
  read: ({ grades }) => (grades[id] ? [{ grade: GRADES[grades[id] - 1] }] : []),
  write: ({ grade }) => `${id}: ${grade}`,
}));

const ROLLS = HINDERED_ROLLS.map(({ tag }) => tag);

/** The value is quoted as in any keyword line. The key and the priority stay as typed, for the reader to judge. */
function writeChange({ key = "", mode, value = "", priority }: Values): string {
  const known = CHANGE_MODES.find((each) => each === mode) ?? "add";
  const line = keywordLine({ ...noEffects(), changes: [{ key, mode: known, value }] }).slice(0, -1);
  return priority ? `${line} priority ${priority}` : line;
}

const losable = ({ has }: Offer, chosen?: string) =>
  LOSABLE.filter((part) => part === chosen || has({ ...siteOf(`left-${part}`), side: undefined }));

const loses = kind("loses", "harm", {
  term: "lostPart",
  repeats: true,
  isOffered: (offer) => offer.isOn("maiming") && losable(offer).length > 0,
  controls: [
    {
      name: "part",
      initial: "",
      choices: (offer, chosen) => [
        ["", t("editor.choosePart")],
        ...losable(offer, chosen).map((part): Choice => [part, t(`editor.site.${part}`)]),
      ],
    },
    list("side", ["", ...SIDES], (side) => t(`editor.side.${side || "same"}`)),
  ],
  read: ({ loses = [] }) => loses.map(({ place, part, side = "" }) => ({ part: part ?? place, side })),
  write: ({ part, side }) => `lose: ${side} ${part}`,
});

export const KINDS: Kind[] = [
  ...grades,
  dice("bleeding", "1d4"),
  dice("weaken", "1d6"),
  kind("conditions", "harm", {
    term: "condition",
    repeats: true,
    controls: [
      { name: "status", initial: "frightened", choices: ({ statuses }) => statuses.map(({ id, name }) => [id, name]) },
      text("time"),
      units("round"),
    ],
    read: ({ conditions = [] }) =>
      conditions.map(({ status, time }) => ({ status, ...(time ? spanValues(time) : { time: "", unit: "round" }) })),
    write: (values) => `condition: ${values.status}${values.time ? `, ${spanText(values)}` : ""}`,
  }),
  kind("disadvantage", "harm", {
    repeats: true,
    controls: [list("roll", ROLLS, (tag) => t(`rolls.${tag.replace(".", "-")}`))],
    read: ({ disadvantage = [] }) => disadvantage.map((roll) => ({ roll })),
    write: ({ roll }) => `disadvantage: ${HINDERED_ROLLS.find(({ tag }) => tag === roll)?.name}`,
  }),
  kind("drop", "harm", { controls: [], read: ({ drop }) => (drop ? [{}] : []), write: () => "drop" }),
  kind("corrodes", "harm", {
    term: "corrode",
    repeats: true,
    controls: [list("gear", GEAR_KINDS, (gear) => t(`editor.gear.${gear}`))],
    read: ({ corrodes = [] }) => corrodes.map((gear) => ({ gear })),
    write: ({ gear }) => `corrode: ${gear}`,
  }),
  loses,
  dc("trauma", "harm"),
  kind("penalty", "harm", {
    term: "injuryModifier",
    controls: [text("number", "-1")],
    read: ({ penalty }) => (penalty ? [{ number: `${penalty > 0 ? "-" : "+"}${Math.abs(penalty)}` }] : []),
    write: ({ number }) => `injury modifier: ${number}`,
  }),
  kind("subTables", "harm", {
    term: "subTable",
    repeats: true,
    controls: [list("table", SUB_TABLES, (id) => t(`table.${id}`))],
    read: ({ subTables }) => subTables.map((table) => ({ table })),
    write: ({ table = "" }) => table,
  }),
  kind("changes", "harm", {
    term: "effect",
    repeats: true,
    controls: [
      text("key"),
      list("mode", CHANGE_MODES, (mode) => t(`editor.mode.${mode}`)),
      text("value"),
      text("priority"),
    ],
    read: ({ changes = [] }) =>
      changes.map(({ key, mode, value, priority }) => ({ key, mode, value, priority: String(priority ?? "") })),
    write: writeChange,
  }),
  kind("recovery", "care", {
    controls: [text("time", "7"), units("day", "permanent")],
    read: ({ recovery }) =>
      recovery ? [recovery === "permanent" ? { time: "", unit: recovery } : spanValues(recovery)] : [],
    write: (values) => `recovery: ${values.unit === "permanent" ? values.unit : spanText(values)}`,
  }),
  kind("surgery", "care", {
    controls: [text("dc", "12"), text("successes", "3")],
    read: ({ surgery }) => (surgery ? [{ dc: String(surgery.dc), successes: String(surgery.successes) }] : []),
    write: (values) => `surgery(${values.dc}/${values.successes})`,
  }),
  kind("terminal", "care", {
    controls: [text("time", "3"), units("day")],
    read: ({ terminal }) => (terminal ? [spanValues(terminal)] : []),
    write: (values) => `terminal: ${spanText(values)}`,
  }),
  dc("exposed", "care"),
];
