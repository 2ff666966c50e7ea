// The JSON that the build writes into index.html, in the element `release`.

export interface Manifest {
  /** The script to start, then those that it imports. */
  first: string[];
  /** Every script's size in bytes, by its address. */
  scripts: Record<string, number>;
  /** Every other download, by its name. */
  parts: Record<string, Part>;
  /** The parts that hold the project's own files. */
  packs: Record<string, Pack>;
  project: Project;
  /** Absent if the game starts at main.py. */
  entry?: Entry;
}

/** Paths are within the project. */
export interface Entry {
  file: string;
  /** Its dotted name, if it runs as `python -m` would run it, or "". */
  module: string;
  workingFolder: string;
  pygameZero: boolean;
}

export interface Part {
  url: string;
  /** Bytes, compressed. */
  packed: number;
  /** Bytes, unpacked. */
  size: number;
}

/** The JSON in the part "late", which a site has if its game may start before its files arrive. */
export interface LateListing {
  /** In the order in which they lie in the pieces. */
  files: [path: string, size: number][];
  /** Each is one newline, then the next of those files' bytes. */
  pieces: Part[];
}

export interface Pack {
  /** Whether every address needs it before the first frame. */
  atStart: boolean;
  /** Whether it imports modules from the part "deferred". */
  needsDeferred: boolean;
}

export interface Project {
  title: string;
  /** Where the site is published, or "". */
  url: string;
  /** Keeps this game's saves and caches apart from other games'. */
  id: string;
  /** Sets an id that the build made apart from those of other games with its title, or "". */
  idSuffix: string;
  pads: Pad[];
}

/** An on-screen button, which stands for the key with this `KeyboardEvent.code`. */
export interface Pad {
  key: string;
  label: string;
  side: "left" | "right" | "top";
}
