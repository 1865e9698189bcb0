// Run from the repository's root, so that it also covers the JavaScript under tests/.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["ui/dist", "ui/src/api/generated"]),
  js.configs.recommended,
  {
    files: ["ui/**/*.ts", "ui/**/*.svelte"],
    extends: [ts.configs.strict, svelte.configs.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      // It also flags a Map or URLSearchParams that lives within one call.
      "svelte/prefer-svelte-reactivity": "off",
      // TypeScript knows the type names and the generics of a component, and this rule does not.
      "no-undef": "off",
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["@tauri-apps/*"], message: "Only api/tauri.ts knows Tauri." }] },
      ],
    },
  },
  { files: ["ui/**/*.svelte", "ui/**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ["ui/src/api/tauri.ts"], rules: { "no-restricted-imports": "off" } },
  {
    files: ["tests/**/*.{js,cjs,mjs}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.jest, ...globals.mocha } },
  },
);
