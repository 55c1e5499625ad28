/** Finds the buttons that do nothing, by pressing them. */

/**
 * Runs in a user's frame. Presses each kind of button once, going into every window that opens, and returns the names
 * of those `pressed` and of the `dead` ones, after which nothing was written, said, drawn or downloaded. With
 * `eachAction`, each of the rules' actions is a kind of its own. Buttons that match the selector `skip` are left alone.
 */
export async function pressAll({ eachAction, skip }) {
  const { table } = parent;
  const result = { pressed: [], dead: [] };
  const seen = new Set();
  let signs = 0;
  const observer = new MutationObserver((records) => {
    signs += records.filter(({ attributeName }) => attributeName !== "aria-busy").length;
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  HTMLAnchorElement.prototype.click = () => signs++;
  for (const type of ["focusin", "input", "invalid", "scroll"]) addEventListener(type, () => signs++, true);
  HTMLInputElement.prototype.click = () => signs++;
  const count = () => signs + table.writes().length + table.notifications().length;

  const nameOf = (button) => (button.ariaLabel || button.textContent).trim().replace(/\s+/g, " ");
  function kindOf(button) {
    const { ow, action, command, id } = button.dataset;
    const marks = [ow, action, command, eachAction && ["action", "itemAction", "open"].includes(ow) && id]
      .filter(Boolean)
      .join(" ");
    if (button.matches(".map-token")) return "token";
    // The same action is the same code in every window of the module.
    if (ow) return marks;
    const place = button.closest(".application")?.id.replace(/\d+$/, "");
    return [place, marks, (!marks || button.closest("#controls, .sheet-tabs")) && nameOf(button)].join("|");
  }
  // A choice that has been made already has nothing left to do.
  const idle = `:disabled, [hidden], [aria-current], [aria-pressed=true], [data-action=close], ${skip}`;
  const isFresh = (button) => !button.matches(idle) && !seen.has(kindOf(button));

  for (;;) {
    const top = [...foundry.applications.instances.values()].findLast(({ rendered }) => rendered);
    const button = [...(top?.element ?? document).querySelectorAll("button, a[data-action]")].find(isFresh);
    if (!button && !top) return result;
    if (!button) {
      await top.close();
      await table.settle();
      continue;
    }
    seen.add(kindOf(button));
    const [name, before] = [`${top?.title ?? "Page"}: ${nameOf(button)}`, count()];
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await table.settle();
    // The table's own panels are drawn in the next animation frame.
    if (!top || count() === before)
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    result.pressed.push(name);
    if (count() === before) result.dead.push(name);
  }
}
