/** The view model for the injury editor's fields. */

import { say } from "../../foundry/host/language.ts";
import { byId } from "../../rules/engine/lists.ts";
import { PLACES } from "../../rules/engine/panels.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { TERMS } from "../../rules/glossary/glossary.ts";
import { SEVERITIES } from "../../rules/wounds/injuries/effects.ts";
import type { KnownStatus } from "../../rules/wounds/injuries/keyword-list.ts";
import { isPaired, PARTS, SIDES } from "../../rules/wounds/injuries/sites.ts";
import { toolButton } from "../../ui/parts/controls.ts";
import { meaningOf, tooltip } from "../../ui/parts/terms.ts";
import { siteOf, type Draft, type Entry } from "./draft.ts";
import { KINDS, type Choice } from "./kinds.ts";
import { destinationChoices, type Destination } from "./saving.ts";

const GROUPS = ["grades", "harm", "care"] as const;

const options = (choices: Choice[], chosen?: string) =>
  choices.map(([value, label]) => ({ value, label: say(label), selected: value === chosen }));

/** The view model for `injury-field.hbs`. */
function field(name: string, label: Words, value = "", choices?: Choice[]) {
  return { name, problem: name, label: say(label), value, choices: choices && options(choices, value) };
}

const named = (name: string, value: string, choices?: Choice[]) =>
  field(name, t(`editor.field.${name}`), value, choices);

function entryView({ id, kind, values }: Entry, statuses: readonly KnownStatus[]) {
  const name = say(kind.name);
  const term = byId(TERMS, values.grade ? `${kind.id}.${values.grade}` : (kind.term ?? kind.id));
  const controls = kind.controls.filter((control) => control.name !== "time" || values.unit !== "permanent");
  return {
    id,
    kind: kind.id,
    name,
    tooltip: term && tooltip([{ name: say(term.name), meaning: meaningOf(term.id) }]),
    controls: controls.map((control) => ({
      ...field(
        `${id}-${control.name}`,
        t(`editor.control.${control.name}`),
        values[control.name],
        control.choices?.(statuses),
      ),
      control: control.name,
      problem: id,
      isKey: control.name === "key",
      placeholder: kind.id === "conditions" && control.name === "time" && say(t("editor.untilHealed")),
    })),
    remove: toolButton({ ow: "removeEntry", id }, t("editor.remove", { name }), "xmark"),
  };
}

export function fieldsView(draft: Draft, statuses: readonly KnownStatus[]) {
  const site = siteOf(draft);
  const sites = [...PLACES, ...PARTS].map((id): Choice => [id, t(`editor.site.${id}`)]);
  const sides = SIDES.map((id): Choice => [id, t(`editor.side.${id}`)]);
  const addable = KINDS.filter(({ id }) => !byId(draft.entries, id));
  return {
    name: named("name", draft.name),
    description: { ...named("description", draft.description), isLong: true },
    where: [
      named("site", draft.site, [["", t("editor.site.unsaid")], ...sites]),
      { ...named("side", draft.side, [["", t("editor.side.either")], ...sides]), disabled: !site || !isPaired(site) },
      named(
        "severity",
        draft.severity,
        SEVERITIES.map((id) => [id, t(`severity.${id}`)]),
      ),
    ],
    entries: draft.entries.map((entry) => entryView(entry, statuses)),
    addable: GROUPS.map((group) => ({
      label: say(t(`editor.group.${group}`)),
      choices: options(addable.filter((kind) => kind.group === group).map(({ id, name }) => [id, name])),
    })).filter(({ choices }) => choices.length),
  };
}

export function destinationView(to: Destination) {
  const { tables, uses } = destinationChoices(to);
  return {
    fields: [
      named("table", to.table, tables),
      ...(to.table ? [] : [named("tableName", to.tableName)]),
      named("useFor", to.useFor, uses),
    ],
    offersCopy: !to.table && to.useFor !== "none",
    copies: to.copies,
  };
}

export const creatureField = (uuid: string, choices: Choice[]) => named("creature", uuid, choices);
