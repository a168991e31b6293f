import js from "@eslint/js";
import globals from "globals";

const markup = "Users' text must stay text: build nodes with h().";

export default [
  { ignores: [".venv/", "node_modules/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, sourceType: "module", globals: globals.browser },
    rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" },
  },
  {
    files: ["vtt_module/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/]", message: markup },
        { selector: "CallExpression[callee.property.name='insertAdjacentHTML']", message: markup },
      ],
    },
  },
  {
    files: ["vtt_module/panels/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(\\.\\./)+(page|foundry|roll20|table)/", message: "Panels know no host." }] },
      ],
    },
  },
  {
    files: ["vtt_module/foundry/**", "tests/**"],
    languageOptions: {
      globals: Object.fromEntries(
        [
          "foundry",
          "game",
          "canvas",
          "ui",
          "Hooks",
          "CONFIG",
          "CONST",
          "Roll",
          "ChatMessage",
          "Scene",
          "Actor",
          "fromUuid",
          "RollTable",
          "JournalEntry",
        ].map((name) => [name, "readonly"]),
      ),
    },
  },
  { files: ["vtt_module/roll20/**", "tests/**"], languageOptions: { globals: { chrome: "readonly" } } },
];
