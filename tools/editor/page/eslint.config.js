import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const message = "Users' text must never become markup: build elements with dom.ts.";

export default defineConfig({ ignores: ["out"] }, js.configs.recommended, typescript.configs.strict, {
  files: ["**/*.ts"],
  rules: {
    "@typescript-eslint/explicit-function-return-type": "error",
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"].map((property) => ({ property, message })),
    ],
  },
});
