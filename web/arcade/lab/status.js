// The line under the editor, and the marks in it: a mistake, a warning, or that all is well.

import { button, byId, code, make, prose, redraw, write } from "./dom.js";
import { markTab, nameOf } from "./file-tabs.js";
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
    const { shown, file } = codePanel;
    const here = (mistake ? [mistake] : warnings).filter((each) => this.moduleOf(each) === shown);
    const lines = here.flatMap(({ line }) => line ?? []);
    const wrong = mistake && file.modules.length > 1 && this.moduleOf(mistake);
    markTab(wrong ? file.modules.indexOf(wrong) : -1);
    /** @type {[line: number, className: string][]} */
    const marks = lines.map((line) => [line, mistake ? "mistake" : "warned"]);
    const marked = JSON.stringify([marks, this.typedAt, codePanel.runNumber, shown.id]);
    if (marked !== this.marked) codePanel.editor.mark(marks);
    this.marked = marked;

    const [warning] = warnings;
    const reading = byId("writing").hidden;
    byId("status").className = mistake ? "wrong" : warning ? "warned" : "";
    const { suspended } = codePanel;
    const shows = [mistake, warning, running, isScript, suspended, reading, codePanel.runNumber];
    redraw(byId("status"), shows, () => {
      if (suspended) return [running ? "The original code is running." : "Nothing is running."];
      if (mistake) return this.describe(mistake, running && !isScript);
      if (warning) return this.describe(warning, false);
      if (reading) return ["The real loop behind every lesson and game. It is here to read."];
      const how = isScript ? "Running, and starting over at each edit." : "Running as you type.";
      return [how, make("span", { className: "keyboard" }, "Esc, then Tab, leaves the editor.")];
    });
  }

  /**
   * Undefined for a file that the editor does not hold.
   * @param {Look["warnings"][number]} problem
   */
  moduleOf({ file }) {
    const { modules, openOptions } = this.codePanel.file;
    return file && !openOptions.page ? modules.find(({ path }) => path === file) : modules[0];
  }

  showFetching() {
    byId("status").className = "";
    write(byId("status"), "Downloading Python's library…");
  }

  /**
   * @param {Look["warnings"][number]} problem
   * @param {boolean} olderRuns
   */
  describe(problem, olderRuns) {
    const { codePanel } = this;
    const { file, line, cause } = problem;
    const module = this.moduleOf(problem);
    const text = make("p", {}, ...prose(cause));
    if (olderRuns) text.append(make("small", {}, "The last good version is still running."));
    if (!line) return [text];
    if (!module) return [code(`${file}, line ${line}`), text];
    const goThere = () => {
      codePanel.showModule(module);
      codePanel.editor.goTo(line);
    };
    const isAlone = codePanel.file.modules.length === 1;
    return [button(isAlone ? `Line ${line}` : `${nameOf(module)}, line ${line}`, goThere), text];
  }
}
