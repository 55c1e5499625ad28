/** Reads an actor's log of its latest hits. */

import { hitLogSlice, type Line } from "../../rules/core/hit-log.ts";
import { readSlice } from "../../rules/engine/slices.ts";
import type { Actor5e } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";

/** A log that cannot be read counts as empty, since it holds nothing that lasts. */
export function readHitLog(actor: Actor5e): Line[] {
  const { value } = readSlice(hitLogSlice, flagsOf(actor).hits);
  return value.actor === actor.uuid ? value.lines : [];
}
