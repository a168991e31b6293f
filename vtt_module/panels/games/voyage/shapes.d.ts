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

