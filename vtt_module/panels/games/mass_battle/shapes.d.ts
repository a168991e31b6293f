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

