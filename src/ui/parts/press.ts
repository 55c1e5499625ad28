/** Runs the work behind a button once, however often the button is clicked meanwhile, and reports a failure. */

import { reportFailure } from "../../foundry/host/notices.ts";

/** The keys of the buttons whose work is still under way. A redraw replaces a button, but not its key. */
const busy = new Set<string>();

export async function press(event: MouseEvent, button: HTMLElement, work: () => unknown): Promise<void> {
  const { key = "", ow = "click" } = button.dataset;
  const isSecondClick = event.detail > 1;
  if (isSecondClick || busy.has(key)) return;
  busy.add(key);
  button.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    reportFailure(error, ow);
  } finally {
    busy.delete(key);
    button.ariaBusy = null;
  }
}
