/** Writes effects as a line of keywords, which `parseKeywords` reads back as the same effects. */

import type { Site } from "../body/parts.ts";
import { PLANS } from "../body/plans.ts";
import { FUNCTIONS, GRADES, HINDERED_ROLLS, type Change, type Effects, type Span } from "./effects.ts";
import { UNITS } from "./keyword-values.ts";

const capital = (word = "") => word.charAt(0).toUpperCase() + word.slice(1);

function time({ amount, unit }: Span): string {
  const [name] = Object.entries(UNITS).find(([, seconds]) => seconds === unit) ?? [];
  if (!name) throw new Error(`No unit of time is ${unit} seconds long.`);
  return `${amount} ${name}${amount === "1" ? "" : "s"}`;
}

/** What would end a quotation, or what an editor or the reading of a roll table would alter. */
const FRAGILE = /["\\]|[\p{C}\u2010-\u2015\u2212]|[^\S ]|(?<= ) |(?<=\[)\[|(?<=[@&]\w+)\[/gu;

function change({ key, mode, value, priority }: Change): string {
  const code = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const quoted = value.replace(FRAGILE, (found) => (/["\\]/.test(found) ? `\\${found}` : found.replace(/[^]/g, code)));
  const written = /^[+-]?[a-z\d]+$/i.test(value) ? value : `"${quoted}"`;
  return `Change: ${key} ${mode} ${written}${priority === undefined ? "" : ` priority ${priority}`}`;
}

const spot = ({ place, part, side }: Site) => `${side ? `${side} ` : ""}${part ?? place}`;

export function keywordLine(effects: Effects): string {
  const { site, penalty, bleeding, weaken, grades, recovery, surgery, terminal, trauma, exposed } = effects;
  const { conditions = [], corrodes = [], disadvantage = [], links = [], changes = [] } = effects;
  const rolls = disadvantage.map((roll) => HINDERED_ROLLS.find(({ tag }) => tag === roll)?.name);
  return [
    effects.severity && `Severity: ${effects.severity}`,
    site && `Place: ${spot(site)}`,
    ...(effects.loses ?? []).map((lost) => `Lose: ${spot(lost)}`),
    penalty && `Injury Modifier: ${penalty > 0 ? "-" : "+"}${Math.abs(penalty)}`,
    bleeding && `Bleeding: ${bleeding}`,
    weaken && `Weaken: ${weaken}`,
    ...FUNCTIONS.map((name) => grades[name] && `${capital(name)}: ${capital(GRADES[grades[name] - 1])}`),
    ...conditions.map((each) => `Condition: ${each.status}${each.time ? `, ${time(each.time)}` : ""}`),
    effects.drop && "Drop",
    ...corrodes.map((kind) => `Corrode: ${kind}`),
    rolls.length && `Disadvantage: ${rolls.join(", ")}`,
    ...links.map(({ uuid, name }) => `Effect: @UUID[${uuid}]${name && `{${name}}`}`),
    ...changes.map(change),
    recovery && `Recovery: ${recovery === "permanent" ? recovery : time(recovery)}`,
    surgery && `Surgery(${surgery.dc}/${surgery.successes})`,
    terminal && `Terminal: ${time(terminal)}`,
    trauma !== undefined && `Trauma: ${trauma}`,
    exposed !== undefined && `Exposed: ${exposed}`,
    ...effects.subTables.map((name) => capital(name)),
    effects.suits && `Suits: ${effects.suits.join(", ") || `all but ${PLANS.join(", ")}`}`,
  ].reduce<string>((line, keyword) => (keyword ? `${line}${line && " "}${keyword}.` : line), "");
}
