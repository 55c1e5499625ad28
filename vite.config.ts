import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "open-wounds.js", cssFileName: "open-wounds" },
    rolldownOptions: {
      output: {
        minify: true,
        comments: false,
        chunkFileNames: "chunks/[name]-[hash].js",
        // The entry script holds nothing that a chunk imports. A host that adds a query string to the entry's address
        // would otherwise run the module twice.
        codeSplitting: {
          groups: [
            { name: "core", tags: ["$initial"], test: (id) => !id.endsWith("/src/main.ts") },
            { name: "drawings", test: /sheets.(drawings|figures.[a-z-]+\.svg)/ },
            // The GM's windows and the self-check are one file, which is fetched when the first of them is opened.
            { name: "windows", test: (id) => !id.endsWith("/src/main.ts") && !/injuries.(built-in|tables)/.test(id) },
          ],
        },
      },
    },
  },
  worker: { format: "es" },
});
