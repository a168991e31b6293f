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
      profile?: string;
      hunts?: boolean;
    }
  | {
      type: "unplant";
      index: number;
    }
  | {
      type: "read_sky";
      ship?: string;
    }
  | {
      type: "order";
      ship?: string;
      row: "canvas" | "navigator" | "rations" | "sighting";
      order:
        | "shortened"
        | "plain"
        | "pressed"
        | "course"
        | "seek"
        | "full"
        | "short"
        | "close"
        | "hold_on"
        | "avoid"
        | "auto";
    }
  | {
      type: "respond";
      response: "close" | "hold_on" | "avoid";
    }
  | {
      type: "set_course";
      to: number;
    }
  | {
      type: "put_in";
    }
  | {
      type: "pass_by";
    }
  | {
      type: "end_here";
    }
  | {
      type: "victual";
    }
  | {
      type: "mend";
      days?: number;
    }
  | {
      type: "refit";
      /**
       * @maxItems 40
       */
      ships?: {
        seat?: string;
        ship: {
          format?: 1 | 2;
          kind?: "ship";
          id?: string;
          origin?: "source" | "weathergage" | "house";
          name:
            | string
            | {
                en: string;
                fr: string;
              };
          hull: string;
          status?: "intact" | "damaged" | "badly_damaged";
          morale?: number;
          hands?: number;
          damage?: number;
          upgrades?: {
            speed?: number;
            hull?: number;
            yard?: boolean;
          };
          temperament?: "gunner" | "rammer" | "runner";
          breaking_point?: number;
          motive?:
            | string
            | {
                en: string;
                fr: string;
              };
          cargo?:
            | string
            | {
                en: string;
                fr: string;
              };
          /**
           * @maxItems 100
           */
          goods?: {
            id?: string;
            name:
              | string
              | {
                  en: string;
                  fr: string;
                };
            size: number;
            worth: number;
          }[];
          provisions?: number;
          flag?:
            | string
            | {
                en: string;
                fr: string;
              };
          notes?:
            | string
            | {
                en: string;
                fr: string;
              };
          picture?: string;
          party?: boolean;
          actor?: {
            uuid: string;
            token?: string;
          };
          prize?: boolean;
          sunk?: boolean;
          /**
           * @maxItems 100
           */
          crew?: {
            id?: string;
            name:
              | string
              | {
                  en: string;
                  fr: string;
                };
            pc?: boolean;
            level?: number;
            voyage?: {
              post: "helmsman" | "navigator" | "fiddler" | "lookout" | "carpenter" | "cook" | "boatswain" | "sailor";
              bonus?: number;
              trained?: boolean;
              strength?: number;
            };
            naval_grid?: {
              post: "captain" | "quartermaster" | "helmsman" | "gunner" | "carpenter" | "lookout" | "cook" | "sailor";
              skills?: {
                command?: number;
                navigation?: number;
                manoeuvre?: number;
                ram?: number;
                cannon?: number;
                repair?: number;
                lookout?: number;
                upgrade?: number;
              };
              speed_bonus?: number;
              sinking_bonus?: number;
            };
            naval_abstract?: {
              skills?: {
                sail?: number;
                manoeuvre?: number;
                repair?: number;
                command?: number;
                cannon?: number;
                ram?: number;
                board?: number;
              };
            };
            skills?: {
              navigation?: number;
              manoeuvre?: number;
              command?: number;
              cannon?: number;
              repair?: number;
              lookout?: number;
              fighting?: number;
              ram?: number;
              upgrade?: number;
              cooking?: number;
              music?: number;
            };
          }[];
          voyage?: {
            hit_points?: number;
            sailors_needed?: number;
            sailors?: number;
            sailor_bonus?: number;
            untrained_sailors?: number;
            /**
             * @maxItems 2
             */
            required_posts?: ("navigator" | "fiddler")[];
            /**
             * @maxItems 21
             */
            weather_bonuses?: {
              wind: "calm" | "breeze" | "light" | "moderate" | "strong" | "high" | "storm";
              direction?: "astern" | "abeam" | "ahead";
              bonus: number;
            }[];
          };
          naval_grid?: {
            hull_points?: number;
            speed?: string | number;
            firepower?: string | number;
            range?: number;
            sailors?: number;
            gunners?: number;
            can_patch?: boolean;
            ram_ship?: boolean;
            skill?: number;
            /**
             * @maxItems 8
             */
            weapons?: string[];
            /**
             * @maxItems 6
             */
            vacant?: ("captain" | "quartermaster" | "helmsman" | "gunner" | "carpenter" | "lookout")[];
            oars?: boolean;
          };
          naval_abstract?: {
            speed?: number;
            manoeuvre?: number;
            damage?: number;
            hit_points?: number;
            advantages?: {
              damage: number;
              speed: number;
              manoeuvre: number;
              repair: number;
            };
          };
        };
      }[];
      /**
       * @maxItems 40
       */
      gone?: {
        seat: string;
        why: "lost" | "sold";
      }[];
      days?: number;
    };

/**
 * `length`, `from` and `to` are those of the course being sailed.
 */
export interface View {
  day: number;
  foreseen: WeatherView | null;
  from: string | null;
  gm?: Secrets;
  length: number;
  off_port: string | null;
  port: string | null;
  region: Region;
  repair: Repair;
  route: RouteView | null;
  rules: RulesView;
  ships: ShipView[];
  sightings: Sighting[];
  to: string | null;
  trail: DayView[];
  weather: Today | null;
}
export interface WeatherView {
  difficulty: number | null;
  direction: ("abeam" | "ahead" | "astern") | null;
  drift: boolean;
  failure: number;
  failures: number[];
  name: string;
  notes: string | null;
  success: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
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
  opening: string | null;
  stage: "avoided" | "missed" | "passed" | "planted" | "sighted";
  weather: WeatherView | null;
}
export interface Coming {
  day: number;
  difficulty: number | null;
  direction: ("abeam" | "ahead" | "astern") | null;
  drift: boolean;
  failure: number;
  failures: number[];
  name: string;
  notes: string | null;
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
  notes: string | null;
  success: number;
  to: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
export interface Repair {
  amount: string;
  difficulty: number;
}
export interface RouteView {
  beyond: number;
  bound: number;
  leg: number;
  picture: string | null;
  places: PlaceView[];
  start: Pin;
}
export interface PlaceView {
  days: number;
  haven: boolean;
  leg: number;
  name: string;
  region: string;
  x: number;
  y: number;
}
/**
 * From 0 to 1, from the top left of the chart.
 */
export interface Pin {
  x: number;
  y: number;
}
export interface RulesView {
  additions: Addition[];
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
/**
 * One of our own rules that is in play, in a sentence or two with its numbers.
 */
export interface Addition {
  key: string;
  text: string;
  title: string;
}
export interface ShipView {
  arrived_on: number | null;
  at: Pin | null;
  bonus: number;
  canvas: ("plain" | "pressed" | "shortened") | null;
  days_to_mend: number;
  foundered: boolean;
  hands: number;
  hit_points: number;
  hold: Hold | null;
  hull: Hull;
  left: number;
  modifiers: Term[];
  most_hit_points: number;
  name: string;
  posts: Post[];
  prize: boolean;
  sailors: number;
  sailors_needed: number;
  seat: string;
  status: string;
  stores: StoresView | null;
  today: Done;
  warnings: string[];
  weather_bonuses: WeatherBonus[];
}
export interface Hold {
  most_tons: number;
  tons: number;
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
export interface StoresView {
  morale: number;
  most_provisions: number;
  provisions: number;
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
  open: boolean;
  opening: string | null;
  response: ("avoid" | "close" | "hold_on") | null;
  stage: "avoided" | "missed" | "passed" | "planted" | "sighted";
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
  notes: string | null;
  row: number;
  success: number;
  wind: "breeze" | "calm" | "high" | "light" | "moderate" | "storm" | "strong";
}
