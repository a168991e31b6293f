// The fields that each kind of document accepts, in v13 and in v14.
import { anything, between, flag, name, oneOf, text, whole } from "./strict.js";
import { setup } from "./wire.js";

export const v14 = setup.version >= 14;

const flags = { weathergage: anything };
const colour = (value) => /^#[0-9a-f]{6}$/.test(value);
// An address on the GM's computer would mean each player's own.
const uploaded = (value) => /^(worlds|art)\/[^*]+\.(png|webm)$/.test(value);
const levels = v14 && { levels: [name] };
const ownership = { default: oneOf(0, 1, 2, 3) };
const range = (value) => value.length === 2 && value.every(whole()) && value[0] <= value[1];

const Level = { _id: oneOf("defaultLevel0000"), "name!": name, background: { src: uploaded } };
const TableResult = {
  "type!": oneOf("text"),
  name: text,
  description: text,
  "weight!": whole(1),
  "range!": range,
  flags,
};
const JournalEntryPage = { "name!": name, "type!": oneOf("text"), "text!": { content: text }, sort: whole(), flags };

export const SCHEMAS = {
  TableResult,
  JournalEntryPage,
  ChatMessage: { "content!": text, speaker: { alias: text }, rolls: [(roll) => roll.evaluated], flags },
  Actor: { "name!": name, "type!": oneOf("vehicle"), flags },
  Wall: { "c!": [whole()], move: oneOf(0, 20), door: oneOf(0, 1, 2), ...levels },
  Region: {
    "name!": name,
    "shapes!": [{ "type!": oneOf("rectangle"), "x!": whole(), "y!": whole(), "width!": whole(1), "height!": whole(1) }],
    ...levels,
  },
  RollTable: { "name!": name, formula: text, results: [TableResult], flags },
  JournalEntry: { "name!": name, pages: [JournalEntryPage], ownership, flags },
  Scene: {
    "name!": name,
    active: flag,
    width: whole(1),
    height: whole(1),
    padding: between(0, 0.5),
    grid: { type: oneOf(0, 1, 2, 3, 4, 5), size: whole(20), distance: between(0.001, Infinity), units: text },
    tokenVision: flag,
    background: { src: uploaded },
    ...(v14 && { levels: [Level] }),
    flags,
  },
  Token: {
    "name!": text,
    "x!": whole(),
    "y!": whole(),
    width: between(0.1, 100),
    height: between(0.1, 100),
    rotation: between(0, 359.99),
    texture: { src: uploaded },
    actorId: name,
    actorLink: oneOf(false),
    displayName: oneOf(0, 10, 20, 30, 40, 50),
    disposition: oneOf(-2, -1, 0, 1),
    ...(v14 && { level: name }),
    flags,
  },
  Drawing: {
    "author!": name,
    "x!": whole(),
    "y!": whole(),
    "shape!": { "type!": oneOf("p"), "width!": whole(0), "height!": whole(0), "points!": [between(0, Infinity)] },
    "strokeWidth!": whole(1),
    strokeColor: colour,
    "strokeAlpha!": between(0.01, 1),
    fillType: oneOf(0, 1),
    fillColor: colour,
    fillAlpha: between(0, 1),
    locked: flag,
    text: name,
    fontSize: whole(8),
    ...levels,
    flags,
  },
};

/** For each kind that holds others, the field in which it holds each. */
export const EMBEDDED = {
  Scene: { Token: "tokens", Drawing: "drawings", Wall: "walls", Region: "regions", ...(v14 && { Level: "levels" }) },
  RollTable: { TableResult: "results" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export const DEFAULTS = {
  ChatMessage: { rolls: [], whisper: [] },
  Scene: {
    width: 4000,
    height: 3000,
    padding: 0.25,
    grid: { type: 1, size: 100 },
    active: false,
    shift: [0, 0],
    background: { src: null },
  },
  Wall: { move: 20, door: 0 },
  Actor: { ownership: { default: 0 } },
  Level: { background: { src: null } },
  Token: { rotation: 0, width: 1, height: 1, ...(v14 && { level: "defaultLevel0000" }) },
  JournalEntry: { ownership: { default: 0 } },
};
