/** What every button of the module does when it is clicked or dragged, whatever it is for. */

import { ID } from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";

/** The keys of the buttons whose work is still under way. A redraw replaces a button, but not its key. */
const busy = new Set<string>();

/** The element that an event came from. It is typed as a field, since that is what most listeners want. */
export const targetOf = (event: Event) => event.target as HTMLInputElement;

/** Runs a button's work once, however often the button is clicked meanwhile, and reports a failure. */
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

/** Lets an action's button be dragged to the hotbar, which imports the macro from the compendium by itself. */
export function dragMacro(event: DragEvent): void {
  const id = targetOf(event).dataset?.macro;
  if (!id) return;
  event.stopPropagation();
  const data = { type: "Macro", uuid: `Compendium.${ID}.macros.Macro.${id}` };
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
