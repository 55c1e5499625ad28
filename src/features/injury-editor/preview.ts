/** Says what adding or changing an injury would do to one creature, by running that very action on copies. */

import { previewOutcome } from "../../foundry/authority/preview.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import type { Events } from "../../rules/engine/events.ts";
import type { Note } from "../../rules/engine/journal.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { signed, t, type Text } from "../../rules/engine/text.ts";
import { handsOf, weaponHand } from "../../rules/wounds/body/hands.ts";
import { siteFrom } from "../../rules/wounds/body/parts.ts";
import { siteName } from "../../rules/wounds/body/plans.ts";
import type { Condition, Effects } from "../../rules/wounds/injuries/effects.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { injuryModifier } from "../../rules/wounds/injuries/modifier.ts";
import { panels } from "../../rules/wounds/injuries/panel.ts";
import { lineView } from "../../ui/parts/controls.ts";
import { explained } from "../../ui/parts/terms.ts";
import { figuresBetween, foreseenActor, valueAt, type Figure } from "./figures.ts";
import { remarksOn } from "./remarks.ts";

/** Where the dice fall for the lowest result, a middling one and the highest. */
const SHARES = [0, 0.5, 0.999];

/** The card's lines that only repeat what the editor's fields and figures say. */
const RESTATED = ["injuries.gained", "injuries.gainedPlain", "injuries.effects", "editor.changed"];

const injuriesOn = (subject: Subject) => subject.view(injuries).state.injuries;

/** The penalties that one state of a creature has and another lacks. Speed, hit points and effect changes are shown as figures, and the conditions in `told` by the card's own lines. */
function penaltiesBeyond(subject: Subject, other: Subject, told: Condition[] = []): Text[] {
  const modifiersOf = (each: Subject) => each.modifierGroups().flatMap(({ modifiers }) => modifiers);
  const others = modifiersOf(other);
  const beyond = modifiersOf(subject).filter((modifier) => {
    const twin = others.findIndex((each) => same(each, modifier));
    // Bonuses add up, so each is matched only once.
    if (twin >= 0 && modifier.kind === "bonus") others.splice(twin, 1);
    if (modifier.kind === "status" && told.some(({ status }) => status === modifier.id)) return false;
    // A penalty on one item would read as if it were on every roll, and the card's line names that item.
    if ("gear" in modifier && modifier.gear) return false;
    if (modifier.kind === "other" && modifier.text.key === "keywords.change") return false;
    return twin < 0 && modifier.kind !== "speed" && modifier.kind !== "maxHpLoss";
  });
  return describeModifiers(beyond);
}

/** The hand that would make a one-handed attack. */
function attackingHand(subject: Subject): string {
  const view = subject.view(injuries);
  const hands = handsOf(view);
  const side = hands && weaponHand(view, hands)?.side;
  return say(side ? siteName({ place: "arm", part: "hand", side }) : t("editor.figure.noHand"));
}

/** An NPC's save is rolled at once, so the preview would show the result of a roll that has not been made. */
const asQuestion = (note: Note, { trauma = 0 }: Effects): Pick<Note, "text"> =>
  note.text.key === "injuries.steady" ? { text: t("injuries.askTrauma", { dc: trauma }) } : note;

/** The view model for `injury-preview.hbs`. `oldKeys` are those of the changes that the injury had before. */
export async function previewView(actor: Actor5e, event: Events["action"], effects: Effects, oldKeys: string[]) {
  const [low, middle, high] = await Promise.all(
    SHARES.map((share) => previewOutcome(actor, { ...event, type: "action" }, share, "losePart")),
  );
  if (!low || !middle || !high) return undefined;
  const { before, after, notes, prompts } = middle;
  const injury = byId(injuriesOn(after), event.target) ?? injuriesOn(after).at(-1);
  if (!injury) return undefined;

  const keys = unique((effects.changes ?? []).map(({ key }) => key));
  const unknown = keys.filter((key) => !key.startsWith("flags.") && valueAt(actor, key) === undefined);
  const foreseen = foreseenActor(actor, before.creature, after.creature);
  const isIdle = (key: string) => !oldKeys.includes(key) && valueAt(actor, key) === valueAt(foreseen, key);
  const idle = keys.filter((key) => !unknown.includes(key) && isIdle(key));
  const added = foreseen.system.attributes.hp.max ?? 0;
  const maxHp = ({ maxHp: value }: Subject) => value + added - (actor.system.attributes.hp.max ?? 0);
  const modifier = (subject: Subject) => signed(injuryModifier(subject.view(injuries)).value);
  const own: Figure[] = [
    {
      label: t("editor.figure.maxHp"),
      from: String(before.maxHp),
      to: unique([maxHp(high.after), maxHp(low.after)]).join("–"),
    },
    { label: t("number.injuryModifier"), from: modifier(before), to: modifier(after) },
    { label: t("editor.figure.hand"), from: attackingHand(before), to: attackingHand(after) },
  ];
  const figures = [
    ...own.filter(({ from, to }) => from !== to),
    ...figuresBetween(
      actor,
      foreseen,
      unique([...keys, ...oldKeys]).filter((key) => !unknown.includes(key)),
    ),
  ];
  const { site } = effects;
  const isSideOpen = !event.target && site?.place === "arm" && !site.side && (injury.byLimb || effects.loses);
  const outlooks = unique([low, high].map((each) => outlookOf(each.after, event.target)));
  const lines = [
    ...penaltiesBeyond(after, before, effects.conditions).map((text) => ({ text, tone: "harm" })),
    ...penaltiesBeyond(before, after).map((text) => ({ text: t("editor.lifted", { penalty: text }), tone: "good" })),
    ...notes.filter(({ text }) => !RESTATED.includes(text.key)).map((note) => asQuestion(note, effects)),
    ...prompts.map(({ text }) => ({ text })),
  ];
  return {
    figures: figures.map((figure) => ({ ...figure, label: explained(figure.label) })),
    lines: lines.map(lineView),
    outlook:
      outlooks.length > 1
        ? say(t("editor.between", { least: outlooks[0] ?? "", most: outlooks[1] ?? "" }))
        : outlooks[0],
    remarks: [
      ...remarksOn(before, after, injury, effects),
      ...unknown.map((key) => t("editor.remark.unknownKey", { name: actor.name, key })),
      ...idle.map((key) => t("editor.remark.idle", { key, value: valueAt(actor, key) ?? "—" })),
      ...(isSideOpen ? [t("editor.remark.side", { part: siteName(siteFrom(injury)) })] : []),
      ...(effects.subTables.length ? [t("editor.remark.rolled")] : []),
    ].map(say),
  };
}

/** What the tab would say will become of the injury. */
function outlookOf(after: Subject, id = injuriesOn(after).at(-1)?.id): string {
  const rows = panels(after.view(injuries)).flatMap(({ rows = [] }) => rows);
  return say(rows.find(({ target }) => target === id)?.value ?? "");
}
