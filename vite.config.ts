import { defineConfig } from "vite";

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
            // What rules that a new world has off need once they are on, and then all that decides.
            { name: "vitality", test: /rules.vitality.+play\.ts$/ },
            { name: "play", test: /rules.+play\.ts$|\.wire\.ts$/ },
            { name: "controls", test: /rules.+controls\.ts$/ },
            { name: "commands", test: /foundry.deciding\.ts$/ },
          ],
        },
      },
    },
  },
  worker: { format: "es" },
});
