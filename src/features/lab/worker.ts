/** The script of a background worker, which plays the batches that the lab's window sends it. */

import { batchPlayer } from "../../lab/simulate.ts";
import type { Reply, Request } from "./messages.ts";

const reply = (message: Reply) => postMessage(message);

let play: ReturnType<typeof batchPlayer>;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  try {
    if ("scenario" in data) play = batchPlayer(data.scenario);
    else reply({ batch: data.batch, series: play(data.batch) });
  } catch (error) {
    reply({ failure: String(error) });
  }
});
