/** Carries the focus, the caret and the unfolded sections over from old markup to the markup that replaces it. */

/** Finds a control by its `data-key`, which stays the same when the control is drawn again. */
export const findControl = (root: HTMLElement, key: string | undefined): HTMLElement | null =>
  key ? root.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;

/** A window can be popped out into another page, whose elements `instanceof` does not recognize. */
const isInput = (element: Element): element is HTMLInputElement => element.matches("input, textarea");

/** A browser fires `change` only for text that was typed into this very element, so this fires it in its place. */
function commitLater(input: HTMLInputElement): void {
  const committed = new AbortController();
  const { signal } = committed;
  const commit = () => input.dispatchEvent(new Event("change", { bubbles: true }));
  input.addEventListener("change", () => committed.abort(), { signal });
  input.addEventListener("blur", commit, { signal });
  input.addEventListener("keydown", ({ key }) => key === "Enter" && commit(), { signal });
}

/**
 * Notes what the user is doing in an element, and returns a function that restores it in the new markup. Pass
 * `isTyping` if the focused field holds text that has not been committed yet, and that text is restored too.
 *
 * @example
 * const restore = rememberFocus(element);
 * element.innerHTML = html;
 * restore(element);
 */
export function rememberFocus(old: HTMLElement, isTyping = false): (fresh: HTMLElement) => void {
  const unfolded = [...old.querySelectorAll<HTMLElement>("details[open]")].map(({ dataset }) => dataset.key);
  const focused = old.contains(old.ownerDocument.activeElement) ? old.ownerDocument.activeElement : null;
  const isSummary = focused?.matches("summary");
  const key = (isSummary ? focused?.parentElement : focused)?.getAttribute("data-key") ?? undefined;
  return (fresh) => {
    for (const each of unfolded) findControl(fresh, each)?.toggleAttribute("open", true);
    if (!focused) return;
    const found = findControl(fresh, key);
    const control = isSummary ? found?.querySelector("summary") : found;
    const firstButton = fresh.querySelector("button") ?? fresh.closest(".open-wounds")?.querySelector("button");
    (control ?? firstButton)?.focus({ preventScroll: true });
    if (!control || !isInput(control) || !isInput(focused) || focused.selectionStart === null) return;
    if (isTyping) {
      control.value = focused.value;
      commitLater(control);
    }
    control.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  };
}
