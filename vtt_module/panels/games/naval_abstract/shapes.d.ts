// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.

export type Action =
  | {
      type: "roll";
      skill: "sail" | "manoeuvre";
      who?: string;
      result?: "success" | "failure";
    }
  | {
      type: "course";
      ship: string;
      course: "hold" | "close" | "open" | "flee";
      enemy?: string;
    }
  | {
      type: "fire";
      who?: string;
      result?: "success" | "failure";
    }
  | {
      type: "repair";
      who?: string;
      result?: "success" | "failure";
    }
  | {
      type: "morale";
      kind: "damage" | "speed" | "manoeuvre" | "repair";
      who?: string;
      result?: "success" | "failure";
    }
  | {
      type: "ram";
      who?: string;
      enemy?: string;
      result?: "success" | "failure";
    }
  | {
      type: "board";
      who?: string;
      enemy?: string;
      result?: "success" | "failure";
    }
  | {
      type: "free";
      who?: string;
      text?: string;
    }
  | {
      type: "aim";
      ship: string;
      enemy: string;
    }
  | {
      type: "end_turn";
      ship: string;
    }
  | {
      type: "strike";
      ship: string;
    }
  | {
      type: "proceed";
    }
  | {
      type: "award";
      ship: string;
      kind: "damage" | "speed" | "manoeuvre" | "repair";
      count?: number;
    }
  | {
      type: "judge";
      who: string;
      kind?: "damage" | "speed" | "manoeuvre" | "repair";
      count?: number;
    }
  | {
      type: "capture";
      ship: string;
    }
  | {
      type: "release";
    }
  | {
      type: "melee";
    }
  | {
      type: "recall";
      who: string;
    }
  | {
      type: "grapple";
      who?: string;
      enemy?: string;
      result?: "success" | "failure";
    }
  | {
      type: "demand";
      who?: string;
      enemy?: string;
      result?: "success" | "failure";
    }
  | {
      type: "order";
      who?: string;
      order:
        | "auto"
        | "fire"
        | "repair"
        | "morale_speed"
        | "morale_manoeuvre"
        | "morale_damage"
        | "morale_repair"
        | "ram"
        | "grapple"
        | "board"
        | "demand";
    }
  | {
      type: "steer";
      ship: string;
      intent: "auto" | "close" | "gun_range" | "far" | "flee";
    }
  | {
      type: "guns";
      ship: string;
      hold: boolean;
    }
  | {
      type: "deed";
      who?: string;
      deed: "charge" | "sweep" | "rally" | "duel" | "cut";
    }
  | {
      type: "skip";
    };

export interface View {
  active: string;
  bands: BandView[];
  edition: "adventure" | "book";
  goals: GoalView[];
  grapple: string[];
  gunnery: GunneryView | null;
  house_rules: string[];
  may_give_results: boolean;
  melee: BoardingView | null;
  pairs: PairView[];
  phase: number;
  prompt: string | null;
  ships: ShipView[];
  sides: SideView[];
  stage: "clash" | "course" | "manoeuvre" | "sail";
  steps: StepView[];
  switches: string[];
  turn: number;
}
export interface BandView {
  id: "close" | "far" | "gun_range";
  label: string;
  opens: string;
}
export interface GoalView {
  progress: "failed" | "met" | "open";
  secret: boolean;
  side: string;
  text: string;
}
export interface GunneryView {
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
export interface PairView {
  distance: "close" | "far" | "gun_range";
  edge: string;
  key: string;
  ships: string[];
}
export interface ShipView {
  advantages: AdvantageView[];
  captain?: CaptainView;
  code: string;
  crew: PersonView[];
  damage: number;
  fate: "crippled" | "fighting" | "fled" | "struck" | "sunk" | "taken";
  hands: number;
  hit_points: number;
  hull: HullView;
  id: string;
  manoeuvre: number;
  max_hit_points: number;
  mendable: number | null;
  mended: number;
  name: string;
  nerve: NerveView | null;
  origin: string;
  rank: number;
  side: string;
  speed: number;
  state: string;
  totals: {
    [k: string]: TotalView;
  };
  volley: VolleyView | null;
}
export interface AdvantageView {
  bonus: number;
  count: number;
  kind: "damage" | "manoeuvre" | "repair" | "speed";
  label: string;
  score: number;
}
export interface CaptainView {
  breaking_point: number;
  breaks_at: number;
  broken: boolean;
  cargo: string;
  manner: string;
  motive: string;
  temperament: string;
}
export interface PersonView {
  aboard: string;
  done: boolean;
  doubled: boolean;
  free_action: string | null;
  name: string;
  pc: boolean;
  seat: string;
  skills?: {
    [k: string]: number;
  };
}
export interface HullView {
  id: string;
  masts: number;
  name: string;
  size: string;
}
export interface NerveView {
  label: string;
  resolve: "broken" | "shaken" | "steady";
}
export interface TotalView {
  base: number;
  bonus: number;
  points: number;
  successes: number;
}
export interface VolleyView {
  damage: number;
  held: boolean;
  target: string;
}
export interface SideView {
  id: string;
  name: string;
  players: boolean;
}
export interface StepView {
  label: string;
  now: boolean;
  past: boolean;
}
