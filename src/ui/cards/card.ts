/** Builds the view model for `card.hbs` from a chat message. */

import { timeOwed } from "../../foundry/commands/clock.ts";
import { world, type Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { readCard, type CardPart } from "../../foundry/write/cards.ts";
import type { Note } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import { seesRoll } from "../../rules/engine/secrets.ts";
import { t } from "../../rules/engine/text.ts";
import { duration } from "../../rules/engine/units.ts";
import { RULES } from "../../rules/registry.ts";
import { groupsSeen, type Group, type SeenPart } from "./audience.ts";
import {
  actionButtons,
  button,
  lineView,
  manualButton,
  promptView,
  toolButton,
  type Button,
} from "../parts/controls.ts";
import { explained } from "../parts/terms.ts";

/** The notes that ask their card to follow something, that is, to go on showing how it stands now. */
const followed = ({ notes, undone }: Pick<CardPart, "notes" | "undone">): Note[] =>
  undone ? [] : notes.filter(({ follow }) => follow !== undefined);

const isAlike = (a: Note) => (b: Note) => a.rule === b.rule && a.follow === b.follow;

/** The notes that this card follows. Only the newest card about one thing follows it, while the journal has its record. */
function notesFollowed({ parts, live }: Group): Note[] {
  const { records = [] } = live?.reading.journal ?? {};
  const isNewest = (note: Note) => {
    const newest = records.findLast((record) => !record.logged && followed(record).some(isAlike(note)));
    return newest && !parts[0]?.logged ? byId(parts, newest.id) : parts.some(({ id }) => byId(records, id));
  };
  return parts.flatMap(followed).filter((note, i, all) => all.findIndex(isAlike(note)) === i && isNewest(note));
}

/** The present state of what the card follows, with its buttons. The text is left out if it would reveal a hidden roll. */
function following(group: Group) {
  if (!group.live) return [];
  const { actor, reading } = group.live;
  const [subject, viewer] = [subjectOf(actor, reading), viewerOf()];
  const hidden = reading.journal.records.flatMap(followed).filter((note) => !seesRoll(viewer, note));
  return notesFollowed(group).flatMap((note) => {
    const rule = byId(subject.rules, note.rule);
    const text = rule?.display.follow?.(subject.view(rule), note.follow ?? "");
    if (!rule || !text) return [];
    const offered = (card: string, target?: string) =>
      actionButtons(subject, rule, actor.isOwner, target, (action) => action.card === card);
    const buttons = offered("each", note.follow || undefined);
    const isHidden = hidden.some(isAlike(note));
    return isHidden && !buttons.length
      ? []
      : { text: isHidden ? "" : explained(text), buttons, groupButtons: offered("all") };
  });
}

/** The view model for a note in `lines.hbs`. A roll is drawn in a style of its own, in place of a tone. */
export const noteView = (note: Note) => lineView(note.isRoll ? { ...note, tone: "roll" } : note);

function sectionView(group: Group, undoEach: boolean) {
  const { name, img, parts, live, gone } = group;
  const partView = ({ id, undone, notes, prompts, undoable, hasHiddenResult }: SeenPart) => ({
    undone,
    hasHiddenResult,
    lines: notes.map(noteView),
    prompts: live ? prompts.map((prompt) => promptView(live.actor, live.reading, prompt)) : [],
    undo: undoEach && undoable && toolButton({ ow: "undoPart", id }, t("card.undoPart"), "rotate-left"),
  });
  // A combat's log shows each creature's latest line, and any line that still asks for something.
  const earlier = parts.filter((part) => part.inCombat && part !== parts.at(-1) && !part.prompts.length);
  return {
    name,
    img,
    gone,
    earlier: earlier.length > 0 && {
      key: `earlier ${earlier[0]?.id}`,
      label: say(t("card.earlier", { count: earlier.length })),
      parts: earlier.map(partView),
    },
    parts: parts.filter((part) => !earlier.includes(part)).map(partView),
    following: following(group),
  };
}

function undoButton(id: string, stored: CardPart[], parts: SeenPart[]): Button[] {
  const latest = stored.at(-1);
  const key = parts.length === 1 ? "card.undo" : latest?.logged ? "card.undoLast" : "card.undoAll";
  const possible = parts.some((part) => part.undoable && (!part.logged || part.id === latest?.id));
  return possible ? [button({ ow: "undoCard", id }, t(key), { icon: "rotate-left" })] : [];
}

export function cardView(message: Message5e) {
  const { value, fault } = readCard(message);
  const groups = groupsSeen(value.parts);
  // In a combat's log, the creature with the latest line comes last, where a reader of the chat looks first.
  const latest = ({ parts }: Group) => value.parts.findIndex(({ id }) => id === parts.at(-1)?.id);
  if (value.parts.some(({ inCombat }) => inCombat)) groups.sort((a, b) => latest(a) - latest(b));
  const parts = groups.flatMap((group) => group.parts);
  const sections = groups.map((group) => sectionView(group, parts.length > 1));
  const lines = parts.flatMap(({ notes, prompts }) => [...notes, ...prompts]);
  const named = RULES.filter((rule) => rule.switch && lines.some((line) => line.rule === rule.id));

  // The footer has one button for each action that is taken for all of the card's creatures together.
  const groupButtons = sections.flatMap((section) => section.following.flatMap((each) => each.groupButtons));
  const everyone = groupButtons
    .filter((each) => groupButtons.find(({ id }) => id === each.id) === each)
    .map((each) => ({ ...each, ow: "everyone" }));
  const owed = world().user.isGM ? timeOwed(parts) : 0;
  const clock = owed
    ? [button({ ow: "advanceClock" }, t("card.advance", { time: duration(owed) }), { icon: "clock" })]
    : [];
  return {
    title: named.map(({ id }) => say(t(`rule.${id}.name`))).join(" · "),
    manual: named[0] && manualButton(named[0]),
    icon: named[0]?.icon,
    fault: fault && say(t("card.unreadable", { fault })),
    sections,
    footer: [...everyone, ...clock, ...undoButton(message.id, value.parts, parts)],
    groupButtons,
    /** Whether it shows how a creature stands now, and not only what is on record. */
    showsPresent: groups.some(
      (group) => notesFollowed(group).length || group.parts.some(({ prompts }) => prompts.length),
    ),
    /** Whether the clock or the combat can change what it shows. */
    showsTime: owed > 0 || sections.some((section) => section.following.length),
  };
}
