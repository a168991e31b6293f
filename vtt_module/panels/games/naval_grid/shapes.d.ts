// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.

export type Action =
  | {
      type: "next";
      npcs?: boolean;
    }
  | {
      type: "ready";
      ship: string;
      on?: boolean;
    }
  | {
      type: "course";
      ship: string;
      /**
       * @maxItems 10
       */
      moves: ("advance" | "port" | "starboard")[];
      ram?: boolean;
      board?: boolean;
    }
  | {
      type: "fire";
      ship: string;
      when?: "arc" | "before" | "between" | "after" | "hold";
      shot?: "round" | "chain" | "grape";
      target?: string;
    }
  | {
      type: "reload";
      ship: string;
      on: boolean;
    }
  | {
      type: "patch";
      ship: string;
      on: boolean;
    }
  | {
      type: "look";
      ship: string;
      target: string;
      /**
       * @maxItems 6
       */
      facts: ("firepower" | "top_speed" | "hands" | "leaks" | "threshold" | "points")[];
    }
  | {
      type: "weapon";
      ship: string;
      post: "gunner" | "lookout";
      weapon: number | null;
      target?: string;
    }
  | {
      type: "dive";
      ship: string;
      on: boolean;
    }
  | {
      type: "clear";
      ship: string;
    }
  | {
      type: "aid";
      ship: string;
      choice: "sails" | "guns" | "repairs" | "none" | "ask" | "trouble";
      standing?: boolean;
    }
  | {
      type: "lead";
      ship: string;
      choice: "first" | "last" | "ask";
      standing?: boolean;
    }
  | {
      type: "sail_crew";
      ship: string;
      hands: number;
    }
  | {
      type: "flee";
      ship: string;
      on: boolean;
    }
  | {
      type: "strike";
      ship: string;
    }
  | {
      type: "take_over";
      ship: string;
      on: boolean;
    }
  | {
      type: "board";
      ship: string;
      target: string;
    }
  | {
      type: "boarded";
      winner?: string | null;
      dead?: {
        [k: string]: number;
      };
    }
  | {
      type: "morale";
      ship: string;
      amount: number;
      cook?: number;
    }
  | {
      type: "skip";
    }
  | {
      type: "order";
      ship: string;
      row: "call" | "helm" | "guns" | "repair" | "watch";
      order: string;
      target?: string;
      x?: number;
      y?: number;
    }
  | {
      type: "aim";
      ship: string;
      target: string;
    }
  | {
      type: "deed";
      ship: string;
      post: "captain" | "quartermaster" | "helmsman" | "gunner" | "carpenter" | "lookout";
      deed: "charge" | "sweep" | "rally" | "duel" | "cut";
    }
  | {
      type: "paint";
      terrain?:
        | "sea"
        | "land"
        | "reef"
        | "hidden_reef"
        | "shallows"
        | "hidden_shallows"
        | "fog"
        | "current_north"
        | "current_east"
        | "current_south"
        | "current_west";
      /**
       * @maxItems 40000
       */
      cells?: number[][];
      /**
       * @maxItems 4
       */
      exits?: ("north" | "east" | "south" | "west")[];
    };

export interface View {
  acting: string | null;
  boarding: string[];
  chart: Chart;
  edition: "adventure" | "book";
  goals: Purpose[];
  gunnery: Gunnery | null;
  helm: string | null;
  melees: BoardingView[];
  round: number;
  ships: Sighted[];
  side_withheld: boolean;
  sides: {
    [k: string]: string;
  };
  stage: "boarding" | "closed" | "lookouts" | "opening" | "over" | "turn";
  step: number;
  surprise: number;
  switches: {
    [k: string]: string | number | boolean;
  };
  to_act: string[];
  wind: Wind | null;
}
export interface Chart {
  bounded: boolean;
  exits: ("east" | "north" | "south" | "west")[];
  height: number;
  picture: Picture | null;
  terrain: string[];
  width: number;
}
/**
 * The GM's own map: its top-left corner and its size, in cells from the chart's corner.
 */
export interface Picture {
  height: number;
  image: string;
  width: number;
  x: number;
  y: number;
}
export interface Purpose {
  deadline: number | null;
  destination: Destination | null;
  kind: "capture" | "defeat" | "escort" | "hold" | "run" | "take" | "withdraw";
  label: string;
  progress: "failed" | "met" | "open";
  secret: boolean;
  side: string;
  status: string;
  target: string | null;
}
export interface Destination {
  edges: ("east" | "north" | "south" | "west")[];
  label: string;
  place: Cell | null;
}
export interface Cell {
  x: number;
  y: number;
}
export interface Gunnery {
  amount: number;
  reason: string;
}
export interface BoardingView {
  bout: number;
  bouts_to_win: number;
  parties: PartyView[];
  terms: Term[];
}
export interface PartyView {
  chance: number;
  hands: number;
  name: string;
  ship: string;
  strength: number;
  wins: number;
}
/**
 * One line of a sum.
 */
export interface Term {
  amount: number;
  reason: string;
}
/**
 * A ship, a monster or a fort, as one seat knows it.
 */
export interface Sighted {
  aground: boolean;
  anchored: boolean;
  arc: "all" | "bow" | "broadside";
  arcs: number[][][];
  art: string;
  bearing: string;
  cell: string;
  chained: number;
  code: string;
  column: string;
  exposure: number;
  facts: Fact[];
  fate: "arrived" | "escaped" | "expected" | "fighting" | "silenced" | "slain" | "struck" | "sunk" | "taken";
  fired: number | null;
  forecast: Ghost | null;
  fort: boolean;
  grappled: string | null;
  heading: number;
  id: string;
  kind: string;
  kind_name: string;
  masts: number;
  monster: boolean;
  name: string;
  open: Gauges | null;
  own: Figures | null;
  range: number;
  resolve: string | null;
  row: number;
  side: string;
  sinking: boolean;
  size: string;
  state: string;
  submerged: boolean;
  troubles: Mishap[];
  unseen: boolean;
  x: number;
  y: number;
}
export interface Fact {
  id: string;
  label: string;
  step: number | null;
  value: string | number | null;
}
/**
 * A course as the chart draws it: every pose from the present one, with headway and currents, and the last arcs.
 */
export interface Ghost {
  arcs: number[][][];
  path: Placed[];
  warning: string | null;
}
export interface Placed {
  cell: string;
  heading: number;
  x: number;
  y: number;
}
/**
 * What the screen at the table shows of the players' own ship.
 */
export interface Gauges {
  batteries: Battery[];
  hull: number;
  maximum: number;
  points: number;
}
export interface Battery {
  full: number;
  label: string;
  left: number;
  steps: number | null;
}
/**
 * What only a ship's own side knows.
 */
export interface Figures {
  actions: number;
  actions_per_patch: number;
  aided: string | null;
  aim: string | null;
  arrives: number | null;
  badly_damaged_at: number;
  batteries: Battery[];
  boons: Named[];
  breaking_point: number | null;
  can_aid: boolean;
  can_patch: boolean;
  countdown: number;
  delay: number;
  exposure: number;
  firepower: string;
  gunners: number;
  hands: number;
  has_call: boolean | null;
  hull: number;
  inspired: boolean;
  manual: boolean;
  maximum: number;
  mood: "high" | "low" | "neutral";
  mood_name: string;
  morale: number;
  patched_alone: number;
  pc_cook: boolean;
  plan: Plan | null;
  points: number;
  posts: Station[];
  ram_dealt: string | null;
  ram_ship: boolean;
  ram_taken: string | null;
  sailing: number;
  sailors: number;
  sinks_at: number;
  spare: number;
  speed: string;
  speed_terms: Term[];
  status: string;
  status_in_port: string;
  steps_to_load: number | null;
  submerged_exposure: number;
  temperament: string | null;
  threshold: number;
  top_speed: number;
  turn_cost: number;
  vigour: number;
  weapons: Armament[];
  worst: number;
}
export interface Named {
  id: string;
  label: string;
}
export interface Plan {
  arcs: number[][][];
  lines: string[];
  path: Placed[];
  warning: string | null;
}
export interface Station {
  awaited: boolean;
  held: boolean;
  id: "captain" | "carpenter" | "gunner" | "helmsman" | "lookout" | "quartermaster";
  label: string;
  level: number;
  mine: boolean;
  name: string | null;
  order: string | null;
  pc: boolean;
  pc_powers: boolean;
  ready: boolean;
  seat: string;
  skills: Skill[];
  vacant: boolean;
}
export interface Skill {
  id: string;
  label: string;
  value: number;
}
export interface Armament {
  arc: "all" | "bow" | "broadside";
  damage: string | number;
  from_below: boolean;
  in_hit_points: boolean;
  kills: string | number;
  modifier: number;
  name: string;
  post: string;
  range: number;
  reload: number;
  usable: boolean;
  wait: number;
}
export interface Mishap {
  effect: string;
  id: "fire" | "guns" | "holed" | "officer" | "rigging" | "rudder";
  label: string;
}
export interface Wind {
  gage: string | null;
  label: string;
  origin: ("east" | "north" | "south" | "west") | null;
}
