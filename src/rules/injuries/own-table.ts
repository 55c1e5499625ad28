import { same } from "../engine/lists.ts";
import { Refusal, t, type Text } from "../engine/text.ts";
import { noEffects } from "./effects.ts";
import { LIMITS, parseKeywords } from "./keywords.ts";
import type { InjuryRow, InjuryTable } from "./table.ts";

/** A row of a GM's roll table, with its markup already reduced to plain text. */
export interface OwnRow {
  id: string;
  range: [number, number];
  name: string;
  text: string;
}

const NAME_LENGTH = 60;

export function checkRowCount(table: string, count: number): void {
  if (!count) throw new Refusal(t("ownTable.empty", { table }));
  if (count > LIMITS.rows) throw new Refusal(t("ownTable.tooManyRows", { table, count, limit: LIMITS.rows }));
}

/** Reads a GM's table. `problems` names whatever was not understood. Throws a Refusal past a limit. */
export function readOwnTable(table: string, source: OwnRow[]): { table: InjuryTable; problems: Text[] } {
  checkRowCount(table, source.length);
  const problems: Text[] = [];
  const rows = source
    .toSorted((a, b) => a.range[0] - b.range[0])
    .map((row) => {
      const [min, max] = row.range;
      const place = {
        table,
        row: row.name.trim().slice(0, NAME_LENGTH) || (min === max ? String(min) : `${min}–${max}`),
      };
      try {
        const { unread, ...read } = readRow(row);
        for (const word of unread) problems.push(t("ownTable.unread", { ...place, word }));
        return { id: row.id, min, max, ...read };
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(t("ownTable.refused", { ...place, reason: error.text })) : error;
      }
    });
  rows.slice(1).forEach(({ min }, i) => {
    const next = Math.max(...rows.slice(0, i + 1).map(({ max }) => max)) + 1;
    if (min !== next)
      problems.push(t(min > next ? "ownTable.gap" : "ownTable.overlap", { table, result: Math.min(min, next) }));
  });
  return { table: { name: table, icon: "user-injured", rows }, problems };
}

/** Keywords may have been typed in the name as well as in the description, and either may be empty. */
function readRow({ name, text }: OwnRow): Pick<InjuryRow, "name" | "description" | "effects"> & { unread: string[] } {
  const inName = parseKeywords(name);
  // A name of plain words is only a name, even "Hearing Impaired" or "Trauma".
  const marked = /[:=(.,;\d]/.test(name);
  const nameHasKeywords = marked && !same(inName.effects, noEffects());
  if (nameHasKeywords && text.trim() && inName.description) {
    const { effects, unread } = parseKeywords(`${name}\n${text}`);
    return {
      name: inName.description.replace(/\.$/, ""),
      description: parseKeywords(text).description,
      effects,
      unread,
    };
  }
  const { effects, description, unread } = parseKeywords(nameHasKeywords ? `${name}\n${text}` : text);
  if (marked && !nameHasKeywords) unread.unshift(...inName.unread);
  if (name.trim() && !nameHasKeywords) return { name: name.trim(), description, effects, unread };
  const [, first = "", rest = ""] = /^(.*?)(?:[.!?:](?: |$)|$)(.*)$/.exec(description) ?? [];
  if (first && first.length <= NAME_LENGTH) return { name: first, description: rest, effects, unread };
  return { name: t("injuries.unnamed"), description, effects, unread };
}
