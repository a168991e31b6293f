// Stand-ins for each game system's actors, shaped as its open source shows them once their data is prepared.

const NAMES = ["Maëlle", "Barnaby", "Yann", "Inès"];
const each = (values, shape) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, shape(value)]));

/** Call of Cthulhu works a skill's value out when asked, so it is in no list of keys. */
class CthulhuSkill {
  constructor(base) {
    this.adjustments = { base, personal: 0 };
  }

  get value() {
    return this.adjustments.base + this.adjustments.personal;
  }
}

const cthulhuSkill = (name, key, value) => ({
  name,
  type: "skill",
  flags: { CoC7: { cocidFlag: { id: `i.skill.${key}` } } },
  system: new CthulhuSkill(value),
});
const warhammerSkill = (name, value) => ({ name, type: "skill", system: { advances: { value: 5 }, total: { value } } });
const attribute = (value, dtype = "Number") => ({ value, label: "", dtype });

/** What each system adds to an actor. Each character is `more` better than the first at keeping watch. */
const SHEETS = {
  dnd5e: (more) => ({
    system: {
      details: { level: 3 },
      abilities: each({ str: 0, dex: 2, int: 1, wis: 3 }, (mod) => ({ value: 10 + 2 * mod, mod })),
      // `value` is the multiplier of proficiency.
      skills: each({ prc: 5 + more, sur: 3, acr: 2, ath: 0, per: -1, itm: 1, slt: 2, prf: -1 }, (total) => ({
        value: 1,
        total,
        passive: 10 + total,
      })),
      tools: { navg: { value: 1, total: 6 } },
    },
  }),
  pf2e: (more) => ({
    system: { details: { level: { value: 5 } } },
    perception: { mod: 11 + more },
    skills: each({ "sailing-lore": 12, survival: 9, diplomacy: 8, crafting: 1, athletics: 10 }, (mod) => ({ mod })),
  }),
  CoC7: (more) => ({
    system: { characteristics: { dex: { value: 60 } } },
    items: [
      cthulhuSkill("Orientation", "navigate", 55),
      cthulhuSkill("Trouver objet caché", "spot-hidden", 65 + more),
      cthulhuSkill("Pilotage (Bateau)", "pilot-boat", 70),
      cthulhuSkill("Corps à corps", "fighting-brawl", 25),
      cthulhuSkill("Épée", "fighting-sword", 45),
    ],
  }),
  wfrp4e: (more) => ({
    system: { characteristics: each({ ws: 31, bs: 28, i: 35, ag: 33, dex: 30, fel: 29 }, (value) => ({ value })) },
    items: [
      { name: "Voilier", type: "career", system: { level: { value: 1 } } },
      warhammerSkill("Voile (Caravelle)", 48),
      warhammerSkill("Orientation", 45),
      warhammerSkill("Perception", 40 + more),
    ],
  }),
  pirateborg: (more) => ({
    system: {
      abilities: each({ strength: -1, agility: 2, presence: 1 + more, toughness: 0, spirit: -2 }, (value) => ({
        value,
      })),
    },
  }),
  co2: (more) => ({
    system: {
      attributes: { level: 2 },
      abilities: each({ for: 1, agi: 2, con: 0, per: 3 + more, int: 4, cha: -1, vol: 0 }, (value) => ({
        base: 0,
        value,
      })),
    },
  }),
  worldbuilding: (more) => ({
    system: {
      health: { value: 10, min: 0, max: 10 },
      attributes: {
        vigie: attribute(60 + more),
        canon: attribute("1d20 + @vigie", "Formula"),
        mer: { navigation: attribute(45), devise: attribute("Droit devant", "String") },
      },
    },
  }),
  "custom-system-builder": (more) => {
    const rows = [
      { $deleted: true, skill: "Navigation", rank: "99" },
      { $deleted: false, skill: "Navigation", rank: "4" },
      { $deleted: false, skill: "Perception", rank: `${2 + more}` },
    ];
    return { system: { props: { motto: "Onward", skills: { ...(more % 2 ? rows.reverse() : rows) } } } };
  },
  homebrew: (more) => ({
    system: { wits: { value: 3, max: 6 } },
    items: [{ name: "Notice", type: "skill", system: { die: { sides: 6 }, value: 2 + more } }],
  }),
};

/** A system's own translations, in a French world. */
export const SYSTEM_WORDING = {
  "NAME.Navigation": "Orientation",
  "NAME.Sail": "Voile",
  "NAME.Row": "Ramer",
  "NAME.Leadership": "Commandement",
  "NAME.Ranged": "Projectiles",
  "NAME.Trade": "Métier",
  "NAME.Perception": "Perception",
  "NAME.Melee": "Corps à corps",
  "NAME.Play": "Musicien",
  "NAME.Entertain": "Divertissement",
};

export function actorOf(id, name, { items = [], token = "art/token.png", ...fields }) {
  return {
    id,
    uuid: `Actor.${id}`,
    name,
    type: "character",
    img: "art/portrait.png",
    ownership: { default: 0 },
    prototypeToken: { texture: { src: token }, randomImg: token.includes("*") },
    getTokenImages: async () => [token.replace("*", "1")],
    getFlag: () => undefined,
    system: {},
    items: { contents: items },
    ...fields,
  };
}

/** Four characters, each owned by a player, and a ship. */
export function castOf(system) {
  if (!SHEETS[system]) return [];
  const owned = (number) => ({ ownership: { default: 0, [`player${`${number}`.padStart(10, "0")}`]: 3 } });
  const characters = NAMES.map((name, at) => actorOf(`pc${at}`, name, { ...SHEETS[system](at), ...owned(at) }));
  return [...characters, actorOf("ship", "The Gannet", { type: "vehicle", token: "art/ship*.png" })];
}
