// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.

export type Action =
  | {
      type: "order";
      side?: "blue" | "red";
      /**
       * @minItems 1
       * @maxItems 2000
       */
      units: string[];
      to: "left" | "centre" | "right" | "left_support" | "centre_support" | "right_support" | "reserve";
    }
  | {
      type: "advise";
      side?: "blue" | "red";
    }
  | {
      type: "clear";
      side?: "blue" | "red";
    }
  | {
      type: "rally";
      side?: "blue" | "red";
      /**
       * @minItems 1
       * @maxItems 2000
       */
      units: string[];
      attempt: boolean;
    }
  | {
      type: "aim";
      side?: "blue" | "red";
      zone: "left" | "centre" | "right";
      target: "best" | "left" | "centre" | "right" | "reserve" | "hold";
    }
  | {
      type: "ready";
      side?: "blue" | "red";
      more?: boolean;
      general?: boolean;
    }
  | {
      type: "reconsider";
      side?: "blue" | "red";
    }
  | {
      type: "concede";
      side?: "blue" | "red";
    }
  | {
      type: "refit";
      side?: "blue" | "red";
      /**
       * @minItems 1
       * @maxItems 2000
       */
      units?: string[];
      spend?: number;
      veterans?: number;
      top_up?: boolean;
      supply?: "none" | "green" | "veterans";
    }
  | {
      type: "take_command";
      side?: "blue" | "red";
      by_hand: boolean;
    }
  | {
      type: "fight";
      round?: boolean;
    }
  | {
      type: "proceed";
    }
  | {
      type: "skip";
    }
  | {
      type: "deed";
      hero?: string;
      deed: "charge" | "hold" | "rally" | "challenge";
    }
  | {
      type: "post";
      hero?: string;
      zone: "left" | "centre" | "right";
    }
  | {
      type: "duel";
      winner: string;
      loser: string;
      mishap?: "none" | "hurt" | "unhorsed" | "taken";
    };

export interface View {
  combats: Combat[];
  daytime: boolean;
  deeds: DeedView[];
  edition: "adventure" | "book";
  fought: string[];
  goals: GoalView[];
  minutes: number;
  notes: Note[];
  origins: {
    [k: string]: string;
  };
  phase: "aftermath" | "combat" | "deployment" | "done" | "movement";
  places: {
    [k: string]: string;
  };
  pursuit: boolean;
  refit_rules: RefitRules;
  report_every: number;
  report_rounding: number;
  round: number;
  round_limit: number;
  secret: boolean;
  sequence: string[];
  sharing: string | null;
  sides: Side[];
  switches: {
    [k: string]: boolean | number;
  };
  terrain: Named;
  thresholds: number[];
  winner: string | null;
  zones: Zone[];
}
export interface Combat {
  beaten?: string | null;
  citation?: boolean;
  differential?: number;
  forces: {
    [k: string]: Force;
  };
  guessed?: string | null;
  story?: string;
  target: string;
  title: string;
  winner?: string;
  zone: string;
}
/**
 * One side of a combat: with its `chance` before the dice, and its `die` after.
 */
export interface Force {
  chance?: number;
  die?: number;
  final_modifier: number;
  ground: string;
  losses?: number;
  score: number;
  terms: Term[];
  total?: number;
  value: number | null;
}
/**
 * One line of a sum.
 */
export interface Term {
  amount: number;
  reason: string;
}
export interface DeedView {
  effect: string;
  id: "challenge" | "charge" | "hold" | "rally";
  name: string;
  risk: string;
}
export interface GoalView {
  decides: boolean;
  kind: string;
  progress: string | null;
  secret: boolean;
  side: string;
  target: string;
  text: string;
}
/**
 * One of our own rules in force. Its words are those of ``ui.battle.note.<id>``.
 */
export interface Note {
  id: string;
  origin: "addition" | "departure" | "reading";
}
/**
 * The source's figures for replacements, in percent, under the house rules in force.
 */
export interface RefitRules {
  above: number;
  greens: number;
  per_citation: number;
  per_medal: number;
}
export interface Side {
  advantage: number;
  aftermath?: Aftermath;
  aims?: {
    [k: string]: Aim;
  };
  armies: Army[];
  bonus?: {
    [k: string]: number;
  };
  card?: OrdersCard;
  command?: number;
  commander: string | null;
  commands?: Command[];
  conceding?: boolean;
  general?: boolean;
  heroes: Hero[];
  id: "blue" | "red";
  known: boolean;
  men?: number;
  mine: boolean;
  name: string;
  orders?: Orders;
  positions: {
    [k: string]: Position[];
  };
  rallied_in?: number;
  ready: boolean;
  reports: Report[];
  sent?: boolean;
  start?: number;
  strategic?: Term[];
  units: Unit[];
  value?: number;
  values?: {
    [k: string]: number;
  };
  walls: {
    [k: string]: Wall;
  };
}
export interface Aftermath {
  casualties: CasualtyLine[];
  cavalry: number;
  in_ranks: number;
  retreated: boolean;
  rules: RefitRules;
  story: string;
  withdrawal_losses: number;
}
export interface CasualtyLine {
  men: number;
  name: string;
  returns: boolean;
  share: number;
}
export interface Aim {
  chosen: string;
  options: Named[];
}
export interface Named {
  id: string;
  name: string;
}
/**
 * One of a side's armies, or a ship's company.
 */
export interface Army {
  arrived: boolean;
  company: boolean;
  name: string;
  place: string;
  round: number;
  secret: boolean;
  supply: ("green" | "none" | "veterans") | null;
  units: string[];
}
export interface OrdersCard {
  character: string;
  id: "bold" | "cautious" | "steady";
  lines: string[];
}
export interface Command {
  ground: string;
  name: string;
  ready: boolean;
  seat: string;
  taken: boolean;
  units: string[];
}
export interface Hero {
  befell: string | null;
  code: string;
  command: number;
  deed: ("challenge" | "charge" | "hold" | "rally") | null;
  hurts: number;
  id: string;
  leads: string | null;
  name: string;
  pc: boolean;
  penalty: number;
  picked: boolean;
  seat: string;
  skill: number;
  state: "fit" | "taken" | "unhorsed";
  zone: string;
}
export interface Orders {
  chance: number;
  given: number;
  limit: number | null;
  sure: number;
}
/**
 * A row of the tactical table that applies to a zone.
 */
export interface Position {
  amount: number;
  id: string;
  name: string;
}
/**
 * What secret play shows of an enemy unit.
 */
export interface Report {
  about: number;
  id: string;
  kind: string;
  place: string;
  size: string;
  type: string;
}
export interface Unit {
  at_home: boolean;
  banked: number;
  bound: string | null;
  citations: number;
  delay?: number;
  destinations?: string[];
  due: number | null;
  id: string;
  kind: string;
  marks: number[];
  men: number;
  missile: boolean;
  morale: string;
  name: string;
  order?: Order;
  place: string;
  points: number;
  rally?: Rally;
  rally_target: number;
  refit?: Refit;
  start: number;
  type: string;
  value: number;
  withdrawal_losses?: number;
}
export interface Order {
  checked: boolean;
  rank: number;
  sent: boolean;
  to: string;
}
export interface Rally {
  attempt: boolean;
  chance: number;
}
export interface Refit {
  allowance: number;
  banked: number;
  greens: number;
  lost: number;
  medals: number;
  men: number;
  morale: string;
  must_replace: boolean;
  points: number;
  promoted: boolean;
  spend: number;
  top_up: boolean;
  veterans: number;
  veterans_needed: number;
}
export interface Wall {
  bonus: number;
  left: number;
  whole: number;
}
export interface Zone {
  glance: string[];
  holder: string | null;
  id: string;
  name: string;
  next: Combat | null;
  plans: Plan[];
}
/**
 * A side's chance of winning a zone's combat without the orders that it has drafted, and with them.
 */
export interface Plan {
  after: number;
  before: number;
  side: string;
}
