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
    };

export interface View {
  combats: Combat[];
  daytime: boolean;
  minutes: number;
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
  bonus?: {
    [k: string]: number;
  };
  command?: number;
  commander: string | null;
  conceding?: boolean;
  general?: boolean;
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
  start?: number;
  strategic?: Term[];
  units: Unit[];
  value?: number;
  values?: {
    [k: string]: number;
  };
}
export interface Aftermath {
  casualties: CasualtyLine[];
  cavalry: number;
  in_ranks: number;
  rules: RefitRules;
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
export interface Zone {
  holder: string | null;
  id: string;
  next: Combat | null;
}
