// A frame that runs an ordinary program once, as a site of its own would.

import { print } from "../../../player/console.js";
import { frames } from "../../../player/frames.js";
import { setPads } from "../../../player/input.js";
import { forgivePaths } from "../../../player/paths.js";
import { prepareProgram } from "../../../player/program.js";
import { scheduler } from "../../../player/scheduler.js";
import { canvas, stage } from "../../../player/stage.js";
import { addFiles, filesWritten } from "./files.js";
import { layout } from "./layout.js";
import { post } from "./port.js";

/** @import { PythonFailure } from "../../../player/loader.d.ts" */
/** @import { Python } from "../../../runtime/runtime.d.ts" */
/** @import { Occupant, Program } from "../messages.d.ts" */

const MEASURED_MS = 500;
const FOLDER = "/loopcade"; // as in the player's packs.js
const HOME = "/home/web_user";

/**
 * @param {Program} program
 * @returns {Occupant}
 */
export function programOf({ entry, pads, files, saves, play }) {
  /** @type {Python} */
  let python;
  let began = 0;
  let last = { at: performance.now(), pictures: 0, fps: 0 };

  function metrics() {
    const at = performance.now();
    if (at - last.at > MEASURED_MS) {
      const pictures = python.import("_fibers").pictures_shown();
      last = { at, pictures, fps: (1000 * (pictures - last.pictures)) / (at - last.at) };
    }
    return { fps: last.fps, frame_ms: last.fps && 1000 / last.fps };
  }

  /** @param {boolean} paused */
  function pause(paused) {
    frames.paused = paused;
    const sound = python.audioContext;
    if (!sound) return;
    const follow = () => (paused ? sound.suspend() : sound.resume()).catch(() => {});
    sound.onstatechange = paused ? follow : null; // The player resumes it at any key or tap.
    follow();
  }

  stage.classList.toggle("editing", !play);
  stage.addEventListener("first-frame", () => post({ event: "picture" }));
  // The terminal of `input()` is all the picture that some programs have.
  const asked = () => stage.querySelector("#console") && post({ event: "picture" });
  new MutationObserver(asked).observe(stage, { childList: true });
  setPads(pads);
  submitAtEnter();
  return {
    main: entry.file,
    runtime: { scheduler, stdout: print, stderr: (line) => console.log(line) },
    prepare(started) {
      python = started;
      addFiles(python.FS, FOLDER, files);
      addFiles(python.FS, "", saves);
      began = Date.now();
      prepareProgram(python, entry);
      forgivePaths(python.FS);
      post({ event: "ready" });
    },
    ask({ type }) {
      if (type === "saves") {
        return { saves: new Map([...saves, ...filesWritten(python.FS, [FOLDER, HOME], began)]) };
      }
      if (type === "pause" || type === "resume") pause(type === "pause");
      return { size: [canvas.width, canvas.height], metrics: metrics(), ...layout() };
    },
    end: () => post({ event: "ended" }),
    fail(error) {
      const { trace, summary } = /** @type {Partial<PythonFailure>} */ (error);
      if (trace && summary) post({ event: "failed", detail: { trace, summary } });
      else post({ event: "stopped", detail: String(error) });
    },
  };
}

/** The sandbox submits no form, so `input()` would never get its answer. */
function submitAtEnter() {
  stage.addEventListener(
    "keydown",
    (event) => {
      const { form } = /** @type {HTMLInputElement} */ (event.target);
      if (event.key !== "Enter" || event.isComposing || !form) return;
      event.preventDefault();
      form.dispatchEvent(new Event("submit"));
    },
    { capture: true },
  );
}
