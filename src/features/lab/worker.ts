import type { Scenario } from "../../lab/scenario.ts";
import { simulate } from "../../lab/simulate.ts";
import { loadRules } from "../../rules/registry.ts";
import type { Message } from "./run.ts";

const post = (message: Message) => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Scenario>) => {
  loadRules()
    .then(() => post({ report: simulate(data, (progress) => post({ progress })) }))
    .catch((error: unknown) => post({ failure: String(error) }));
});
