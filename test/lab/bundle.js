/**
 * Bundles the simulation and its rules into one script, as the lab's worker has them. Vitest reaches each import
 * through a getter, which makes the hundreds of thousands of fights in these tests several times slower.
 */

import vm from "node:vm";
import { build } from "vite";
import { ROOT } from "../../tools/paths.js";

const lib = { entry: `${ROOT}test/lab/entry.js`, formats: ["iife"], name: "lab" };
const options = { target: "es2023", write: false, minify: false, lib };
const [{ output }] = await build({ configFile: false, logLevel: "error", build: options });

/** What `entry.js` exports. */
export const lab = vm.runInThisContext(`(() => {${output[0].code}\nreturn lab;})()`, { filename: "lab-bundle.js" });
