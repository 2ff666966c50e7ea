// The open project: its name, its files, and its Share, Publish and Download buttons.

import { closeDialog } from "../dialog.js";
import { byId } from "../dom.js";
import { freshLook } from "../game.js";
import { showFiles, showTab } from "../help.js";
import { dismiss, isShown, notify, showError } from "../notices.js";
import { isModule, tidyName } from "./contents.js";
import { FileList } from "./file-list.js";
import { readAdded, showLeftOut } from "./importing.js";
import { secretsIn } from "./secrets.js";
import { downloadProject, publish, share } from "./sharing.js";

/** @import { Bytes } from "../../../runtime/runtime.d.ts" */
/** @import { Picked } from "../builder/jobs.d.ts" */
/** @import { CodePanel } from "../code-panel.js" */
/** @import { CodeFile, Contents, Files } from "../types.d.ts" */
/** @import { Project } from "./project.js" */

const MOST_NAMED = 8;
const CHANGED_MS = 10_000; // how exact the time in the list of projects is

/** @param {Files} files */
const namesOf = (files) =>
  files.size > MOST_NAMED ? `${files.size} files` : [...files.keys()].join(", ");

/**
 * What the sandbox must be given anew when it changes.
 * @param {Project} project
 */
function layoutOf({ record: { modules, main, files } }) {
  return JSON.stringify([modules, main, files]);
}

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
  layout = ""; // of the project, as it is shown

  /** @param {CodePanel} codePanel */
  constructor(codePanel) {
    this.codePanel = codePanel;
    byId("share").onclick = () => this.share();
    byId("publish").onclick = () => this.publish();
    byId("export").onclick = () => this.download();
    byId("list").onclick = () => this.project && new FileList(this, this.project).show();
    addEventListener("storage", () => this.storedElsewhere());
    byId("name").oninput = () => this.rename();
    byId("name").onblur = () => this.showName();
    byId("name").onkeydown = ({ key }) => {
      if (key === "Enter") byId("name").blur();
    };
  }

  /**
   * The project, as the code panel opens it.
   * @param {Project} project
   * @param {string | null} shown The path of the module to show.
   * @returns {Promise<CodeFile>}
   */
  async show(project, shown) {
    this.project = project;
    this.layout = layoutOf(project);
    this.showName();
    const modules = await project.modules();
    return {
      name: `project/${project.id}`,
      modules,
      shown,
      builtIn: [],
      line: 1,
      scene: "project",
      owner: project.id,
      openOptions: { main: modules[0].path },
      files: () => this.showFiles(project),
      showing: ({ path }) => {
        const file = path === modules[0].path ? "" : `&${new URLSearchParams({ file: path })}`;
        history.replaceState(null, "", project.address + file);
      },
      changed: () => {
        const changed = Date.now();
        if (changed - project.record.changed > CHANGED_MS) project.update({ changed });
      },
      get unsaved() {
        return project.unsaved;
      },
    };
  }

  /**
   * Open the project again, now that its modules have changed. Resolves once they are shown.
   * @param {string} [path] Of the module to show, if not the same one.
   */
  async reopen(path) {
    const { codePanel, project } = this;
    if (!project) return;
    const same = project.record.modules.find(({ id }) => id === codePanel.shown.id);
    const file = await this.show(project, path ?? same?.path ?? null);
    if (project !== this.project) return;
    codePanel.close();
    codePanel.open(file);
  }

  async storedElsewhere() {
    const { project } = this;
    if (!project) return;
    if (document.activeElement !== byId("name")) this.showName();
    if (layoutOf(project) !== this.layout) await this.reopen();
    if (!project.record.deleted) return dismiss("deleted");
    const keep = () => {
      project.update({ deleted: false });
      dismiss("deleted");
    };
    notify("deleted", "Another tab has deleted this game.", { "Bring it back": keep });
  }

  close() {
    this.project = null;
    showFiles(new Map());
  }

  /** Why nobody could play the game, or else "". */
  async tryOut() {
    const { codePanel } = this;
    await codePanel.started;
    if (codePanel.suspended) return "Press Run it first, to see that the game works.";
    await codePanel.send();
    const { mistake } = await freshLook();
    return mistake ? "The code has a mistake. Fix that first, or nobody could play." : "";
  }

  /**
   * The game, to hand out. Null if there is first a warning to heed, or another game is now open.
   * @param {"Share" | "Publish"} action
   * @param {string[]} accepted The warnings that the user has chosen to go on in spite of.
   */
  async checked(action, accepted) {
    const { project } = this;
    if (!project) return null;
    dismiss("error");
    const broken = await this.tryOut();
    // A game with a mistake may still be shared, as to ask for help.
    if (broken && action === "Publish") throw new Error(broken);
    const contents = await project.contents({ asShown: true });
    const found = await secretsIn(contents, project.id);
    if (project !== this.project) return null;
    const leak = found && `${found}. Everyone who gets the game could read it, so take it out.`;
    const warning = [leak, broken].find((each) => each && !accepted.includes(each));
    if (!warning) return contents;
    const goOn = () => this[action === "Share" ? "share" : "publish"]([...accepted, warning]);
    showError(new Error(warning), { [`${action} anyway`]: goOn });
    return null;
  }

  /** @param {string[]} accepted */
  share(accepted = []) {
    const instead = { publish: () => this.publish(accepted), download: () => this.download() };
    share(this.checked("Share", accepted), instead).catch(showError);
  }

  /** @param {string[]} accepted */
  publish(accepted = []) {
    const { project } = this;
    this.checked("Publish", accepted)
      .then((contents) => project && contents && publish(contents, project.id))
      .catch(showError);
  }

  download() {
    const { project } = this;
    project
      ?.contents({ asShown: true })
      .then((contents) => downloadProject(contents, project.id))
      .catch(showError);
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
   * Returns those that the browser has not lost.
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
    if (project !== this.project) return;
    this.layout = layoutOf(project);
    notify("info", message, undo && { Undo: undo });
    this.codePanel.showStorage();
    await this.codePanel.sendFiles();
  }

  /** @param {Picked} picked */
  async add(picked) {
    const { project } = this;
    if (!project) return;
    const { files: added, notes } = await readAdded(picked);
    await project.checkRoom(added);
    const before = intact(await project.files());
    const replaced = new Map([...before].filter(([path]) => added.has(path)));
    await project.addFiles(added);
    if (project !== this.project) return;
    closeDialog();
    showLeftOut(notes);
    if (!added.size && !notes.length) throw new Error("A game has no use for those files.");
    if (!added.size) return;
    const module = [...added.keys()].find(isModule);
    if (module) await this.reopen(module);
    else showTab("gallery");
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
