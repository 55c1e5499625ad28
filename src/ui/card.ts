/** A card as this user may see it. Every secret is kept or told here. */

import { holderOf } from "../foundry/commands.ts";
import { world, type Actor5e, type Message5e } from "../foundry/host.ts";
import { say } from "../foundry/language.ts";
import { readActor, subjectOf, type Reading } from "../foundry/read/situation.ts";
import { readCard, type CardPart } from "../foundry/write/cards.ts";
import type { Note } from "../rules/engine/journal.ts";
import { byId, sum, unique } from "../rules/engine/lists.ts";
import { t } from "../rules/engine/text.ts";
import { duration } from "../rules/engine/units.ts";
import { RULES } from "../rules/registry.ts";
import { openPrompts } from "../rules/status.ts";
import { actionButtons, button, manualButton, promptView, type Button } from "./controls.ts";

/** One creature's parts of a card, brought up to date from its journal where that still has them. */
interface Group {
  parts: CardPart[];
  actor: Actor5e | undefined;
  reading: Reading | undefined;
  /** Whether this user sees the numbers. */
  trusted: boolean;
}

function groupsOf(parts: CardPart[]): Group[] {
  return unique(parts.map(({ actor }) => actor)).map((uuid) => {
    const stored = parts.filter((part) => part.actor === uuid);
    const { npc, hidden } = stored.at(-1)!;
    const actor = holderOf(stored.at(-1)!);
    const reading = actor && readActor(actor);
    const insider = world().user.isGM || !!actor?.isOwner;
    const fresh = stored.map((part) => ({ ...part, ...byId(reading?.journal.records ?? [], part.id) }));
    return {
      parts: fresh.filter((part) => insider || !part.hidden),
      actor,
      reading,
      trusted: insider || (!npc && !hidden),
    };
  });
}

function visibleNotes(part: CardPart, trusted: boolean): Note[] {
  if (trusted) return part.notes.filter((note) => !note.gmOnly || world().user.isGM);
  return part.notes.flatMap(({ rule, tone, public: text }) => (text ? { rule, tone, text } : []));
}

const promptsOf = ({ actor, reading, trusted }: Group, part: CardPart) =>
  actor && reading && trusted
    ? openPrompts(subjectOf(actor, reading), reading.journal.prompts).filter(({ record }) => record === part.id)
    : [];

const canUndo = (group: Group, part: CardPart) =>
  world().user.isGM &&
  !part.undone &&
  (promptsOf(group, part).length > 0 || !!byId(group.reading?.journal.records ?? [], part.id)?.changes.length);

/** How things stand now with what the notes follow. Of several cards about one thing, only the newest says. */
function following({ parts, actor, reading, trusted }: Group) {
  if (!actor || !reading || !trusted) return [];
  const subject = subjectOf(actor, reading);
  const keyOf = ({ rule, follow }: Note) => (follow === undefined ? [] : `${rule} ${follow}`);
  const keys = unique(parts.flatMap(({ notes, undone }) => (undone ? [] : notes.flatMap(keyOf))));
  return keys.flatMap((key) => {
    const newest = reading.journal.records.findLast(
      ({ notes, logged, undone }) => !logged && !undone && notes.flatMap(keyOf).includes(key),
    );
    const [id, target = ""] = key.split(" ");
    const rule = byId(subject.rules, id);
    const text = rule?.follow?.(subject.view(rule), target);
    if (!rule || !text || (newest && !byId(parts, newest.id) && !parts[0]!.logged)) return [];
    const offered = (card: string) =>
      actionButtons(subject, rule, actor.isOwner, target || undefined, (action) => action.card === card);
    return { text: say(text), buttons: offered("each"), shared: offered("all") };
  });
}

/** The world time that a card's treatments would end at. */
export function endTime(parts: CardPart[]): number {
  const now = game.time.worldTime;
  const ends = parts.map(({ at, notes, undone }) =>
    undone || at > now ? now : at + sum(notes, ({ seconds }) => seconds ?? 0),
  );
  return Math.max(now, ...ends);
}

export function cardView(message: Message5e) {
  const { value, fault } = readCard(message);
  const groups = groupsOf(value.parts);
  const parts = groups.flatMap((group) => group.parts);
  const rules: string[] = [];
  const sections = groups.flatMap((group) => {
    const { actor, reading, trusted } = group;
    const shown = group.parts.flatMap((part) => {
      const [notes, prompts] = [visibleNotes(part, trusted), promptsOf(group, part)];
      rules.push(...[...notes, ...prompts].map(({ rule }) => rule));
      const undo = parts.length > 1 && canUndo(group, part);
      return notes.length || prompts.length
        ? {
            undone: part.undone,
            lines: notes.map(({ text, detail, tone }) => ({ text: say(text), detail: detail && say(detail), tone })),
            prompts: prompts.map((prompt) => promptView(actor!, reading!, prompt)),
            undo:
              undo &&
              button({ ow: "undoPart", id: part.id }, t("card.undoPart"), {
                icon: "rotate-left",
                compact: true,
                hint: say(t("card.undoPart")),
              }),
          }
        : [];
    });
    const { name, img } = group.parts.at(-1) ?? {};
    return shown.length ? { name, img, gone: !actor && trusted, parts: shown, following: following(group) } : [];
  });

  const shared = sections.flatMap((section) => section.following.flatMap((each) => each.shared));
  const footer: Button[] = unique(shared.map(({ id }) => id)).map((id) => ({
    ...shared.find((each) => each.id === id)!,
    ow: "everyone",
  }));
  const wait = endTime(parts) - game.time.worldTime;
  if (wait && world().user.isGM)
    footer.push(button({ ow: "advanceClock" }, t("card.advance", { time: duration(wait) }), { icon: "clock" }));
  const undoable = value.parts.at(-1)?.logged ? value.parts.slice(-1) : value.parts;
  if (groups.some((group) => group.parts.some((part) => byId(undoable, part.id) && canUndo(group, part)))) {
    const key = parts.length === 1 ? "card.undo" : parts[0]!.logged ? "card.undoLast" : "card.undoAll";
    footer.push(button({ ow: "undoCard", id: message.id }, t(key), { icon: "rotate-left" }));
  }
  const named = RULES.filter((rule) => rule.switch && rules.includes(rule.id));
  return {
    title: named.map(({ id }) => say(t(`rule.${id}.name`))).join(" · "),
    manual: named[0] && manualButton(named[0]),
    icon: named[0]?.icon ?? "heart-crack",
    fault: fault && say(t("card.unreadable", { fault })),
    sections,
    footer,
    /** Every button that the footer's shared ones stand for. */
    shared,
    parts,
    timely:
      wait > 0 ||
      parts.some(({ notes }) => notes.some(({ seconds }) => seconds)) ||
      sections.some((each) => each.following.length),
  };
}
