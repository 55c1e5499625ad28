/** The Wounds tab of a character or NPC, and the Condition tab of an item. */

import { describeFault } from "../../foundry/read/flags.ts";
import { undoRecords } from "../../foundry/commands/undo.ts";
import { isCreature, isItem, world, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { holderSubject } from "../../foundry/read/loose-items.ts";
import { readActor, subjectOf, type Reading } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { config } from "../../foundry/settings/store.ts";
import { profile } from "../../rules/core/profile.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import { PAGES, type Rule } from "../../rules/engine/rule.ts";
import { seesPrompt } from "../../rules/engine/secrets.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t } from "../../rules/engine/text.ts";
import { openPrompts } from "../../rules/status.ts";
import { midSentence } from "../../rules/wounds/body/harms.ts";
import { bodyOf } from "../../rules/wounds/body/plans.ts";
import { confirmUndo } from "../cards/confirm-undo.ts";
import { actorOf, handleClicks } from "../parts/clicks.ts";
import { actionButtons, button, promptView, toolButton, type Button } from "../parts/controls.ts";
import { announce, TIME } from "../parts/changes.ts";
import { mount, redraw } from "../parts/live.ts";
import { modifierLines } from "../parts/modifier-lines.ts";
import { panelView } from "../parts/panels.ts";
import { draw } from "../parts/templates.ts";
import { explained } from "../parts/terms.ts";
import { bodyPage } from "./body-page.ts";
import { FIGURES } from "./figures.ts";
import { entryClicks, openedRow, openOnFocus, openRow } from "./open-row.ts";

/** The tab's id. It has no hyphen, because dnd5e removes a tab's CSS class by matching word characters. */
export const TAB = "openWounds";

/** How many records the tab offers to undo. */
const RECENT = 8;

const hasTreatments = (): boolean =>
  config().active.some(
    ({ display, actions }) => !display.page && Object.values(actions).some(({ access }) => access === "helper"),
  );

/** The panel that lists every modifier on the creature, except those that dnd5e already shows as statuses. */
function penalties(actor: Actor5e, subject: Subject) {
  const groups = subject
    .modifierGroups()
    .filter(({ rule, id }) => !byId(subject.rules, rule)?.display.toggles?.[id]?.on);
  const rows = modifierLines(actor, groups, ({ name }) => name).map(({ name, icon, modifiers, causes }) => ({
    name: explained(name),
    icon,
    value: causes && say(t("tab.from", { causes: causes.map(midSentence) })),
    tags: describeModifiers(modifiers)
      .filter((tag) => say(tag) !== say(name))
      .map(explained),
  }));
  const { maxHp } = subject.creature;
  const summary = subject.maxHp < maxHp ? say(t("tab.maxHp", { now: subject.maxHp, full: maxHp })) : "";
  return rows.length ? { title: say(t("tab.penalties")), icon: "scale-unbalanced", summary, rows } : undefined;
}

/** The latest records with their Undo buttons, so that Undo still works after the chat log has been cleared. */
const recent = (actor: Actor5e, { journal }: Reading) =>
  journal.records
    .filter(({ changes, notes }) => changes.length && notes.length)
    .slice(-RECENT)
    .toReversed()
    .map(({ id, notes }) => ({
      text: notes.map(({ text }) => say(text)).join(" · "),
      undo: toolButton({ ow: "undoRecord", actor: actor.uuid, id }, t("card.undo"), "rotate-left"),
    }));

function toolbar(actor: Actor5e, subject: Subject): Button[] {
  const open = (id: string, icon: string) => button({ ow: "open", id, actor: actor.uuid }, t(`window.${id}`), { icon });
  const treat = actor.isOwner && hasTreatments() ? [open("treat", "hand-holding-medical")] : [];
  if (!world().user.isGM) return treat;
  const unlisted = subject.rules
    .filter((rule) => !rule.display.panels)
    .flatMap((rule) => actionButtons(subject, rule, true));
  const browse = config().values.injuries === "off" ? [] : [open("injuries", "book-medical")];
  return [...treat, ...browse, open("passDays", "calendar-days"), ...unlisted];
}

/** The view model for the party's Inspiration, which is shown only while injuries are on. */
export function inspirationView(points: number) {
  if (config().values.injuries === "off") return undefined;
  const step = (id: string, key: string, icon: string) => toolButton({ ow: "inspire", id }, t(key), icon);
  const tools = world().user.isGM
    ? [step("-1", "inspiration.take", "minus"), step("1", "inspiration.award", "plus")]
    : [];
  return { text: explained(t("inspiration.points", { count: points })), tools };
}

/** The page that this user last chose, by the UUID of the actor. */
const chosenPages = new Map<string, string | undefined>();

const pageOf = (rule: Rule) => rule.display.page ?? "body";

/** Turns a creature's tab to the page that has a rule's panels, and opens one of its rows if that is on the body map. */
export function choosePageOf({ uuid }: Actor5e, ruleId: string, target?: string): void {
  if (target) openRow(uuid, target);
  chosenPages.set(uuid, config().byId.get(ruleId)?.display.page);
  announce(uuid);
}

function drawWounds(actor: Actor5e): string {
  const reading = readActor(actor);
  const subject = subjectOf(actor, reading);
  const declared = subject.rules.flatMap((rule) =>
    (rule.display.panels?.(subject.view(rule)) ?? [])
      .filter(({ gmOnly }) => !gmOnly || world().user.isGM)
      .map((panel) => ({ rule, panel })),
  );
  const pages = PAGES.filter((id) => declared.some(({ rule }) => pageOf(rule) === id));
  const page = pages.find((id) => id === chosenPages.get(actor.uuid)) ?? pages[0] ?? "body";
  const panels = declared
    .filter(({ rule }) => pageOf(rule) === page)
    .flatMap(({ rule, panel }) => panelView(subject, rule, panel, actor.isOwner));
  const isShown = (prompt: Prompt) => seesPrompt(viewerOf(), prompt, actor.isOwner);
  // An event that is stored as `quiet` is one that is not expected to change anything.
  const waiting = world().users.activeGM ? 0 : reading.pending.filter(({ quiet }) => !quiet).length;
  const warnings = [
    ...reading.faults.map((fault) => describeFault(actor, fault)),
    ...(waiting ? [t("tab.waiting", { count: waiting })] : []),
  ];
  return draw("wounds", {
    warnings: warnings.map(say),
    prompts: openPrompts(subject, reading.journal.prompts.filter(isShown)).map((prompt) =>
      promptView(actor, reading, prompt),
    ),
    pages:
      pages.length > 1 &&
      pages.map((id) => ({ ...button({ ow: "page", id }, t(`tab.page.${id}`)), current: id === page })),
    panels,
    penalties: penalties(actor, subject),
    body: page === "body" && bodyPage(panels, bodyOf(subject.view(profile)), openedRow(actor.uuid)),
    recent: world().user.isGM ? recent(actor, reading) : [],
    inspiration: subject.creature.npc ? undefined : inspirationView(reading.world.inspiration),
    toolbar: toolbar(actor, subject),
  });
}

/** The panels of the Condition tab. */
function gearPanels(item: Item5e) {
  const subject = holderSubject(item);
  const gear = byId(subject.creature.gear, item.id);
  const panels = subject.rules.flatMap((rule) => {
    const panel = gear && rule.display.gearPanel?.(subject.view(rule), gear);
    return panel ? panelView(subject, rule, panel, item.isOwner) : [];
  });
  if (isCreature(item.actor)) return panels;
  // No creature holds the item, so nobody can pay for it or work on it. Only the GM's tools remain.
  const tool = (each: Button) => ({ ...each, ow: "itemAction", actor: item.uuid, key: each.id });
  const editable = item.isOwner && !item.pack;
  return panels.map((panel) => ({
    ...panel,
    rows: panel.rows.map((row) => ({ ...row, buttons: [], tools: editable ? row.tools.map(tool) : [] })),
  }));
}

interface TabOptions {
  /** The markup that the element already holds. */
  html?: string | undefined;
  onDraw?(html: string): void;
}

/** Draws a document's tab into an element, and keeps it up to date. */
export function drawTab(root: HTMLElement, document: Actor5e | Item5e, { html, onDraw }: TabOptions = {}): void {
  const creature = isItem(document) ? document.actor : document;
  function render() {
    const drawn = isItem(document) ? draw("gear", { panels: gearPanels(document) }) : drawWounds(document);
    onDraw?.(drawn);
    return drawn;
  }
  mount(root, { render, topics: () => (creature ? [creature.uuid, TIME, FIGURES] : [TIME]) }, html);
  openOnFocus(root, document.uuid);
  handleClicks(root, {
    ...entryClicks(root, document.uuid),
    async undoRecord(_event, { dataset }) {
      await undoRecords([{ actor: actorOf(dataset), id: dataset.id ?? "" }], confirmUndo);
    },
    page(_event, { dataset }) {
      chosenPages.set(document.uuid, dataset.id);
      redraw(root);
    },
  });
}
