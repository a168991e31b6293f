// Reads a list of sets of named JSON Schemas on standard input, and writes the list of their TypeScript declarations.

import { stdin, stdout } from "node:process";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = {
  bannerComment: "// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.",
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 120 },
};

/** The compiler knows tuples by their older keyword only, and would take any object for an empty one. */
function spelledOut(_key, value) {
  if (value?.type === "object" && !value.properties && !value.additionalProperties)
    return { tsType: "Record<string, any>" };
  if (!value?.prefixItems) return value;
  return { tsType: `[${value.prefixItems.map(itemType).join(", ")}]` };
}

function itemType(schema) {
  if (schema.$ref) return schema.$ref.split("/").pop();
  return schema.tsType ?? { integer: "number" }[schema.type] ?? schema.type ?? "string";
}

const sources = [];
for (const named of await json(stdin)) {
  const $defs = JSON.parse(JSON.stringify(named), spelledOut);
  const source = await compile({ type: "object", $defs }, "All", options);
  sources.push(
    source
      .replace(/^ \*\n(?= \* This interface was referenced)/gm, "")
      .replace(/^ \* This interface was referenced.*\n \* via the .*\n/gm, "")
      .replace(/^\/\*\*\n \*\/\n/gm, "")
      .replace("export interface All {}\n", ""),
  );
}
stdout.write(JSON.stringify(sources));
