import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { allFigures, figuresAt, likeliest, readSkills } from "../../vtt_module/foundry/actors/figures.js";
import { SYSTEM_WORDING, actorOf, castOf } from "../support/foundry_stand_in/cast.js";

const json = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url)));
const { systems, hints } = json("vtt_module/foundry/actors/presets.json");
const figuresOf = (found) => Object.fromEntries(Object.entries(found).map(([skill, { figure }]) => [skill, figure]));

const SKILLS = ["navigation", "manoeuvre", "command", "cannon", "repair", "lookout", "fighting", "cooking", "music"];
const ON_THE_SHEET = {
  dnd5e: [6, 2, 1, 2, 1, 5, 2, 3, -1],
  pf2e: [12, 12, 8, 1, 1, 11, 10, 9, undefined],
  CoC7: [55, 70, undefined, undefined, undefined, 65, 45, undefined, undefined],
  wfrp4e: [45, 48, 29, 28, 30, 40, 31, 30, 29],
  pirateborg: [1, 2, 1, 1, 1, 1, -1, 0, -2],
  co2: [4, 2, -1, 2, 4, 3, 2, 3, -1],
};
const GUESSED = {
  worldbuilding: { navigation: 45, lookout: 61 },
  "custom-system-builder": { navigation: 4, lookout: 3 },
  homebrew: { lookout: 3 },
};

test("every preset is tried, and names only the campaign's skills", () => {
  const known = Object.keys(json("templates/schemas/person.json").$defs.skills.properties);
  for (const [id, { skills }] of Object.entries(systems)) {
    assert.ok(id in (skills ? ON_THE_SHEET : GUESSED), id);
    for (const skill of Object.keys(skills ?? hints)) assert.ok(known.includes(skill), skill);
  }
});

for (const [id, figures] of Object.entries(ON_THE_SHEET))
  test(`the preset for ${id} reads its stand-in, and says from where`, () => {
    const { skills, itemKey } = systems[id];
    const [actor] = castOf(id);
    const found = readSkills(actor, skills, { itemKey, localize: (key) => SYSTEM_WORDING[key] });
    assert.deepEqual(
      SKILLS.map((skill) => found[skill]?.figure),
      figures,
    );
    for (const figure of Object.values(found)) assert.deepEqual(figuresAt(actor, figure.source), [figure]);
  });

for (const [id, figures] of Object.entries(GUESSED))
  test(`in ${id}, figures picked on one character are read on the next`, () => {
    const [first, second] = castOf(id);
    const offered = allFigures(first, systems[id]?.within);
    const picked = Object.entries(hints).map(([skill, words]) => [
      skill,
      [likeliest(offered, words)?.source ?? "none"],
    ]);
    assert.deepEqual(figuresOf(readSkills(second, Object.fromEntries(picked))), figures);
  });

test("a total that is a getter is offered", () => {
  const sources = allFigures(castOf("CoC7")[0]).map(({ source }) => source);
  assert.ok(sources.includes("items[Orientation].system.value"));
});

test("odd data gives no figure, and no error", () => {
  const system = { none: null, words: "12 guns", endless: Infinity, empty: "", flag: true, list: [1, null, {}] };
  system.itself = system;
  system.link = { documentName: "Actor", hp: 3 };
  const actor = actorOf("odd", "Odd", { system, items: [{ name: "(((", system: null }] });
  assert.deepEqual(allFigures(actor), []);
  for (const { skills = {}, itemKey } of Object.values(systems))
    assert.deepEqual(readSkills(actor, skills, { itemKey }), {});
});

test("an item's name may hold any sign", () => {
  const actor = actorOf("a", "A", { items: [{ name: "Sail [1.5] (*+?", system: { value: 4 } }] });
  const [offered] = allFigures(actor);
  assert.deepEqual(figuresAt(actor, offered.source), [{ source: offered.source, figure: 4 }]);
});
