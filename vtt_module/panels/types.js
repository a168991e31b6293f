// The shapes that the bridge sends, and the objects that the shell hands to panels, screens and hosts.

/** @typedef {Record<string, any>} Json */
/** @typedef {(string | number)[]} Path */
/** @typedef {{path: Path, message: string}} Problem */
/** @typedef {{type: string} & Json} Action */
/** @typedef {{amount: number, reason: string}} Term */
/** @typedef {"gm" | "player" | "screen"} Role */
/** @typedef {"plain" | "good" | "warn" | "bad" | "secret" | "blue" | "red"} Tone */

/**
 * @typedef {object} Choice
 * @property {Action} action
 * @property {string} label
 * @property {string | null} [cost]
 * @property {number | null} [chance]
 * @property {boolean} [primary]
 * @property {string} [group]
 * @property {any} [data]
 */

/**
 * @typedef {object} Roll
 * @property {string} purpose
 * @property {string} label
 * @property {string} dice
 * @property {number[]} sides
 * @property {number} constant
 * @property {number[]} faces
 * @property {number} rolled
 * @property {string} by
 * @property {Term[]} modifiers
 * @property {number} total
 * @property {string | null} test
 * @property {number | null} target
 * @property {boolean | null} success
 */

/**
 * @typedef {object} GameEvent
 * @property {number} id
 * @property {number} revision
 * @property {string} type
 * @property {string} text
 * @property {string[]} details
 * @property {Roll[]} rolls
 * @property {Term[]} [terms]
 * @property {boolean} secret
 * @property {boolean} [retold] Only its figures are secret.
 * @property {{key: string, heading: string}} [card]
 * @property {any} [data]
 * @property {number} [retracts_from]
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} name
 * @property {string} art
 * @property {string} side
 * @property {number} x
 * @property {number} y
 * @property {string} code
 * @property {number | null} heading
 * @property {number} size
 * @property {[number, number][][]} areas
 */

/**
 * @typedef {{id: string, label: string, claimable: boolean, mine: boolean, holders: {user: string, name: string}[]}}
 * Seat
 */
/** @typedef {{result: string, winner: string | null, reason: string}} Outcome */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} campaign
 * @property {number} revision
 * @property {string | number} stamp
 * @property {string} seat
 * @property {string} clock
 * @property {Seat[]} seats
 * @property {Record<string, string>} sides
 * @property {any} view
 * @property {Choice[]} choices
 * @property {Json | null} pending
 * @property {Outcome | null} outcome
 * @property {string[]} awaited
 * @property {{width: number, height: number} | null} board
 * @property {Piece[]} pieces
 * @property {"nobody" | "players" | "everyone"} dice
 * @property {boolean} shown
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {GameEvent[]} [events]
 */

/**
 * @typedef {Pick<Game, "id" | "game" | "title" | "campaign" | "clock" | "outcome" | "shown"> & {updated: string}}
 * GameSummary
 */
/** @typedef {{id: string, name: string, summary?: string, origin: string, game?: string, own: boolean}} Entry */
/** @typedef {{games: {id: string, name: string, summary: string}[], kinds: Record<string, Entry[]>}} Catalogue */

/** @typedef {{method: string, path: string, body?: any, binary?: boolean}} Request */
/** @typedef {(request: Request) => Promise<{status: number, body: any}>} Transport Rejects when unreachable. */
/** @typedef {ReturnType<typeof import("./client.js").createClient>} Client */
/** @typedef {{label: string, run: () => unknown}} Tool */

/**
 * @typedef {object} Host
 * @property {string} name
 * @property {string} [address] Where the bridge is looked for, shown when it does not answer.
 * @property {() => {id: string, name: string}[]} [users] The players whom the GM can seat.
 * @property {() => string} [userName] The name under which a player claims a post.
 * @property {(blob: Blob, name: string) => unknown} [download]
 * @property {(game: Game) => Tool[]} [gameTools]
 * @property {(document: Json) => Tool[]} [documentTools]
 * @property {(events: GameEvent[]) => Tool[]} [cardTools] A way to copy a card of the log, drawn as an icon.
 * @property {({id: string, label: string} & Screen)[]} [screens] More entries for the navigation.
 * @property {(app: App) => Node} [corner] The host's own controls, at the end of the top bar.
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
 * @property {(seat: string) => void} sit Switches to another seat.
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
 * @property {(ctx: Context) => Node | null} [shortcuts] Buttons for the bar at the foot, which never scrolls away.
 * @property {() => SVGElement} [emblem] A figure for the game's card on the home screen.
 */

export {};
