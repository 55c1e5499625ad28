/** The Wounds tab of a character or NPC, and the Condition tab of an item. */

import { describeFault } from "../../foundry/authority/process.ts";
import { undoRecords } from "../../foundry/commands/undo.ts";
import { isCreature, isItem, world, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { holderSubject } from "../../foundry/read/loose-items.ts";
import { readActor, subjectOf, type Reading } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { config } from "../../foundry/settings/store.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import type { Mark } from "../../rules/engine/panels.ts";
import { PAGES, type Rule } from "../../rules/engine/rule.ts";
import { seesPrompt } from "../../rules/engine/secrets.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t } from "../../rules/engine/text.ts";
import { openPrompts } from "../../rules/status.ts";
import { bodyMap } from "./body-map.ts";
import { confirmUndo } from "../cards/confirm-undo.ts";
import { actorOf, handleClicks } from "../parts/clicks.ts";
import { actionButtons, button, promptView, toolButton, type Button } from "../parts/controls.ts";
import { findControl, mount, redraw, type LiveView } from "../parts/live.ts";
import { panelView } from "../parts/panels.ts";
import { draw } from "../parts/templates.ts";

const RECENT = 8;

export const hasTreatments = (): boolean =>
  config().active.some(
    ({ page, actions = {} }) => !page && Object.values(actions).some(({ access }) => access === "helper"),
  );

function penalties(subject: Subject) {
  const conditions = subject.modifierGroups().filter(({ rule, id }) => !byId(subject.rules, rule)?.toggles?.[id]?.on);
  const rows = conditions.map(({ name, icon, modifiers, causes }) => ({
    name: say(name),
    icon,
    value: causes && say(t("tab.from", { causes })),
    tags: describeModifiers(modifiers)
      .map(say)
      .filter((tag) => tag !== say(name)),
  }));
  const { maxHp } = subject.creature;
  const summary = subject.maxHp < maxHp ? say(t("tab.maxHp", { now: subject.maxHp, full: maxHp })) : "";
  return rows.length ? { title: say(t("tab.penalties")), icon: "scale-unbalanced", summary, rows } : undefined;
}

/** So that Undo outlives a cleared chat log. */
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
  const unlisted = subject.rules.filter((rule) => !rule.panels).flatMap((rule) => actionButtons(subject, rule, true));
  const browse = config().values.injuries === "off" ? [] : [open("injuries", "book-medical")];
  return [...treat, ...browse, open("passDays", "calendar-days"), ...unlisted];
}

export function inspirationView(points: number) {
  if (config().values.injuries === "off") return undefined;
  const step = (id: string, key: string, icon: string) => toolButton({ ow: "inspire", id }, t(key), icon);
  const tools = world().user.isGM
    ? [step("-1", "inspiration.take", "minus"), step("1", "inspiration.award", "plus")]
    : [];
  return { text: say(t("inspiration.points", { count: points })), tools };
}

/** The page that this user last chose, by actor. */
const turnedTo = new Map<string, string | undefined>();

const pageOf = (rule: Rule) => rule.page ?? "body";

function drawWounds(actor: Actor5e): string {
  const reading = readActor(actor);
  const subject = subjectOf(actor, reading);
  const marks: Mark[] = [];
  const drawn = subject.rules.flatMap((rule) =>
    (rule.panels?.(subject.view(rule)) ?? [])
      .flatMap((panel) => panelView(subject, rule, panel, actor.isOwner, marks))
      .map((panel) => ({ ...panel, page: pageOf(rule) })),
  );
  const pages = PAGES.filter((id) => drawn.some(({ page }) => page === id));
  const page = pages.find((id) => id === turnedTo.get(actor.uuid)) ?? pages[0] ?? "body";
  const isShown = (prompt: Prompt) => seesPrompt(viewerOf(), prompt, actor.isOwner);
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
    panels: drawn.filter((panel) => panel.page === page),
    penalties: penalties(subject),
    map: marks.length && page === "body" ? bodyMap(marks) : undefined,
    recent: world().user.isGM ? recent(actor, reading) : [],
    inspiration: subject.creature.npc ? undefined : inspirationView(reading.world.inspiration),
    toolbar: toolbar(actor, subject),
  });
}

function gearPanels(item: Item5e) {
  const subject = holderSubject(item);
  const gear = byId(subject.creature.gear, item.id);
  const panels = subject.rules.flatMap((rule) => {
    const panel = gear && rule.gearPanel?.(subject.view(rule), gear);
    return panel ? panelView(subject, rule, panel, item.isOwner) : [];
  });
  if (isCreature(item.actor)) return panels;
  // Nobody holds it, so nobody can pay for or work on it.
  const tool = (each: Button) => ({ ...each, ow: "itemAction", actor: item.uuid, key: each.id });
  const editable = item.isOwner && !item.pack;
  return panels.map((panel) => ({
    ...panel,
    rows: panel.rows.map((row) => ({ ...row, buttons: [], tools: editable ? row.tools.map(tool) : [] })),
  }));
}

export const tabView = (document: Actor5e | Item5e): LiveView => ({
  render: () => (isItem(document) ? draw("gear", { panels: gearPanels(document) }) : drawWounds(document)),
  concerns: (uuid) => uuid === (isItem(document) ? document.actor : document)?.uuid,
});

/** `focus` is the key of the control that had the focus before the sheet was redrawn. */
export function drawTab(root: HTMLElement, document: Actor5e | Item5e, focus?: string): void {
  mount(root, tabView(document));
  handleClicks(root, {
    undoRecord: (command) => undoRecords([{ actor: actorOf(command), id: command.id! }], confirmUndo),
    page({ id }) {
      turnedTo.set(document.uuid, id);
      redraw(root);
    },
  });
  const { activeElement, body } = root.ownerDocument;
  if (activeElement === body) findControl(root, focus)?.focus({ preventScroll: true });
}
