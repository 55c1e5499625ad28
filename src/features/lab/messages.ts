/** The messages between the lab's window and its workers. */

import type { Scenario } from "../../lab/scenario.ts";
import type { Series } from "../../lab/series.ts";
import type { Batch } from "../../lab/study.ts";

/** A worker is sent the scenario once, and then any number of its batches. */
export type Request = { scenario: Scenario } | { batch: Batch };

export type Reply = { batch: Batch; series: Series } | { failure: string };
