/** In a made-up language whose every string is bracketed and half as long again, hard-coded and clipped text shows. */
import { test as base, expect, openTable } from "../support/table.js";
import { battlefield, closeWindows, deathbed, DEATHBED_SURFACES, SURFACES } from "../support/windows.js";

const pseudo = (value) =>
  typeof value === "string"
    ? `⟦${value.replace(/\{\w+\}|[aeiou]/g, (part) => (part.length > 1 ? part : part + part))}⟧`
    : Object.fromEntries(Object.entries(value).map(([key, each]) => [key, pseudo(each)]));

const test = base.extend({
  table: async ({ page, tableUrl }, use) => {
    await page.route("**/modules/open-wounds/lang/*.json", async (route) =>
      route.fulfill({ json: pseudo(await (await route.fetch()).json()) }),
    );
    await use(await openTable(page, tableUrl));
  },
});

/** Runs in the page. */
function inspect(surface) {
  // The names of actors, items and statuses are the host's to translate.
  const named = [...[...game.actors].flatMap((actor) => [actor, ...actor.items]), ...CONFIG.statusEffects];
  const names = named.map(({ name }) => game.i18n.localize(name));
  const untranslated = (text) => {
    let rest = text;
    while (/⟦[^⟦⟧]*⟧/.test(rest)) rest = rest.replace(/⟦[^⟦⟧]*⟧/g, "");
    return /\p{L}{2}/u.test(names.reduce((left, name) => left.replaceAll(name, ""), rest));
  };
  // A term has an element of its own, but is part of the sentence around it.
  const ownText = ({ childNodes }) =>
    [...childNodes]
      .filter((node) => node.nodeType === Node.TEXT_NODE || node.matches?.(".ow-term"))
      .map(({ textContent }) => textContent)
      .join("")
      .trim();
  const elements = [...surface.querySelectorAll(".open-wounds *")];
  const texts = elements.flatMap((element) => [
    ownText(element),
    ...["aria-label", "aria-description", "placeholder", "title", "data-tooltip-text"].map(
      (name) => element.getAttribute(name) ?? "",
    ),
  ]);
  const clipped = elements.filter((element) => {
    if (
      !(element instanceof HTMLElement) ||
      !element.offsetWidth ||
      element.matches("input, select, option, textarea, i")
    )
      return false;
    const [box, bounds] = [element, element.closest(".open-wounds")].map((each) => each.getBoundingClientRect());
    const isLabel = element.matches("button, label, h3, dt, .ow-tags > li");
    const spills = element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2;
    return box.right > bounds.right + 1 || (isLabel && element.clientWidth > 0 && spills);
  });
  return {
    count: texts.filter(Boolean).length,
    untranslated: texts.filter(untranslated),
    clipped: clipped.map(({ outerHTML }) => outerHTML),
  };
}

async function expectTranslated(table, world, surfaces) {
  for (const [name, show] of Object.entries(surfaces)) {
    const { count, ...faults } = await (await show(table, world)).evaluate(inspect);
    expect(count, name).toBeGreaterThan(1);
    expect.soft(faults, name).toEqual({ untranslated: [], clipped: [] });
    await closeWindows(table);
  }
}

test("every visible string comes from lang/, and a longer one still fits", async ({ table }) => {
  await expectTranslated(table, await battlefield(table), SURFACES);
});

for (const dying of ["deaths-door", "disabled-range"]) {
  test(`so it is with every rule on, and ${dying}`, async ({ table }) => {
    await expectTranslated(table, await deathbed(table, dying), DEATHBED_SURFACES);
  });
}
