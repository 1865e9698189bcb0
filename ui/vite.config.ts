import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  resolve: { alias: { $: "/src" } },
  server: { port: 5173, strictPort: true, fs: { allow: [".", "../icons"] } },
  // The content security policy admits no data: URL.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 2000 },
});
