/** Runs the accessibility checker axe on a part of one user's page. */
import { createRequire } from "node:module";
import { expect, GM } from "./table.js";

// Playwright's wrapper sends axe to every frame and opens a new page for each check, which takes several times as long.
const wrapper = createRequire(import.meta.url).resolve("@axe-core/playwright");
const AXE = createRequire(wrapper).resolve("axe-core/axe.min.js");

/**
 * Checks whatever matches `selector` in a user's frame, which must be shown. Returns axe's `violations` and `passes`.
 * `selector` may be any of axe's contexts, and `options` are axe's own.
 *
 * @example const { violations } = await checkAccessibility(table, "#open-wounds-travel");
 */
export async function checkAccessibility({ page }, selector, user = GM, options = {}) {
  const frame = page.frame(user);
  if (!(await frame.evaluate(() => "axe" in window))) await frame.addScriptTag({ path: AXE });
  return frame.evaluate(
    async ([within, given]) => {
      const { violations, passes } = await window.axe.run(within, { resultTypes: ["violations"], ...given });
      return { violations, passes: passes.map(({ id }) => ({ id })) };
    },
    [selector, options],
  );
}

/** A theme changes colors and no markup, so only axe's rules on color are run again in the second. */
export const AXE_BY_THEME = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };

/** Expects no serious finding in the GM's frame in either theme. */
export async function expectAccessibleInThemes(table, selector, label) {
  for (const [theme, options] of Object.entries(AXE_BY_THEME)) {
    await table.run(
      GM,
      (name) => void (document.body.className = document.body.className.replace(/theme-\w+/, `theme-${name}`)),
      theme,
    );
    const { violations, passes } = await checkAccessibility(table, selector, GM, options);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const findings = serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
    expect.soft(findings, `${label} in the ${theme} theme`).toEqual([]);
    expect(
      passes.map(({ id }) => id),
      `${label} in the ${theme} theme`,
    ).toContain("color-contrast");
  }
}
