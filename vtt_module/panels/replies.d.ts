// Written by `python -m tools.generate_types` from the Python types. Change those, not this file.

export type CoreAction =
  | {
      type: "auto";
    }
  | {
      type: "answer";
      value?: number | string | number[];
      total?: number | string;
      result?: "success" | "failure";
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

export interface Named {
  id: string;
  name: string;
}
export interface PeopleTable {
  people: PersonRow[];
  posts: PostOption[];
  rolls: Named[];
  scale: ScaleInUse;
  scales: ScaleOption[];
  skills: Named[];
}
export interface PersonRow {
  actor: ActorLink | null;
  ashore: boolean;
  id: string;
  level: number | null;
  name: string;
  pc: boolean;
  picture: string | null;
  player: string;
  posts: string[];
  set_apart: boolean;
  ship: string | null;
  skills: {
    [k: string]: SkillCell;
  };
}
export interface ActorLink {
  owner?: string;
  read?: ActorReading;
  sources?: {
    [k: string]: string;
  };
  system?: string;
  uuid: string;
}
export interface ActorReading {
  level?: number;
  name?: string;
  picture?: string;
  player?: string;
  skills?: {
    [k: string]: number;
  };
}
export interface SkillCell {
  figure: number;
  own: boolean;
  percent: number;
}
export interface PostOption {
  id: string;
  name: string;
  skills: string[];
}
export interface ScaleInUse {
  examples: Example[];
  highest: number;
  kind: "custom" | "d20" | "percent" | "small";
  lowest: number;
  roll: "2d10_over" | "d100_under" | "d20_over" | "d20_under";
  signed: boolean;
  target: number;
  usual: number;
}
export interface Example {
  figure: number;
  percent: number;
}
export interface ScaleOption {
  examples: Example[];
  id: string;
  name: string;
  roll: "2d10_over" | "d100_under" | "d20_over" | "d20_under";
}
export interface RefillOffer {
  supply: string;
  units: RefillQuote[];
}
export interface RefillQuote {
  id: string;
  men: number;
  missing: number;
  name: string;
  options: RefillOption[];
  points: number;
}
export interface RefillOption {
  cost: number;
  points: number;
  spend: number;
  supply: string;
}
export interface CampaignList {
  campaigns: Named[];
}
export interface CampaignReply {
  armies: PartyArmy[];
  coin: string;
  forces: SavedForce[];
  games: CampaignGame[];
  id: string;
  name: string;
  party: PartyDocument;
  purse: number;
  sea_fights: string[];
  ships: PartyShip[];
}
export interface PartyArmy {
  citations: number;
  id: string;
  men: number;
  missing: number;
  name: string;
  units: number;
}
export interface SavedForce {
  id: string;
  kind: string;
  name: string;
  summary: string[];
}
export interface CampaignGame {
  campaign: string;
  clock: string;
  game: string;
  id: string;
  outcome: Outcome | null;
  revision: number;
  shown: boolean;
  title: string;
  to_hand_over: boolean;
  updated: string;
}
export interface Outcome {
  reason: string;
  result: "draw" | "undecided" | "win";
  winner: string | null;
}
/**
 * It has the other fields of a ``party`` document too.
 */
export interface PartyDocument {
  armies: string[];
  edition?: "adventure" | "book";
  ships: string[];
}
export interface PartyShip {
  crew: CrewBadge[];
  damage: number;
  goods: Lot[];
  hands: number;
  hold: number;
  hull: HullOutline;
  id: string;
  morale: number;
  name: string;
  own_crew: number;
  picture: string | null;
  prize: boolean;
  provisions: number | null;
  status: string;
  sunk: boolean;
  tons: number;
  upgrades: Upgrades;
}
export interface CrewBadge {
  name: string;
  pc: boolean;
}
export interface Lot {
  id: string;
  name: string;
  size: number;
  worth: number;
}
export interface HullOutline {
  hands: number;
  masts: number;
  name: string;
  size: "large" | "medium" | "small";
}
export interface Upgrades {
  hull?: number;
  speed?: number;
  yard?: boolean;
}
export interface FightOpened {
  fight: string;
}
export interface HandoverReply {
  carried?: string[];
  choices_left?: boolean;
  coin: string;
  done: LogbookEntry | null;
  encounters?: Sighting[];
  gunnery?: GunneryModifier;
  played_since?: boolean;
  port?: PortOfCall | null;
  proposals?: ProposalReply[];
  remarks?: string[];
  resumed?: GameSummary | null;
  revision: number;
  rules_changed: string[];
  sea_fights?: string[];
  share_rate?: string;
  ships?: (string | null)[];
  voyage?: string | null;
  voyages?: GameSummary[];
}
export interface LogbookEntry {
  game: string | null;
  id: string;
  lines: LogbookLine[];
  moment: string;
  money: number;
  secret: boolean;
  title: string;
  type: string;
}
export interface LogbookLine {
  secret: boolean;
  text: string;
}
export interface Sighting {
  day: number;
  enemy: EnemyChoice;
  enemy_name: string;
  fight: string | null;
  force: string | null;
  gunnery: GunneryModifier;
  key: string;
  name: string;
  stage: string;
}
export interface EnemyChoice {
  id?: string;
  kind: string;
}
export interface GunneryModifier {
  amount: number;
  reason: string;
}
export interface PortOfCall {
  last: LogbookEntry | null;
  name: string;
  purse: number;
  ships: ShipInPort[];
}
export interface ShipInPort {
  foremen: Foreman[];
  quotes: PortQuote[];
  ship: PartyShip;
}
export interface Foreman {
  index: number;
  name: string;
  skill: number;
  written: string;
}
export interface PortQuote {
  barred: string | null;
  chance: number | null;
  cost: number;
  count?: number;
  days: number;
  earns?: boolean;
  group: string;
  label: string;
  lot?: string;
  rate?: string;
  risk: string | null;
  warning?: string | null;
  work: string;
}
export interface ProposalReply {
  after: Lasting;
  before: Lasting;
  captor?: Captor;
  carries_damage: boolean;
  disbands: boolean;
  fate: "burn" | "carry" | "lose" | "prize" | "ransom" | "skip";
  fates: ("burn" | "carry" | "lose" | "prize" | "ransom" | "skip")[];
  fleet: [string, number] | null;
  id: string | null;
  key: number;
  kind: string;
  lost: boolean;
  name: string;
  party: boolean;
  players: boolean;
  replacements?: string;
  side: string;
  spoils?: Spoils;
  stale: boolean;
  sunk: boolean;
  supplies?: {
    [k: string]: UnitChange[];
  };
  units?: UnitChange[];
}
/**
 * What a ship takes from one game to the next, or an army's `units`.
 */
export interface Lasting {
  damage?: number;
  hands?: number;
  morale?: number;
  provisions?: number;
  status?: string;
  units?: RosterUnit[];
}
export interface RosterUnit {
  citations: number;
  id: string;
  men: number;
  morale: string;
  name: string;
  points: number;
  strength?: number;
  type: string;
}
export interface Captor {
  least_crew: number;
  room: number;
}
export interface Spoils {
  goods: Lot[];
  least_crew: number;
  ransom: number;
}
export interface UnitChange {
  after: RosterUnit | null;
  before: RosterUnit;
  index: number | null;
}
export interface GameSummary {
  campaign: string;
  clock: string;
  game: string;
  id: string;
  outcome: Outcome | null;
  revision: number;
  shown: boolean;
  title: string;
  updated: string;
}
export interface HomePort {
  at_sea: string | null;
  foremen: Foreman[];
  quotes: PortQuote[];
}
export interface Logbook {
  entries: LogbookEntry[];
}
export interface CardsPage {
  cards: Card[];
  cursor: number;
  more: boolean;
  revision: number;
  stamp: string;
  undone: Undo[];
}
/**
 * Events that follow one another under one heading. A page's first card goes on from the last of the page
 * before if they have the same `key`.
 */
export interface Card {
  events: Record<string, any>[];
  heading: string;
  key: string;
}
/**
 * The events whose ids lie between `first` and `last` no longer count.
 */
export interface Undo {
  first: number;
  last: number;
  secret: boolean;
}
export interface DescribedForce {
  description: ForceDescription;
  document: Record<string, any>;
}
export interface ForceDescription {
  commander: string | null;
  count: string[];
  entries: ForceEntry[];
  games: string[];
  kind: string;
  look: string | null;
  makes: "monsters" | "ships" | "units";
  name: string;
  odds: ForceOdds | null;
  secret: string | null;
  totals: ForceFact[];
}
export interface ForceEntry {
  art: string;
  breaking_point?: number | null;
  captain?: string | null;
  code: string;
  facts: ForceFact[];
  field: string;
  figure?: Record<string, any>;
  index: number;
  locked: boolean;
  name: string;
  notes: ForceFact[];
  officers: ForceOfficer[];
  sighting: string;
  sort: string;
  temperament?: string;
}
export interface ForceFact {
  label: string;
  value: string | number;
}
export interface ForceOfficer {
  name: string;
  post: string | null;
  skills: string;
}
export interface ForceOdds {
  lines: string[];
  reached: boolean;
  share: number;
}
export interface ForceJournal {
  name: string;
  pieces: Record<string, any>[];
  sections: ForceSection[];
  summary: string | null;
}
export interface ForceSection {
  heading: string;
  lines: string[];
}
export interface ForceOptions {
  difficulties: ForceDifficulty[];
  edition: string;
  editions: ForceChoice[];
  party: ForcePlayers;
  profiles: ForceProfile[];
  qualities: ForceChoice[];
  samples: ForcePlayers;
  sorts: ForceSorts;
  statuses: ForceStatuses;
}
export interface ForceDifficulty {
  id: string;
  name: string;
  share: number;
}
export interface ForceChoice {
  id: string;
  name: string;
}
export interface ForcePlayers {
  armies: string[];
  ships: string[];
}
export interface ForceProfile {
  games: string[];
  id: string;
  makes: "monsters" | "ships" | "units";
  most: number;
  name: string;
  quality: string;
  summary: string | null;
}
/**
 * What each kind of force can be made of, from the weakest to the strongest.
 */
export interface ForceSorts {
  monsters: ForceSort[];
  ships: ForceSort[];
  units: ForceSort[];
}
export interface ForceSort {
  id: string;
  name: string;
  price: number;
}
export interface ForceStatuses {
  game: string;
  names: {
    [k: string]: string;
  };
  ships: {
    [k: string]: string;
  };
}
export interface ForceScenario {
  scenario: Record<string, any>;
}
export interface ImportPreview {
  document: Record<string, any> | null;
  encoding: string;
  extras: Record<string, any>[];
  notes: string[];
  result: unknown[][];
  source: ImportTable | null;
}
export interface ImportTable {
  columns: ImportColumn[];
  faults: string[];
  fields: ImportOption[];
  header: number;
  headers: ImportOption[];
  options: {
    [k: string]: ImportOption[];
  };
  other_subject: string | null;
  rows: ImportRow[];
  table: number;
  tables: ImportOption[];
  words: ImportWord[];
}
export interface ImportColumn {
  certainty: "chosen" | "guess" | "sure";
  field: string;
  header: string;
  remark: string;
}
export interface ImportOption {
  label: string;
  value: string;
}
export interface ImportRow {
  cells: string[];
  faults: ImportFault[];
  left_out: string;
  number: number;
  proposed: string;
}
export interface ImportFault {
  column: number | null;
  message: string;
}
export interface ImportWord {
  certainty: "chosen" | "guess" | "sure";
  column: string;
  field: string;
  match: string;
  word: string;
}
export interface JobReply {
  done: number;
  id: string;
  problem: JobProblem | null;
  result: Record<string, any> | null;
  status: "cancelled" | "done" | "failed" | "running";
  title: string;
  total: number;
}
export interface JobProblem {
  code: string;
  detail: string;
}
export interface Admission {
  token: string;
}
export interface Caller {
  kind: string;
  name: string;
}
export interface Clients {
  paired: Paired[];
  waiting: Waiting[];
}
export interface Paired {
  created: string;
  id: string;
  name: string;
  origin: string;
}
export interface Waiting {
  code: string;
  id: string;
  name: string;
  origin: string;
}
export interface Health {
  api: number;
  format: number;
  product: string;
  version: string;
}
export interface PairingStatus {
  code?: string;
  secret?: string;
  status: "paired" | "refused" | "waiting";
  token?: string;
}
export interface CatalogueReply {
  games: CatalogueGame[];
  kinds: {
    [k: string]: CatalogueEntry[];
  };
}
export interface CatalogueGame {
  id: string;
  name: string;
  summary: string;
}
export interface CatalogueEntry {
  game?: string;
  glance: Record<string, any>;
  id: string;
  name: string;
  origin: string;
  own: boolean;
  summary?: string;
}
export interface OneDocument {
  document: Record<string, any> | null;
}
export interface SavedDocuments {
  documents: Record<string, any>[];
}
export interface Preview {
  problems: FieldProblem[];
  view: Record<string, any> | null;
}
export interface FieldProblem {
  message: string;
  path: (string | number)[];
}
export interface Warnings {
  warnings: FieldProblem[];
}
export interface EncounterOptions {
  goals: ForceChoice[];
  situations: {
    [k: string]: ForceChoice[];
  };
}
export interface BackupTaken {
  name: string;
}
export interface Backups {
  backups: Backup[];
}
export interface Backup {
  bytes: number;
  name: string;
  taken: string;
}
export interface Bin {
  items: Binned[];
}
export interface Binned {
  binned: string;
  key: string;
  name: string;
  what: string;
}
export interface ImportedCampaign {
  id: string;
  name: string;
}
export interface RollableTable {
  formula: string;
  name: string;
  rows: RollableRow[];
}
export interface RollableRow {
  description: string;
  from: number;
  name: string;
  to: number;
}
export interface ShipTokens {
  tokens: {
    [k: string]: ActorToken;
  };
}
export interface ActorToken {
  token: string;
  uuid: string;
}
export interface Controls {
  rolls: RollKind[];
  rulings: StandingRuling[];
  values: Record<string, any>[];
}
export interface RollKind {
  label: string;
  purpose: string;
}
export interface StandingRuling {
  id: number;
  text: string;
}
export interface RunningJobs {
  jobs: JobReply[];
}
export interface ActorRead {
  kept: string[];
  person: Record<string, any>;
}
export interface PrintPreview {
  contents: KitPart[];
  images: string[];
  pages: number;
  title: string;
  warnings: string[];
}
export interface KitPart {
  kind: string;
  pages: number[];
}
export interface PrintedCode {
  clock: string;
  game: string;
  moved_on: boolean;
  revision: number;
  title: string;
}
export interface SheetKinds {
  games: GameSheets[];
}
export interface GameSheets {
  id: string;
  kinds: SheetKind[];
  name: string;
}
export interface SheetKind {
  about: string;
  documents: string[];
  for_kit: boolean;
  id: string;
  in_kit: boolean;
  name: string;
}
export interface Lease {
  granted: boolean;
  seconds: number;
}
export interface TableStatus {
  address: string;
  devices: TableDevice[];
  invitation: Invitation | null;
  networks: Network[];
  port: number;
}
export interface TableDevice {
  address: string;
  admitted: boolean;
  connected: boolean;
  id: string;
  kind: "phone" | "tv" | "window";
  knows_side: boolean;
  name: string;
  roles: string[];
}
export interface Invitation {
  code: string;
  link: string;
  qr: string;
  url: string;
}
export interface Network {
  address: string;
  adapter: string;
}
export interface WindowLink {
  link: string;
}
/**
 * The reply that has nothing to say.
 */
export interface Done {}
export interface EventPage {
  cursor: number;
  events: GameEvent[];
  more: boolean;
  revision: number;
  stamp: string;
}
export interface GameEvent {
  card?: CardMark;
  data?: Record<string, any>;
  details: string[];
  id: number;
  minor?: boolean;
  retold?: boolean;
  retracts_from?: number;
  revision: number;
  rolls: Roll[];
  secret: boolean;
  terms?: Term[];
  text: string;
  type: string;
}
export interface CardMark {
  heading: string;
  key: string;
}
export interface Roll {
  by: "gm" | "hand" | "seed";
  constant: number;
  dice: string;
  faces: number[];
  label: string;
  modifiers: Term[];
  purpose: string;
  remark?: string;
  rolled: number;
  sides: number[];
  success: boolean | null;
  target: number | null;
  test: ("over" | "under") | null;
  total: number;
}
/**
 * One line of a sum.
 */
export interface Term {
  amount: number;
  reason: string;
}
/**
 * A game as one seat knows it.
 */
export interface Game {
  attempts: AttemptView[];
  awaited: string[];
  board: Board | null;
  campaign: string;
  can_redo: boolean;
  can_undo: boolean;
  choices: Choice[];
  clock: string;
  dice: "everyone" | "nobody" | "players";
  events?: GameEvent[];
  game: string;
  id: string;
  outcome: Outcome | null;
  pending: PendingView | null;
  pictures: PictureLink[];
  pieces: Piece[];
  revision: number;
  seat: string;
  seats: Seat[];
  shown: boolean;
  sides: {
    [k: string]: string;
  };
  stamp: string;
  title: string;
  trouble?: string;
  view: unknown;
}
/**
 * A free action that waits for the GM, who alone is given its `effects`.
 */
export interface AttemptView {
  effects: EffectView[];
  seat: string;
  text: string;
  who: string;
}
export interface EffectView {
  key: string;
  label: string;
}
/**
 * A map for a VTT's scene, in square cells.
 */
export interface Board {
  width: number;
  height: number;
}
export interface Choice {
  action: Record<string, any>;
  chance: number | null;
  cost: string | null;
  data: unknown;
  group: string;
  label: string;
  primary: boolean;
}
export interface PendingView {
  dice?: string;
  label: string;
  maximum?: number;
  minimum?: number;
  number?: number;
  own?: TestView;
  purpose?: string;
  seat?: string;
  test?: TestView;
  yours: boolean;
}
/**
 * One way to roll a test, with its true chance.
 */
export interface TestView {
  aim: string;
  chance: number;
  dice: string;
  maximum: number;
  minimum: number;
}
/**
 * A large picture that was left out of a view. ``/games/{game_id}/pictures/{picture_id}`` gives it.
 */
export interface PictureLink {
  id: string;
  path: (string | number)[];
}
export interface Piece {
  areas: [number, number][][];
  art: string;
  code: string;
  document: string;
  heading: number | null;
  id: string;
  name: string;
  side: string;
  size: number;
  x: number;
  y: number;
}
export interface Seat {
  claimable: boolean;
  holders: Holder[];
  id: string;
  label: string;
  mine: boolean;
  person: string;
}
export interface Holder {
  name: string;
  user: string;
}
export interface GameList {
  games: GameSummary[];
}
export interface ViewPicture {
  picture: string;
}
