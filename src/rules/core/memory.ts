/** What a scar or a lost part remembers, and the action with which its owner renames it and writes its story. */

import * as v from "valibot";
import { dateOf, WorldTime } from "../engine/clock.ts";
import { freeText } from "../engine/fields.ts";
import type { Row } from "../engine/panels.ts";
import { rowAction } from "../engine/row-actions.ts";
import type { BuiltAction, Shape, View } from "../engine/rule.ts";
import { t, WordsSchema, type Words } from "../engine/text.ts";

const TITLE_LIMIT = 60;
const STORY_LIMIT = 1000;

/** Spread these into a stored entry. All are optional, since a scar from the first release has none. */
export const memoryFields = {
  /** The world time of the harm. */
  at: v.optional(WorldTime),
  /** The name of the injury that it came from, where that is not its own name. */
  from: v.optional(WordsSchema),
  /** Who dealt it, under the name that players saw then. */
  by: v.optional(v.string()),
  /** The name and the story that its owner has given it. */
  title: v.optional(v.string()),
  story: v.optional(v.string()),
};

export type Memory = v.InferOutput<v.ObjectSchema<typeof memoryFields, undefined>>;

/** Something that remembers. `name` is what it is called until its owner renames it. */
export type Remembered = Memory & { name: Words };

/** Whether its owner has renamed it or written about it. */
export const isTold = ({ title, story }: Memory): boolean => !!(title || story);

/** Its name, its story and what it remembers, for its row on the tab. */
export function memoryRow({ name, at, from, by, title, story }: Remembered): Pick<Row, "name" | "detail" | "tags"> {
  const injury = from ?? (title && name);
  return {
    name: title || name,
    ...(story && { detail: story }),
    tags: [
      ...(injury ? [t("memory.from", { injury })] : []),
      ...(by ? [t("memory.by", { name: by })] : []),
      ...(at === undefined ? [] : [dateOf(at)]),
    ],
  };
}

/**
 * Makes the owner's action that renames a row's scar or loss and writes its story. An empty field clears it.
 *
 * @example
 * describeScar: storyAction((view, id) => byId(view.state.scars, id))
 */
export const storyAction = <R extends Shape>(
  row: (view: View<R>, id: string | undefined) => Remembered | undefined,
): BuiltAction<R> =>
  rowAction({
    icon: "feather",
    access: "owner",
    row,
    inputs: (_, { title, story }) => ({
      ownName: { ...freeText(title), limit: TITLE_LIMIT },
      story: { ...freeText(story), limit: STORY_LIMIT, multiline: true },
    }),
    run(ctx, { row: memory, inputs: { ownName, story } }) {
      if (ownName === (memory.title ?? "") && story === (memory.story ?? "")) return;
      if (ownName) memory.title = ownName;
      else delete memory.title;
      if (story) memory.story = story;
      else delete memory.story;
      ctx.whisper();
      ctx.note(t(isTold(memory) ? "memory.written" : "memory.cleared", { name: ownName || memory.name }));
    },
  });
