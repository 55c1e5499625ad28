/** The script of a background worker, which plays the batches that the lab's window sends it. */

import { batchPlayer } from "../../lab/simulate.ts";
import { loadRules } from "../../rules/registry.ts";
import type { Reply, Request } from "./messages.ts";

const reply = (message: Reply) => postMessage(message);

const loaded = loadRules();
let play: ReturnType<typeof batchPlayer>;

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    await loaded;
    if ("scenario" in data) play = batchPlayer(data.scenario);
    else reply({ batch: data.batch, series: play(data.batch) });
  } catch (error) {
    reply({ failure: String(error) });
  }
});
