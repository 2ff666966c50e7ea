// The line under the editor, and the marks in it: a mistake, a warning, or that all is well.

import { button, byId, make, prose, redraw, write } from "./dom.js";
import { on } from "./game.js";

/** @import { CodePanel } from "./code-panel.js" */
/** @import { Look } from "./types.d.ts" */

const PATIENCE_MS = 600; // A line that is still being typed is no mistake yet.

export class Status {
  typedAt = -PATIENCE_MS;
  fetching = false; // an import is waiting for the library, so its ImportError is not shown
  marked = ""; // what the editor's marks show, as JSON

  /** @param {CodePanel} codePanel */
  constructor(codePanel) {
    this.codePanel = codePanel;
    on("look", (look) => this.show(look));
  }

  typed() {
    this.typedAt = performance.now();
  }

  /** @param {Look} look */
  show({ mistake, warnings, running, isScript }) {
    const { codePanel } = this;
    if (this.fetching) return this.showFetching();
    if ((mistake || warnings.length) && performance.now() - this.typedAt < PATIENCE_MS) return;
    const lines = (mistake ? [mistake] : warnings).flatMap(({ line }) => line ?? []);
    /** @type {[line: number, className: string][]} */
    const marks = lines.map((line) => [line, mistake ? "mistake" : "warned"]);
    const marked = JSON.stringify([marks, this.typedAt, codePanel.runNumber]);
    if (marked !== this.marked) codePanel.editor.mark(marks);
    this.marked = marked;

    const [warning] = warnings;
    const reading = byId("writing").hidden;
    byId("status").className = mistake ? "wrong" : warning ? "warned" : "";
    const { suspended } = codePanel;
    redraw(byId("status"), [mistake, warning, running, isScript, suspended, reading], () => {
      if (suspended) return [running ? "The original code is running." : "Nothing is running."];
      if (mistake) return this.describe(mistake, running && !isScript);
      if (warning) return this.describe(warning, false);
      if (reading) return ["The real loop behind every lesson and game. It is here to read."];
      const how = isScript ? "Running, and starting over at each edit." : "Running as you type.";
      return [how, make("span", { className: "keyboard" }, "Esc, then Tab, leaves the editor.")];
    });
  }

  showFetching() {
    byId("status").className = "";
    write(byId("status"), "Downloading Python's library…");
  }

  /**
   * @param {Look["warnings"][number]} problem
   * @param {boolean} olderRuns
   */
  describe({ line, cause }, olderRuns) {
    const goThere = () => {
      this.codePanel.showMain(false);
      this.codePanel.editor.goTo(line ?? 1);
    };
    const text = make("p", {}, ...prose(cause));
    if (olderRuns) text.append(make("small", {}, "The last good version is still running."));
    return line ? [button(`Line ${line}`, goThere), text] : [text];
  }
}
