/** dnd5e copies our flags into a new form, but not back. Whatever happened in the form is carried home here. */

import { journalSlice } from "../../rules/engine/journal.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { RULES } from "../../rules/registry.ts";
import { listen } from "../hooks.ts";
import { findDocument, ID, isCreature, world, type Actor5e, type Data, type Token5e } from "../host.ts";
import { flagsOf, isSelf, readInbox, readJournal } from "../read/flags.ts";
import { entryUpdate, pruning } from "../write/entries.ts";

/** Reads the form now, and returns what writes it to the true body later. */
function pack(form: Actor5e): (body: Actor5e) => Promise<unknown> {
  const flags = flagsOf(form);
  const slices = RULES.filter(({ id, bodily }) => !bodily && flags[id]).map(({ id }) => [
    `flags.${ID}.${id}`,
    flags[id],
  ]);
  const [journal, inbox] = [readJournal(form), readInbox(form)];
  const kept = (form.flags.dnd5e?.transformOptions as { keep?: string[] } | undefined)?.keep;
  // dnd5e will write the same, but a lower maximum must meet the right hit points whichever write lands first.
  const hp = kept?.includes("hp") ? { "system.attributes.hp.value": form.system.attributes.hp.value } : {};
  return (body) => {
    const carried = inbox.map((entry) => ({
      ...entry,
      on: body.uuid,
      to: isSelf(form, entry.to) ? body.uuid : entry.to,
    }));
    const update: Data = Object.assign(
      Object.fromEntries(slices),
      hp,
      { [`flags.${ID}.journal`]: writeSlice(journalSlice, { ...journal, actor: body.uuid }) },
      pruning(readInbox(body).filter(({ id }) => !inbox.some((entry) => entry.id === id))),
      ...carried.map(entryUpdate),
    );
    return body.update(update, { diff: false, dnd5e: { concentrationCheck: false } });
  };
}

export function watchForms(): void {
  /** An unlinked token reverts by being replaced. */
  const reverting = new Map<string, ReturnType<typeof pack>>();

  listen("dnd5e.revertOriginalForm", (form) => {
    if (!isCreature(form) || !Object.keys(flagsOf(form)).length) return undefined;
    if (form.token) return void reverting.set(form.token.id, pack(form));
    const body = world().actors.get(form.flags.dnd5e?.originalActor as string);
    return body && pack(form)(body);
  });

  listen("deleteToken", ({ id }, { replacements }) => {
    const [unpack, token] = [reverting.get(id), findDocument(replacements?.[id] ?? "") as Token5e | null];
    reverting.delete(id);
    return token?.actor && unpack?.(token.actor);
  });
}
