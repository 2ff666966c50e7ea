// The open project: its name, its files, and the buttons that send it out into the world.

import { part } from "../dom.js";
import { command, lookNow, usedLibrary } from "../game.js";
import { showFiles, showTab } from "../help.js";
import { isShown, notify, refuse } from "../notices.js";
import { encodeFiles, tidyName } from "./contents.js";
import { downloadProject, publish, share } from "./sharing.js";

const CHANGED_MS = 10_000; // how exact the time in the list of projects is

const namesOf = (files) => [...files.keys()].join(", ");

export class ProjectBar {
  project = null;
  removed = new Map(); // the files that the last "Removed" notice names

  constructor(desk) {
    this.desk = desk;
    const withContents = (action) => () =>
      this.project.contents(desk.editor.text).then(action).catch(refuse);
    part("share").onclick = withContents(share);
    part("publish").onclick = withContents((contents) => this.publish(contents));
    part("export").onclick = withContents(downloadProject);
    part("name").oninput = () => this.rename();
    part("name").onblur = () => this.showName();
    part("name").onkeydown = ({ key }) => {
      if (key === "Enter") part("name").blur();
    };
  }

  /** The project, as the desk opens it. */
  show(project) {
    this.project = project;
    this.showName();
    return {
      draft: project.draft,
      given: [],
      fileName: "main.py",
      line: 1,
      scene: "project",
      owner: project.id,
      opening: async () => ({ files: await this.showFiles(project) }),
      changed: () => {
        if (Date.now() - project.record.changed > CHANGED_MS)
          project.update({ changed: Date.now() });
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

  async publish(contents) {
    const { desk, project } = this;
    await desk.begun;
    await desk.send();
    const { mistake, pads } = await lookNow();
    if (desk.held) throw new Error("Press Run it first, to see that the game works.");
    if (mistake) throw new Error("The code has a mistake. Fix that first, or nobody could play.");
    await publish(contents, { id: project.id, pads, usesLibrary: usedLibrary() });
  }

  showName() {
    if (!this.project) return;
    part("name").value = this.project.record.name;
    document.title = `${this.project.record.name} · Loopcade Lab`;
  }

  rename() {
    this.project.update({ name: tidyName(part("name").value) });
    this.desk.showStorage();
  }

  /** Returns the files as Python takes them. */
  async showFiles(project) {
    const files = await project.files();
    if (project === this.project) showFiles(files, (name) => this.remove(name, files.get(name)));
    return encodeFiles([...files].filter(([, bytes]) => bytes));
  }

  async filesChanged(project, news, undo) {
    if (project === this.project) notify("news", news, undo && { Undo: undo });
    const files = await this.showFiles(project);
    if (project !== this.project) return;
    this.desk.showStorage();
    await this.desk.begun;
    if (project === this.project) await command("files", { files });
  }

  /** `picked` are File objects, which are read only once they are known to fit. */
  async add(picked) {
    const { project } = this;
    await project.checkRoom(picked.map(({ name, size }) => [name, size]));
    const reading = picked.map(async (file) => [
      file.name,
      new Uint8Array(await file.arrayBuffer()),
    ]);
    const added = new Map(await Promise.all(reading));
    const replaced = new Map(
      [...(await project.files())].filter(([name, bytes]) => bytes && added.has(name)),
    );
    await project.addFiles(added);
    showTab("gallery");
    if (!replaced.size) return this.filesChanged(project, `Added ${namesOf(added)}.`);
    const undo = () => this.putBack(project, replaced);
    await this.filesChanged(project, `Replaced ${namesOf(replaced)}.`, undo);
  }

  /** Files that are removed one after another share a notice, whose Undo brings them all back. */
  async remove(name, bytes) {
    const { project } = this;
    await project.removeFiles([name]);
    const news = () => `Removed ${namesOf(this.removed)}.`;
    if (!isShown("news", news())) this.removed.clear();
    const kept = new Map([...this.removed.set(name, bytes)].filter(([, bytes]) => bytes));
    const undo = kept.size ? () => this.putBack(project, kept) : undefined;
    await this.filesChanged(project, news(), undo);
  }

  async putBack(project, files) {
    await project.addFiles(files);
    await this.filesChanged(project, `${namesOf(files)} ${files.size > 1 ? "are" : "is"} back.`);
  }
}
