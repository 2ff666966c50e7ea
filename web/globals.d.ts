// What the scripts use that TypeScript's own declarations lack.

/** esbuild bundles these, or with `with { type: "text" }` gives their text. */
declare module "*.css" {
  const text: string;
  export default text;
}

interface Window {
  /** For scripts and tests. In the Lab, `command` returns a promise. */
  loopcade: {
    state(): unknown;
    command(message: { type: string }): unknown;
  };
}

/** Each of these is in only some browsers. */
interface Navigator {
  readonly audioSession?: { type: string };
  readonly keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
  readonly standalone?: boolean;
  readonly userAgentData?: object;
}
