/** Runs the accessibility checker axe on a part of one user's page. */
import { createRequire } from "node:module";
import { GM } from "./table.js";

// Playwright's wrapper sends axe to every frame and opens a new page for each check, which takes several times as long.
const wrapper = createRequire(import.meta.url).resolve("@axe-core/playwright");
const AXE = createRequire(wrapper).resolve("axe-core/axe.min.js");

/**
 * Checks whatever matches `selector` in a user's frame, which must be shown. Returns axe's `violations` and `passes`.
 *
 * @example const { violations } = await checkAccessibility(table, "#open-wounds-travel");
 */
export async function checkAccessibility({ page }, selector, user = GM) {
  const frame = page.frame(user);
  if (!(await frame.evaluate(() => "axe" in window))) await frame.addScriptTag({ path: AXE });
  return frame.evaluate(async (within) => {
    const { violations, passes } = await window.axe.run(within, { resultTypes: ["violations"] });
    return { violations, passes: passes.map(({ id }) => ({ id })) };
  }, selector);
}
