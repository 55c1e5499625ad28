/** The base class of a window that asks for a yes or a no. Its buttons have the actions `agree` and `decline`. */

import { ModuleWindow, type RenderOptions, type WindowOptions } from "./module-window.ts";

export class Question extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { agree: Question.#onAnswer, decline: Question.#onAnswer },
  };

  #answer: ((agrees: boolean) => void) | undefined;

  /** Opens the window, and resolves to the answer. Closing the window without one declines. */
  ask(): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#answer = resolve;
      this.show().catch(reject);
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#answer?.(false);
  }

  static async #onAnswer(this: Question, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.#answer?.(dataset.action === "agree");
    await this.close();
  }
}
