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
    };

