/** Bundles the practice table's client, which every user's frame loads, into `practice-table/dist/`. */
import { build } from "vite";
import { ROOT } from "../paths.js";

export const buildPracticeTable = () =>
  build({
    root: `${ROOT}practice-table`,
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      minify: false,
      lib: { entry: "client.js", formats: ["es"], fileName: "client" },
      // The names of some hooks are made from the names of classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
