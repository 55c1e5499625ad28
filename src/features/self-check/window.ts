/** The window that runs the self-check in the user's own Foundry, and the same checks as a Quench batch. */

import { ID } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { HOST_CHECKS, reportOf, runCheck, titleOf, type Result } from "./run.ts";
import { expectSame, type Checks } from "./scratch.ts";
import { t } from "../../rules/engine/text.ts";
import { button } from "../../ui/parts/controls.ts";
import { TAB } from "../../ui/sheets/tab.ts";
import { hasTab } from "../../ui/sheets/tabs.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";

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
    // The second selector finds the tab on a Tidy 5e sheet.
    const tab = sheet.element.querySelector(
      `:is([data-tab="${TAB}"], [data-tab-contents-for="${TAB}"]) > .open-wounds`,
    );
    expectSame("whether the sheet has our tab", !!tab, hasTab(actor));
  },
};

export default class SelfCheckWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-selfCheck",
    window: { title: "OPENWOUNDS.window.selfCheck", icon: "fa-solid fa-stethoscope" },
    position: { width: 560, height: 720 },
    actions: { run: SelfCheckWindow.#onRun },
  };

  static override PARTS = {
    controls: { template: templatePath("self-check") },
    summary: { template: templatePath("self-check-summary") },
    results: { template: templatePath("self-check-results") },
  };

  #results: Result[] = [];

  protected override topics() {
    return [];
  }

  protected override async _prepareContext() {
    const results = this.#results;
    const [done, total] = [results.length, Object.keys(CHECKS).length];
    const passed = results.filter(({ failure }) => !failure).length;
    return {
      run: button({ ow: "run" }, t("selfCheck.run"), { icon: "play", primary: true }),
      summary: done ? say(t(done < total ? "selfCheck.running" : "selfCheck.done", { done, passed, total })) : "",
      results: results.map(({ id, failure }) => ({
        title: titleOf(id),
        failure,
        verdict: say(t(failure ? "selfCheck.failed" : "selfCheck.passed")),
      })),
      report: done === total && reportOf(results),
    };
  }

  static async #onRun(this: SelfCheckWindow): Promise<void> {
    this.#results = [];
    for (const [id, check] of Object.entries(CHECKS)) {
      const result = await runCheck(check).then(
        () => ({ id }),
        (error: Error) => ({ id, failure: error.message }),
      );
      this.#results.push(result);
      this.refresh();
    }
  }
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
