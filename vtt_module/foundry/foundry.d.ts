// Every call that the module makes to Foundry.

declare namespace Foundry {
  type Data = Record<string, any>;

  interface Collection<T> {
    contents: T[];
    get(id: string): T | undefined;
  }

  interface User {
    id: string;
    name: string;
    isGM: boolean;
    active: boolean;
    character: Actor | null;
  }

  interface Document {
    id: string;
    getFlag(scope: string, key: string): any;
    toObject(): Data;
    update(changes: Data, options?: Data): Promise<unknown>;
    delete(): Promise<unknown>;
    createEmbeddedDocuments(kind: string, data: Data[]): Promise<unknown>;
    deleteEmbeddedDocuments(kind: string, ids: string[]): Promise<unknown>;
  }

  interface Creator<T> {
    create(data: Data, options?: Data): Promise<T>;
  }

  /** Its numbers are read by their addresses, in `actors/figures.js`. */
  interface Actor extends Document {
    uuid: string;
    name: string;
    type: string;
    img: string | null;
    ownership: Record<string, number>;
    prototypeToken: { texture: { src: string | null }; randomImg: boolean };
    getTokenImages(): Promise<string[]>;
  }

  interface Placed {
    /** v14 only. */
    levels: Set<string>;
  }

  interface Wall extends Placed {
    c: number[];
    move: number;
    door: number;
  }

  interface Region extends Placed {
    name: string;
    polygonTree: { testPoint(point: { x: number; y: number }): boolean };
  }

  interface Roll {
    total: number;
  }

  interface Message extends Document {
    author: User | null;
    whisper: string[];
    rolls: Roll[];
  }

  interface Token extends Document {
    parent: Scene;
    move(waypoint: Data, options: Data): Promise<boolean>;
  }

  interface Level {
    id: string;
    background: { src: string | null };
  }

  interface Scene extends Document {
    name: string;
    active: boolean;
    grid: { type: number; size: number };
    dimensions: { sceneX: number; sceneY: number; sceneWidth: number; sceneHeight: number };
    tokens: Collection<Token>;
    drawings: Collection<Document>;
    walls: Collection<Wall>;
    regions: Collection<Region>;
    view(): Promise<unknown>;
    activate(): Promise<unknown>;
    /** v13 only. */
    background: { src: string | null };
    /** v14 only. */
    initialLevel?: Level;
    /** v14 only. */
    levels: Collection<Level>;
  }

  interface Table extends Document {
    results: Collection<Document>;
  }

  interface Journal extends Document {
    pages: Collection<Document>;
  }

  class ApplicationV2 {
    render(options: { force: boolean }): Promise<this>;
    _onClose(options: Data): void;
  }
}

declare const game: {
  version: string;
  release: { generation: number };
  world: { id: string; title: string };
  system: { id: string };
  modules: { get(id: string): { version: string; api?: unknown } };
  user: Foundry.User;
  users: Foundry.Collection<Foundry.User>;
  actors: Foundry.Collection<Foundry.Actor>;
  messages: Foundry.Collection<Foundry.Message>;
  scenes: Foundry.Collection<Foundry.Scene>;
  tables: Foundry.Collection<Foundry.Table>;
  journal: Foundry.Collection<Foundry.Journal>;
  i18n: { lang: string; localize(key: string): string };
  settings: {
    register(scope: string, key: string, setting: Foundry.Data): void;
    registerMenu(scope: string, key: string, menu: Foundry.Data): void;
    get(scope: string, key: string): any;
    set(scope: string, key: string, value: unknown): Promise<unknown>;
  };
  socket: {
    on(channel: string, listener: (message: any, senderId: string) => void): void;
    emit(channel: string, message: unknown, options: { recipients: string[] }): void;
  };
};

declare const foundry: {
  utils: { randomID(): string };
  applications: {
    api: { ApplicationV2: typeof Foundry.ApplicationV2 };
    apps: {
      FilePicker: {
        implementation: {
          browse(source: "data", path: string): Promise<{ dirs: string[] }>;
          createDirectory(source: "data", path: string): Promise<unknown>;
          upload(source: "data", path: string, file: File, body: {}, options: { notify: boolean }): Promise<any>;
        };
      };
    };
    ux: {
      TextEditor: {
        implementation: { enrichHTML(html: string): Promise<string>; getDragEventData(event: DragEvent): Foundry.Data };
      };
    };
  };
};

declare const canvas: { scene: Foundry.Scene | null; /** v14 only. */ level: Foundry.Level | null };
declare function fromUuid(uuid: string): Promise<Foundry.Actor | null>;
declare const Actor: Foundry.Creator<Foundry.Actor>;
declare const ui: { notifications: Record<"info" | "warn" | "error", (html: string) => void> };
declare const Hooks: Record<"on" | "once" | "off", (hook: string, run: (...details: any[]) => unknown) => void>;
declare const Roll: { fromData(data: Foundry.Data): Foundry.Roll };
declare const ChatMessage: Foundry.Creator<Foundry.Message> & { deleteDocuments(ids: string[]): Promise<unknown> };
declare const Scene: Foundry.Creator<Foundry.Scene>;
declare const RollTable: Foundry.Creator<Foundry.Table>;
declare const JournalEntry: Foundry.Creator<Foundry.Journal>;
