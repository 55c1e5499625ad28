import { describe, expect, test } from "vitest";
import * as config from "../../../src/rules/engine/config.ts";
import { choice, flag, number, parseField } from "../../../src/rules/engine/fields.ts";
import { PRESETS } from "../../../src/rules/engine/rule.ts";
import { RULES } from "../../../src/rules/registry.ts";
import { refusalOf, say } from "../support.js";

describe("fields", () => {
  const [share, list, levels] = [{ type: "share" }, { type: "list" }, choice("0", "1")];

  test.each([
    [flag(false), " Yes ", true],
    [flag(true), false, false],
    [number(0, -5, 5), " − 3", -3],
    [number(0, -5, 5), "+5", 5],
    [share, "50 %", 0.5],
    [share, "0,5", 0.5],
    [share, "None", 0],
    [share, "", 0],
    [choice("atOnce", "combatEnd"), "Combat-End", "combatEnd"],
    [list, "Undead; ooze,\n undead,", ["undead", "ooze"]],
    [list, ["Fey"], ["fey"]],
  ])("%o reads %j", (field, typed, value) => expect(parseField(field, typed, "It")).toEqual(value));

  test.each([
    ...["", "1.5", "100", "1 2", "0x10", "1e1", NaN, null, {}].map((typed) => [number(0, 0, 99), typed]),
    ...["-1", "50", "%", "-"].map((typed) => [share, typed]),
    [flag(false), "-1"],
    [levels, "-1"],
    [{ type: "text" }, "x".repeat(501)],
  ])("case %# is refused by name", (field, typed) => {
    expect(refusalOf(() => parseField(field, typed, "It"))).toMatch(/^It cannot be/);
  });
});

describe("settings", () => {
  const fresh = config.readSettings(RULES, undefined);
  const resolve = (settings) => config.resolveConfig(RULES, settings);
  const switchesOf = ({ values }) =>
    ["wounds", "bleeding", "injuries", "medicine", "durability"].map((id) => values[id]);

  test.each([
    ["standard", "on wounds on on levels"],
    ["wounds-only", "on wounds off on off"],
    ["injuries-only", "off wounds on on off"],
    ["grit", "on wounds on on off"],
    ["tactical", "off levels off off levels"],
    ["old-school", "off off off off notches"],
    ["off", "off off off off off"],
  ])("preset %s", (id, values) => {
    const resolved = resolve(config.withPreset(RULES, fresh, id));
    expect([switchesOf(resolved).join(" "), config.presetOf(resolved)]).toEqual([values, id]);
    expect(resolved.options.spareLevel).toBe(id === "standard");
  });

  test("a new world is standard, and one switch makes it a mix", () => {
    expect(config.presetOf(resolve(fresh))).toBe("standard");
    expect(config.presetOf(resolve(config.withRule(RULES, fresh, "Medicine", false)))).toBeUndefined();
  });

  test("an unknown name or value is refused with the known ones", () => {
    expect(refusalOf(() => config.withRule(RULES, fresh, "wound", "on"))).toMatch(/wounds, bleeding/);
    expect(refusalOf(() => config.withRule(RULES, fresh, "bleeding", "lots"))).toMatch(/off, wounds, levels/);
    expect(refusalOf(() => config.withOption(RULES, fresh, "constructor", 1))).toMatch(/no option/);
    expect(refusalOf(() => config.withPreset(RULES, fresh, undefined))).toMatch(/no preset/);
  });

  test("a bad stored value is reported and passed over, and unknown keys are kept", () => {
    const stored = { v: 1, rules: { wounds: 7, future: "on" }, options: { thresholdFormula: "1 +", later: 1 } };
    const settings = config.withOption(RULES, config.readSettings(RULES, stored), "mode", "auto");
    expect(settings).toMatchObject(stored);
    const { values, options, faults } = resolve(settings);
    expect([values.wounds, options.thresholdFormula, faults.map(say).length]).toEqual(["off", "", 2]);
  });

  test("every option accepts its own default, and everything declared has a name", () => {
    for (const [name, field] of Object.entries(config.optionFields(RULES))) {
      expect(parseField(field, field.default, say(config.optionName(name, field)))).toEqual(field.default);
    }
    const keys = [
      ...PRESETS.map((id) => `preset.${id}.name`),
      ...config.switched(RULES).map(({ rule }) => `rule.${rule.id}.name`),
      ...RULES.flatMap((rule) => Object.keys(rule.actions).map((id) => `action.${id}.name`)),
    ];
    expect(keys.map((key) => say({ key }))).not.toContain("");
  });
});

describe("presets", () => {
  const DICE = "stacked-advantage mid-vantage stacked-resistance heavy-blows dual-wield hero-points";

  test.each(
    Object.entries({
      standard: "wounds bleeding:wounds injuries medicine anatomy maiming convalescence durability:levels",
      "wounds-only": "wounds bleeding:wounds medicine",
      "injuries-only": "injuries bleeding:wounds medicine anatomy maiming convalescence",
      grit: `wounds bleeding:wounds injuries medicine anatomy maiming convalescence exhaustion:light-heavy combat-options crafting lores travel
        companions encounter-tools minions`,
      tactical: `bleeding:levels dying:deaths-door exhaustion:ten-step rests:wilds starvation conditions
        durability:levels called-shots critical-effects martial-attacks combat-actions opportunity facing ${DICE}
        spell-checks:dc spell-duels stealth-casting languages int-proficiencies`,
      "old-school": `injured field-healing dying:negative-hp durability:notches hordes table-order natural-extremes
        spell-checks:flat slotless-casting training renown dim-darkvision`,
      thresholds: "thresholds dying:disabled-range",
      off: "",
    }),
  )("%s turns on just its own switches", (preset, wanted) => {
    const { values, active } = config.resolveConfig(
      RULES,
      config.withPreset(RULES, config.readSettings(RULES), preset),
    );
    const on = active.flatMap(({ id }) => (values[id] ? `${id}:${values[id]}`.replace(/:on$/, "") : []));
    expect([new Set(on), Object.keys(values).length]).toEqual([
      new Set(wanted.split(/\s+/).filter(Boolean)),
      config.switched(RULES).length,
    ]);
  });
});
