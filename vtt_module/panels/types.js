// The objects that the shell hands to panels, screens and hosts, and short names for the commonest replies.

/** @import * as Replies from "./replies.js" */

/** @typedef {Record<string, any>} Json */
/** @typedef {(string | number)[]} Path */
/** @typedef {{path: Path, message: string}} Problem */
/** @typedef {{type: string} & Json} Action */
/** @typedef {"gm" | "player" | "screen"} Role */
/** @typedef {"plain" | "good" | "warn" | "bad" | "secret" | "blue" | "red"} Tone */

/** @typedef {Replies.Term} Term */
/** @typedef {Replies.Roll} Roll */
/** @typedef {Omit<Replies.GameEvent, "data"> & {data?: any}} GameEvent */
/** @typedef {Replies.Piece} Piece */
/** @typedef {Replies.Seat} Seat */
/** @typedef {Replies.Outcome} Outcome */
/** @typedef {Replies.GameSummary} GameSummary */
/**
 * A panel may make its own, and knows the `data` of its game's.
 * @typedef {Partial<Omit<Replies.Choice, "data">> & {action: Action, label: string, data?: any}} Choice
 */
/**
 * The `view` has a type for each game: see `Context`.
 * @typedef {Omit<Replies.Game, "choices" | "view" | "pending" | "events"> &
 *   {choices: Choice[], view: any, pending: Json | null, events?: GameEvent[]}} Game
 */
/** @typedef {import("./replies.js").CatalogueEntry} Entry */
/** @typedef {{games: {id: string, name: string, summary: string}[], kinds: Record<string, Entry[]>}} Catalogue */

/** @typedef {{method: string, path: string, body?: any, binary?: boolean}} Request */
/** @typedef {{status: number, body: any, version?: string}} Reply A document comes with its `version`. */
/** @typedef {(request: Request) => Promise<Reply>} Transport Rejects when unreachable. */
/** @typedef {ReturnType<typeof import("./client.js").createClient>} Client */
/** @typedef {{label: string, run: () => unknown}} Tool */

/**
 * @typedef {object} Host
 * @property {string} [address] Where the bridge is looked for, shown when it does not answer.
 * @property {() => {id: string, name: string}[]} [users] The players whom the GM can seat.
 * @property {() => string} [userName] The name under which a player claims a post.
 * @property {(game: Game) => Tool[]} [gameTools]
 * @property {(document: Json) => Tool[]} [documentTools]
 * @property {(events: GameEvent[]) => Tool[]} [cardTools] A way to copy a card of the log, drawn as an icon.
 * @property {({id: string, label: string} & Screen)[]} [screens] More entries for the navigation.
 * @property {(app: App) => Node} [corner] The host's own controls, at the end of the top bar.
 * @property {any} [actors] Reads the VTT's own characters, for the party's table.
 * @property {any} [scene] The VTT's own map.
 * @property {(changed: () => unknown) => () => void} [watch] Says when the game may have changed, so that nothing
 *   need poll. It returns the way to stop.
 * @property {(place: Place) => void} [onPlace] Told of each move, so that a reload can come back to it.
 */

/** @typedef {{screen: string, params: Json, campaign?: string}} Place */
/** @typedef {{destroy?: () => void, update?: (game: Game) => void} | void} Mounted */
/** @typedef {{mount: (element: HTMLElement, app: App, params: Json) => Mounted | Promise<Mounted>}} Screen */

/**
 * @typedef {object} App
 * @property {Role} role
 * @property {string} lang
 * @property {Host} host
 * @property {Client} client
 * @property {HTMLElement} root
 * @property {string} campaign The id of the campaign in use.
 * @property {(id: string) => void} setCampaign
 * @property {() => Promise<Catalogue>} catalogue Asked afresh each time.
 * @property {(kind: string, game?: string) => Promise<Json>} schema
 * @property {(kind: string, id: string) => Promise<Json>} document
 * @property {(screen: string, params?: Json) => void} go
 * @property {(gameId: string) => void} open
 * @property {(scenario: string | Json, options?: Json) => Promise<Game>} start Starts a game and opens it.
 * @property {(message: string, tone?: Tone) => void} toast
 * @property {<T>(work: () => T | Promise<T>) => Promise<T | undefined>} attempt Shows what `work` throws.
 * @property {(blob: Blob, name: string) => void} download
 */

/**
 * What a game's `render` is given, anew at each redraw.
 * @template [View=any]
 * @typedef {object} Context
 * @property {App} app
 * @property {Game} game
 * @property {View} view
 * @property {string} seat
 * @property {boolean} gm Whether the seat is the GM's.
 * @property {Choice[]} choices
 * @property {GameEvent[]} events The latest of the log, oldest first.
 * @property {Json} local The panel's own notes, such as a selection, kept between redraws.
 * @property {(action: Action, seat?: string) => Promise<Game | undefined>} act Shows a refusal itself.
 * @property {(choice: Choice, attributes?: Json) => HTMLButtonElement} button
 * @property {(group: string) => HTMLElement | null} buttons The row of buttons of one group of choices.
 * @property {() => Promise<void>} refresh Fetches the game now, rather than at the next poll.
 * @property {() => void} redraw
 */

/**
 * What a game's `setup` is given: a form over `draft`, the scenario that the shell's Start button sends.
 * @typedef {import("./form/model.js").Form & {draft: Json, local: Json}} SetupContext
 */

/**
 * What `games/<game>/index.js` exports.
 * @typedef {object} Panel
 * @property {(ctx: Context) => Node} render
 * @property {(ctx: SetupContext) => Node} setup
 * @property {(seats: Seat[]) => string | false} [seatsNote] Shown above the list of seats.
 * @property {(ctx: Context) => Node | null} [shortcuts] Buttons for the bar at the foot, which never scrolls away.
 * @property {(ctx: Context) => {chart: Node, facts: TvFact[], isWide?: boolean, headlines?: RegExp}} [tv] For a screen
 *   across the room, which drops the last facts if it has no room. A wide chart has them under it. Of the latest news,
 *   events whose type matches `headlines` are the last to go.
 */

/**
 * @typedef {object} TvFact
 * @property {string} label
 * @property {string} value
 * @property {string} [note] A second line.
 * @property {string} [side] Gives it its colour.
 * @property {number} [share] Drawn as a bar.
 */

export {};
