/**
 * The GM's own injuries: adding one that was typed by hand, and changing one that a creature has. An edit makes only
 * the difference between two keyword lines, so nothing that the GM left alone is rolled or started again.
 */

import { byId, same, unique } from "../../engine/lists.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { withInputs, type BuiltAction, type View } from "../../engine/rule.ts";
import { Refusal, t, type Words } from "../../engine/text.ts";
import { easedHarms } from "../body/harms.ts";
import { siteFrom } from "../body/parts.ts";
import { withSubTables } from "./drawing.ts";
import { effectsIn, wordingFields } from "./edit-fields.ts";
import { saveInjuryRow } from "./edit-tables.ts";
import { FUNCTIONS, type Condition, type Effects } from "./effects.ts";
import { effectsOf, replaceEffects } from "./giving.ts";
import { keywordLine } from "./keyword-line.ts";
import { parseKeywords } from "./keywords.ts";
import { giveInjury } from "./landing.ts";
import { injuryAt, type Injuries, type Injury } from "./state.ts";
import { takeAddedParts, whyNotAt } from "./stumps.ts";
import { effectsInWords } from "./words.ts";

/**
 * The injury as it was written: its dice, its full times and what it did once. Its severity, place and grades are those
 * of today. An injury from the first release has no such record, and is taken as it stands.
 */
export function writtenEffects(view: View<Injuries>, injury: Injury): Effects {
  const now = effectsOf(view, injury);
  if (injury.keywords === undefined) return now;
  const { effects } = parseKeywords(injury.keywords, view.read("knownStatuses"));
  return { ...effects, severity: now.severity, site: now.site, grades: now.grades };
}

function conditionsAfter(onto: Condition[] = [], from: Condition[] = [], to: Condition[] = []): Condition[] {
  const lacks = (list: Condition[]) => (condition: Condition) => !list.some((each) => same(each, condition));
  const [ended, added] = [from.filter(lacks(to)), to.filter(lacks(from))];
  // A running condition has less time left than its line says, so it is known by its status and by having a time.
  const isEnded = ({ status, time }: Condition) => ended.some((each) => each.status === status && !each.time === !time);
  return [...onto.filter((each) => !isEnded(each)).filter(lacks(added)), ...added];
}

/** Makes the changes that lead from one set of effects to another, on a third. */
function withDifference(onto: Effects, from: Effects, to: Effects): Effects {
  const pick = <Key extends keyof Effects>(key: Key) => (same(from[key], to[key]) ? onto : to)[key];
  const keys = unique([onto, from, to].flatMap((each) => Object.keys(each) as (keyof Effects)[]));
  const grades = FUNCTIONS.map((id) => [id, (from.grades[id] === to.grades[id] ? onto : to).grades[id]] as const);
  const conditions = conditionsAfter(onto.conditions, from.conditions, to.conditions);
  const wasCorroded = (kind: string) => from.corrodes?.some((each) => each === kind);
  const corrodes = unique([
    ...(onto.corrodes ?? []).filter((kind) => !wasCorroded(kind) || to.corrodes?.includes(kind)),
    ...(to.corrodes ?? []).filter((kind) => !wasCorroded(kind)),
  ]);
  return {
    ...onto,
    ...Object.fromEntries(keys.map((key) => [key, pick(key)])),
    // Every injury has a severity and a place, so a line that names none leaves them.
    severity: pick("severity") ?? onto.severity,
    site: pick("site") ?? onto.site,
    grades: Object.fromEntries(grades.filter(([, grade]) => grade)),
    conditions: conditions.length ? conditions : undefined,
    corrodes: corrodes.length ? corrodes : undefined,
  };
}

/** What a table's row should say of an injury that is being edited: its dice and full times, with the GM's changes. */
export function asRow(view: View<Injuries>, id: string | undefined, shown: Effects, typed: Effects): Effects {
  const injury = injuryAt(view, id);
  return injury ? withDifference(writtenEffects(view, injury), shown, typed) : typed;
}

function requireName(name: string): void {
  if (!name) throw new Refusal(t("editor.unnamed"));
}

const addInjury: BuiltAction<Injuries> = withInputs({
  icon: "plus",
  access: "gm",
  window: "injuryEditor",
  inputs: () => wordingFields(),
  refusal(view, { inputs }) {
    requireName(inputs.name);
    return whyNotAt(view, effectsIn(view, inputs.keywords).site);
  },
  run(ctx, { inputs: { name, description, keywords } }) {
    giveInjury(ctx, { name, description, effects: effectsIn(ctx, keywords) });
  },
});

/** The default of an input that replaces these words. A built-in text goes by its key, and so stays translatable. */
const asInput = (words: Words) => (typeof words === "string" ? words : words.key);

/** `shown` is the keyword line that the GM started from. It is the injury's own, unless the editor says otherwise. */
const editInjury: BuiltAction<Injuries> = rowAction({
  icon: "pen-to-square",
  access: "gm",
  window: "injuryEditor",
  card: "each",
  row: injuryAt,
  inputs(view, injury) {
    const fields = wordingFields(
      asInput(injury.name),
      asInput(injury.description),
      keywordLine(writtenEffects(view, injury)),
    );
    return { ...fields, shown: fields.keywords };
  },
  refusal(view, { row, inputs }) {
    requireName(inputs.name);
    const [shown, typed] = [effectsIn(view, inputs.shown), effectsIn(view, inputs.keywords)];
    const isReworded = inputs.name !== asInput(row.name) || inputs.description !== asInput(row.description);
    const isSame = keywordLine(withDifference(shown, shown, typed)) === keywordLine(shown);
    return isSame && !isReworded ? t("editor.unchanged", { name: row.name }) : whyNotAt(view, typed.site, row);
  },
  run(ctx, { row: injury, inputs }) {
    const [shown, typed] = [effectsIn(ctx, inputs.shown), effectsIn(ctx, inputs.keywords)];
    const written = withDifference(writtenEffects(ctx, injury), shown, typed);
    if (inputs.name !== asInput(injury.name)) injury.name = inputs.name;
    if (inputs.description !== asInput(injury.description)) injury.description = inputs.description;
    ctx.note(t("editor.changed", { name: injury.name }), { detail: t("card.byGm"), follow: injury.id });
    const wanted = withDifference(effectsOf(ctx, injury), shown, typed);
    const rolled = withSubTables(ctx, wanted, true);
    for (const { name, description } of rolled.details) {
      injury.details.push({ name, description });
      ctx.note(t("card.plain", { text: name }), { detail: description });
    }
    const [site, harm] = [siteFrom(injury), byId(easedHarms(ctx).harms, injury.id)];
    replaceEffects(ctx, injury, rolled.effects);
    // A stump that is moved away from its loss is an ordinary injury.
    if (!same(site, siteFrom(injury))) delete injury.stump;
    injury.keywords = keywordLine(withDifference(written, wanted, rolled.effects));
    const effects = effectsInWords(injury);
    if (effects.length) ctx.note(t("injuries.effects", { effects }));
    ctx.emit("injuryEdited", { id: injury.id, was: harm });
    takeAddedParts(ctx, injury, shown, typed);
  },
});

export const editActions = { addInjury, editInjury, saveInjuryRow };
