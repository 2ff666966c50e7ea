// The open project: its name, its files, and its Share, Publish and Download buttons.

import { byId } from "../dom.js";
import { command, freshLook, usedLibrary } from "../game.js";
import { showFiles, showTab } from "../help.js";
import { isShown, notify, showError } from "../notices.js";
import { tidyName } from "./contents.js";
import { downloadProject, publish, share } from "./sharing.js";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { CodePanel } from "../code-panel.js" */
/** @import { CodeFile, Contents, Files } from "../types.d.ts" */
/** @import { Project } from "./project.js" */

const CHANGED_MS = 10_000; // how exact the time in the list of projects is

/** @param {Files} files */
const namesOf = (files) => [...files.keys()].join(", ");

/**
 * Those that the browser has not lost.
 * @type {(files: Files) => Contents["files"]}
 */
const intact = (files) =>
  new Map([...files].flatMap(([name, bytes]) => (bytes ? [[name, bytes]] : [])));

export class ProjectBar {
  /** @type {Project | null} */
  project = null;
  /** @type {Files} */
  removed = new Map(); // the files that the last "Removed" notice names

  /** @param {CodePanel} codePanel */
  constructor(codePanel) {
    this.codePanel = codePanel;
    /** @param {(contents: Contents) => unknown} action */
    const withContents = (action) => () =>
      this.project?.contents(codePanel.editor.text).then(action).catch(showError);
    byId("share").onclick = withContents(share);
    byId("publish").onclick = withContents((contents) => this.publish(contents));
    byId("export").onclick = withContents(downloadProject);
    byId("name").oninput = () => this.rename();
    byId("name").onblur = () => this.showName();
    byId("name").onkeydown = ({ key }) => {
      if (key === "Enter") byId("name").blur();
    };
  }

  /**
   * The project, as the code panel opens it.
   * @param {Project} project
   * @returns {CodeFile}
   */
  show(project) {
    this.project = project;
    this.showName();
    return {
      draft: project.draft,
      builtIn: [],
      fileName: "main.py",
      line: 1,
      scene: "project",
      owner: project.id,
      openOptions: async () => ({ files: await this.showFiles(project) }),
      changed: () => {
        const changed = Date.now();
        if (changed - project.record.changed > CHANGED_MS) project.update({ changed });
      },
      get unsaved() {
        return project.unsaved;
      },
    };
  }

  close() {
    this.project = null;
    showFiles(new Map());
  }

  /** @param {Contents} contents */
  async publish(contents) {
    const { codePanel, project } = this;
    if (!project) return;
    await codePanel.started;
    await codePanel.send();
    const { mistake, pads } = await freshLook();
    if (codePanel.suspended) throw new Error("Press Run it first, to see that the game works.");
    if (mistake) throw new Error("The code has a mistake. Fix that first, or nobody could play.");
    await publish(contents, { id: project.id, pads, usesLibrary: usedLibrary() });
  }

  showName() {
    if (!this.project) return;
    byId("name").value = this.project.record.name;
    document.title = `${this.project.record.name} · Loopcade Lab`;
  }

  rename() {
    this.project?.update({ name: tidyName(byId("name").value) });
    this.codePanel.showStorage();
  }

  /**
   * Returns the files as Python takes them.
   * @param {Project} project
   */
  async showFiles(project) {
    const files = await project.files();
    if (project === this.project)
      showFiles(files, (name) => this.remove(project, name, files.get(name)));
    return intact(files);
  }

  /**
   * @param {Project} project
   * @param {string} message
   * @param {() => unknown} [undo]
   */
  async filesChanged(project, message, undo) {
    if (project === this.project) notify("info", message, undo && { Undo: undo });
    const files = await this.showFiles(project);
    if (project !== this.project) return;
    this.codePanel.showStorage();
    await this.codePanel.started;
    if (project === this.project) await command({ type: "files", files });
  }

  /**
   * The files are read only once they are known to fit.
   * @param {File[]} picked
   */
  async add(picked) {
    const { project } = this;
    if (!project) return;
    await project.checkRoom(picked.map(({ name, size }) => [name, size]));
    const read = await Promise.all(picked.map((file) => file.arrayBuffer()));
    const added = new Map(picked.map(({ name }, index) => [name, new Uint8Array(read[index])]));
    const before = intact(await project.files());
    const replaced = new Map([...before].filter(([name]) => added.has(name)));
    await project.addFiles(added);
    showTab("gallery");
    if (!replaced.size) return this.filesChanged(project, `Added ${namesOf(added)}.`);
    const undo = () => this.putBack(project, replaced);
    await this.filesChanged(project, `Replaced ${namesOf(replaced)}.`, undo);
  }

  /**
   * Files that are removed one after another share a notice, whose Undo brings them all back.
   * @param {Project} project
   * @param {string} name
   * @param {Bytes | undefined} bytes
   */
  async remove(project, name, bytes) {
    await project.removeFiles([name]);
    const message = () => `Removed ${namesOf(this.removed)}.`;
    if (!isShown("info", message())) this.removed.clear();
    const kept = intact(this.removed.set(name, bytes));
    const undo = kept.size ? () => this.putBack(project, kept) : undefined;
    await this.filesChanged(project, message(), undo);
  }

  /**
   * @param {Project} project
   * @param {Contents["files"]} files
   */
  async putBack(project, files) {
    await project.addFiles(files);
    await this.filesChanged(project, `${namesOf(files)} ${files.size > 1 ? "are" : "is"} back.`);
  }
}
