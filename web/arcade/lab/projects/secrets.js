// Looks for credentials in a project's code, by the build's own rules: web/credential_rules.py.
// Its other files cannot be edited, and were checked as they came in.

import { strFromU8 } from "fflate";
import { askAbout } from "../game.js";
import { readLines, text } from "../replies.js";
import { isModule } from "./contents.js";
import { settingOf } from "./settings.js";

/** @import { Contents } from "../types.d.ts" */

/**
 * Such as "main.py, line 3, holds a GitHub token", or "" if there is none.
 * @param {Contents} contents
 * @param {string} projectId
 */
export async function secretsIn({ main, source, files }, projectId) {
  const others = [...files].filter(([path]) => isModule(path));
  const texts = [[main, source], ...others.map(([path, bytes]) => [path, strFromU8(bytes)])];
  const onPurpose = settingOf(files, "publish-secrets") ?? [];
  const modules = Object.fromEntries(texts.filter(([path]) => !onPurpose.includes(path)));
  const { secrets, error } = await askAbout(projectId, { type: "secrets", modules });
  if (error) throw new Error(`The code could not be checked for credentials. ${text(error)}`);
  return readLines(secrets).join(", and ");
}
