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
      choice: "sails" | "guns" | "repairs" | "none" | "ask";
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
    };

