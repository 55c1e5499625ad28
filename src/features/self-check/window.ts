import { ID } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { HOST_CHECKS, reportOf, runCheck, titleOf, type Result } from "./run.ts";
import { expectSame, type Checks } from "./scratch.ts";
import { t } from "../../rules/engine/text.ts";
import { button } from "../../ui/parts/controls.ts";
import { hasTab, TAB } from "../../ui/sheets/tabs.ts";
import { draw } from "../../ui/parts/templates.ts";
import type { WindowContent } from "../../ui/apps/frame.ts";

type OpenSheet = {
  element: HTMLElement;
  render(options: object): Promise<unknown>;
  close(options: object): Promise<unknown>;
};

const CHECKS: Checks = {
  ...HOST_CHECKS,
  async sheets(scratch) {
    const actor = await scratch.actor();
    const sheet = actor.sheet as unknown as OpenSheet;
    await sheet.render({ force: true });
    scratch.later(() => sheet.close({ animate: false }));
    const tab = sheet.element.querySelector(
      `:is([data-tab="${TAB}"], [data-tab-contents-for="${TAB}"]) > .open-wounds`,
    );
    expectSame("whether the sheet has our tab", !!tab, hasTab(actor));
  },
};

export default function selfCheckWindow(): WindowContent {
  let results: Result[] = [];
  const total = Object.keys(CHECKS).length;
  return {
    icon: "stethoscope",
    width: 560,
    height: 720,
    templates: ["self-check"],
    render() {
      const [done, passed] = [results.length, results.filter(({ failure }) => !failure).length];
      return draw("self-check", {
        buttons: [button({ ow: "run" }, t("selfCheck.run"), { icon: "play", primary: true })],
        summary: done ? say(t(done < total ? "selfCheck.running" : "selfCheck.done", { done, passed, total })) : "",
        results: results.map(({ id, failure }) => ({
          title: titleOf(id),
          failure,
          verdict: say(t(failure ? "selfCheck.failed" : "selfCheck.passed")),
        })),
        report: done === total && reportOf(results),
      });
    },
    connect: (frame) => ({
      async run() {
        results = [];
        for (const [id, check] of Object.entries(CHECKS)) {
          results.push(
            await runCheck(check).then(
              () => ({ id }),
              (error: Error) => ({ id, failure: error.message }),
            ),
          );
          frame.redraw();
        }
      },
    }),
  };
}

interface Quench {
  registerBatch(
    key: string,
    batch: (context: { it(title: string, test: (this: { timeout(ms: number): void }) => Promise<void>): void }) => void,
    options: { displayName: string },
  ): void;
}

export function registerWithQuench(quench: unknown): void {
  (quench as Quench).registerBatch(
    `${ID}.self-check`,
    ({ it }) => {
      for (const [id, check] of Object.entries(CHECKS)) {
        it(titleOf(id), function () {
          this.timeout(30_000);
          return runCheck(check);
        });
      }
    },
    { displayName: say(t("window.selfCheck")) },
  );
}
