// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.

export type CoreAction =
  | {
      type: "auto";
    }
  | {
      type: "answer";
      value?: number | string | number[];
      number?: number;
      rest?: boolean;
    }
  | {
      type: "cancel";
    }
  | {
      type: "modifier";
      purpose: string;
      seat?: string;
      reason: string;
      once?: boolean;
      announce?: boolean;
      amount: number;
    }
  | {
      type: "force";
      purpose: string;
      seat?: string;
      reason?: string;
      once?: boolean;
      announce?: boolean;
      result: number | ("success" | "failure");
    }
  | {
      type: "lift";
      id: number;
    }
  | {
      type: "set";
      values: {
        [k: string]: number | string | boolean;
      };
      reason?: string;
    }
  | {
      type: "dice";
      who: "nobody" | "players" | "everyone";
    }
  | {
      type: "reroll";
      seed?: number;
    }
  | {
      type: "end";
      winner?: string | null;
      reason?: string;
    }
  | {
      type: "move_piece";
      piece: string;
      x: number;
      y: number;
      heading?: number;
    }
  | {
      type: "attempt";
      text: string;
      seat?: string;
    }
  | {
      type: "grant";
      seat: string;
      effect?: string;
      chance?: number;
    }
  | {
      type: "deny";
      seat: string;
    }
  | {
      type: "note";
      text: string;
      secret?: boolean;
    };

/**
 * A map for a VTT's scene, in square cells.
 */
export interface Board {
  width: number;
  height: number;
}
