// What the page reports to Python. Most become the record of the same name in game/host/events.py.

export type HostEvent =
  | Key
  | KeyLabel
  | KeyLayout
  | Pointer
  | Wheel
  | Gamepad
  | UnmappedGamepad
  | Opened
  | Typed
  | Moved
  | Notice
  | Signal
  | Sound;

/** A key, or an on-screen button such as "Touch:left". */
export interface Key {
  type: "Key";
  code: string;
  down: boolean;
  /** What the player's keyboard layout calls it. */
  printed?: string;
  shift?: boolean;
  /** Ctrl, or Command on a Mac. */
  command?: boolean;
  device?: "keyboard" | "mouse" | "touch";
}

/** What a key has just typed. */
export interface KeyLabel {
  type: "KeyLabel";
  code: string;
  typed: string;
}

/** What each key would type, by its code. */
export interface KeyLayout {
  type: "KeyLayout";
  layout: Record<string, string>;
}

export interface Pointer {
  type: "Pointer";
  phase: "down" | "move" | "up" | "cancel";
  id: number;
  /** `across` and `down` run from 0 to 1 over the picture. */
  across: number;
  down: number;
  touch: boolean;
  button: number;
}

/** In notches, with y counting up. */
export interface Wheel {
  type: "Wheel";
  x: number;
  y: number;
  command: boolean;
}

/** The buttons that are down, and the stick, with y counting up. */
export interface Gamepad {
  type: "Gamepad";
  id: number;
  buttons: number[];
  x?: number;
  y?: number;
}

/** One whose layout the browser does not know. game/host/pad_layouts.py makes it a Gamepad. */
export interface UnmappedGamepad {
  type: "UnmappedGamepad";
  pad: number;
  pressed: number[];
  axes: number[];
  button_count: number;
  name: string;
}

/** The text of a file that was dropped or picked. */
export interface Opened {
  type: "Opened";
  text: string;
  /** What `pickFile` asked for. */
  wanted: string | null;
}

/** The answer to `askText`: null if the player cancelled. */
export interface Typed {
  type: "Typed";
  text: string | null;
}

/** The player went Back or Forward, or put a new link in the address bar. */
export interface Moved {
  type: "Moved";
  address: string;
  depth: number;
  new_entry: boolean;
  state: string;
}

export interface Notice {
  type: "Notice";
  text: string;
}

export interface Signal {
  type: "Signal";
  name: "blur" | "saved-elsewhere";
}

/** The browser now allows sound. */
export interface Sound {
  type: "Sound";
}
