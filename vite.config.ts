import { defineConfig } from "vite";

const FAMILIES = Object.entries({
  vitality: "vitality",
  tactics: "tactics",
  dice: "dice",
  magic: "magic",
  campaign: "campaign|gear|knowledge",
});

export default defineConfig({
  base: "./",
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "open-wounds.js", cssFileName: "open-wounds" },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        minify: true,
        comments: false,
        chunkFileNames: "chunks/[name]-[hash].js",
        // All that start-up needs goes in one file, however many lazy chunks share parts of it.
        codeSplitting: {
          groups: [
            { name: "core", tags: ["$initial"] },
            // What a family of rules needs once one of them is on, and then what only people set off.
            ...FAMILIES.map(([name, folders]) => ({
              name,
              test: new RegExp(`src.\\w+.(${folders}).*(play|\\.wire)\\.ts$`),
            })),
            { name: "controls", test: /rules.+controls\.ts$/ },
            { name: "commands", test: /foundry.deciding\.ts$/ },
          ],
        },
      },
    },
  },
  worker: { format: "es" },
});
