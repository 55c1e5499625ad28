/** The window of the Lethality Lab. */

import { findActor } from "../../foundry/host/documents.ts";
import { searchActors } from "./read/setting.ts";
import { escapeHtml, say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { button } from "../../ui/parts/controls.ts";
import { resultsView, type Result } from "./results-view.ts";
import { runInWorkers } from "./run.ts";
import { formView, matchesView, sidesView } from "./setup-view.ts";
import { rulesName, Setup } from "./setup.ts";
import { mount, redraw } from "../../ui/parts/live.ts";
import { draw } from "../../ui/parts/templates.ts";
import type { Frame, WindowContent } from "../../ui/apps/frame.ts";

/** Nothing that happens at the table redraws the form. */
const STILL = { concerns: () => false, isTimely: () => false };

export default function labWindow(): WindowContent {
  const setup = new Setup();
  const form = formView(setup);
  let query = "";
  let running: AbortController | undefined;
  let result: Result | undefined;
  let status: "running" | "done" | "cancelled" | undefined;

  const isStale = () => !!result && result.fingerprint !== setup.fingerprint();

  const parts = {
    sides: () => draw("lab-sides", sidesView(setup)),
    matches: () => draw("lab-matches", matchesView(query)),
    results: () => (result ? draw("lab-results", { ...resultsView(result), stale: isStale() }) : ""),
    status() {
      const shown = status !== "running" && isStale() ? "stale" : status;
      return shown ? escapeHtml(say(t(`lab.status.${shown}`))) : "";
    },
    button() {
      const look = running ? { icon: "stop" } : { icon: "flask", primary: true };
      const ow = running ? "cancel" : "run";
      return draw("button", button({ ow }, t(`lab.${ow}`), look));
    },
  };

  function connect(frame: Frame) {
    const part = (name: string) => frame.root.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
    const update = (...names: (keyof typeof parts)[]) => names.forEach((name) => redraw(part(name)));
    const progress = part("progress") as HTMLProgressElement;
    const concerns = (uuid: string) => !!result && setup.picks.some((pick) => pick.uuid === uuid);
    for (const [name, render] of Object.entries(parts))
      mount(part(name), { ...STILL, ...(["results", "status"].includes(name) && { concerns }), render });

    function tell(next: typeof status, error?: Text) {
      status = next;
      part("error").textContent = error ? say(error) : "";
      update("status", "results");
    }

    const changed = () => tell(status);

    async function run() {
      const { signal } = (running = new AbortController());
      const names = [setup.typed.first!, setup.typed.second!].map(rulesName);
      Object.assign(progress, { value: 0, hidden: false });
      tell("running");
      update("button");
      try {
        const fingerprint = setup.fingerprint();
        const scenario = await setup.scenario();
        const report = await runInWorkers(scenario, signal, (share) => (progress.value = share));
        if (report) result = { scenario, report, names, fingerprint };
        tell(report ? "done" : "cancelled");
        if (report) part("run").scrollIntoView({ block: "start" });
      } catch (error) {
        tell(undefined, error instanceof Refusal ? error.text : undefined);
        if (!(error instanceof Refusal)) throw error;
      } finally {
        running?.abort();
        running = undefined;
        progress.hidden = true;
        update("sides", "button");
      }
    }

    function add(uuid = "") {
      const actor = findActor(uuid);
      if (actor) setup.add(actor);
      update("sides");
      changed();
    }

    frame.on("input", ({ name, value, dataset }) => {
      if (name === "search") {
        query = value;
        return update("matches");
      }
      const pick = setup.picks.find(({ uuid }) => uuid === dataset.uuid);
      if (pick) pick[name as "count" | "attacks"] = value;
      else setup.typed[name.replace("lab-", "")] = value;
      changed();
    });
    frame.on(
      "keydown",
      ({ name }, { key }) => name === "search" && key === "Enter" && add(searchActors(query)[0]?.uuid),
    );
    return {
      run: () => void (running || run().catch((error) => reportFailure(error, "lab"))),
      cancel: () => running?.abort(),
      add: ({ id }: { id?: string }) => add(id),
      remove({ id }: { id?: string }) {
        setup.picks = setup.picks.filter(({ uuid }) => uuid !== id);
        update("sides");
        if (!setup.picks.length) part("search").focus();
        changed();
      },
    };
  }

  return {
    ...STILL,
    icon: "flask",
    width: 900,
    height: 720,
    templates: ["field", "lab", "lab-sides", "lab-matches", "lab-results"],
    render: () => draw("lab", form),
    connect,
    onClose: () => running?.abort(),
  };
}
