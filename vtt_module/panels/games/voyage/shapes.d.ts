// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.

export type Action =
  | {
      type: "cast_off";
    }
  | {
      type: "sail";
      ship?: string;
    }
  | {
      type: "lookout";
      ship?: string;
    }
  | {
      type: "repair";
      ship?: string;
    }
  | {
      type: "skip";
    }
  | {
      type: "set_weather";
      row: number | null;
      when?: "today" | "tomorrow";
    }
  | {
      type: "change_region";
      region: string;
    }
  | {
      type: "set_repair";
      difficulty: number;
      amount: string | number;
    }
  | {
      type: "plant";
      day: number;
      name:
        | string
        | {
            en: string;
            fr: string;
          };
      difficulty?: number;
      force?: string;
    }
  | {
      type: "unplant";
      index: number;
    };

export interface View {
  day: number;
  from: string | null;
  gm?: Secrets;
  length: number;
  region: Region;
  repair: Repair;
  rules: RulesView;
  ships: ShipView[];
  sightings: Sighting[];
  to: string | null;
  trail: DayView[];
  weather: Today | null;
}
export interface Secrets {
  encounters: EncounterView[];
  forecast: Coming[];
  forecast_holds: boolean;
  regions: Named[];
  tomorrow: WeatherView | null;
}
export interface EncounterView {
  day: number;
  difficulty: number;
  force: string | null;
  index: number;
  name: string;
  stage: "missed" | "planted" | "sighted";
  weather: WeatherView | null;
}
export interface WeatherView {
  difficulty: number | null;
  direction: ("abeam" | "ahead" | "astern") | null;
  drift: boolean;
  failure: number;
  failures: number[];
  name: string;
  success: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
export interface Coming {
  day: number;
  difficulty: number | null;
  direction: ("abeam" | "ahead" | "astern") | null;
  drift: boolean;
  failure: number;
  failures: number[];
  name: string;
  success: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
export interface Named {
  id: string;
  name: string;
}
export interface Region {
  dice: string;
  id: string | null;
  name: string;
  origin: string;
  rows: Row[];
}
export interface Row {
  chance: number;
  difficulty: number | null;
  direction: ("abeam" | "ahead" | "astern") | null;
  drift: boolean;
  failure: number;
  failures: number[];
  from: number;
  name: string;
  success: number;
  to: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
export interface Repair {
  amount: string;
  difficulty: number;
}
export interface RulesView {
  boatswain_from: number;
  change_die: number;
  changes_on: number;
  cook_from: number;
  edition: "adventure" | "book";
  encounter_table: boolean;
  officers_roll: boolean;
  penalty: number;
  sailor_cap: number;
  skill_dice: string;
  storm_damage: string | null;
  storm_drift: "backwards" | "none" | "random";
  weather_must_differ: boolean;
}
export interface ShipView {
  arrived_on: number | null;
  bonus: number;
  foundered: boolean;
  hit_points: number;
  hull: Hull;
  left: number;
  modifiers: Term[];
  most_hit_points: number;
  name: string;
  posts: Post[];
  sailors: number;
  sailors_needed: number;
  seat: string;
  status: string;
  today: Done;
  warnings: string[];
  weather_bonuses: WeatherBonus[];
}
export interface Hull {
  id: string;
  masts: number;
  name: string;
  size: "large" | "medium" | "small";
}
/**
 * One line of a sum.
 */
export interface Term {
  amount: number;
  reason: string;
}
export interface Post {
  label: string;
  person: Holder | null;
  post: string;
  required: boolean;
  seat: string;
}
export interface Holder {
  bonus: number;
  name: string;
  pc: boolean;
  strength: number;
  trained: boolean;
}
export interface Done {
  repaired: boolean;
  sailed: boolean;
  watch: number | null;
}
export interface WeatherBonus {
  bonus: number;
  direction: ("abeam" | "ahead" | "astern") | null;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
export interface Sighting {
  day: number;
  name: string;
}
export interface DayView {
  day: number;
  direction: ("abeam" | "ahead" | "astern") | null;
  left: number;
  progress: number;
  ship: string;
  success: boolean | null;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
export interface Today {
  difficulty: number | null;
  direction: ("abeam" | "ahead" | "astern") | null;
  drift: boolean;
  failure: number;
  failures: number[];
  name: string;
  row: number;
  success: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
