// The two dialogs of the header: the ways to start a game, and the list of those already made.

import { storageRisk } from "../../../player/risk.js";
import { closeDialog, showDialog } from "../dialog.js";
import { button, byId, link, make, prose, when } from "../dom.js";
import { focusGame } from "../game.js";
import { showError } from "../notices.js";
import { createProject, listProjects } from "./project.js";
import { downloadProject } from "./sharing.js";

/** @import { Starter } from "../types.d.ts" */
/** @import { Project } from "./project.js" */

const pickFile = () => byId("project-picker").click();
const pickFolder = () => byId("folder-picker").click();

/**
 * @param {Element} face
 * @param {string} title
 * @param {string} text
 * @param {() => unknown} onclick
 */
function card(face, title, text, onclick) {
  const element = button(face, onclick, "starter");
  element.append(make("b", {}, title), make("span", {}, ...prose(text)));
  return element;
}

export class ProjectDialogs {
  list = make("ul", { className: "projects" });

  /**
   * @param {object} page
   * @param {() => Starter[]} page.starters
   * @param {() => { name: string, source: string }[]} page.lessons
   * @param {(address: string) => Promise<void>} page.go Opens a project.
   * @param {(project: Project) => unknown} page.deleted
   */
  constructor(page) {
    this.page = page;
    byId("new").onclick = () => this.showStarters();
    byId("projects").onclick = () => this.showProjects();
  }

  /** @param {Parameters<typeof createProject>[0]} contents */
  async start(contents) {
    closeDialog();
    await this.open(await createProject(contents));
  }

  /** @param {Project} project */
  async open(project) {
    closeDialog();
    await this.page.go(project.address);
    if (document.activeElement?.matches("body, header *")) focusGame();
  }

  showStarters() {
    const cards = this.page.starters().map(({ title, name = title, text, source, picture }) => {
      const face = picture ? make("img", { src: picture, alt: "" }) : make("i", {}, "+");
      return card(face, title, text, () => this.start({ name, source }));
    });
    cards.push(
      card(make("i", {}, "↥"), "Open a folder", "A pygame game on your disk.", pickFolder),
      card(make("i", {}, "↥"), "Open a file", "A .py or a .zip. Or drop one here.", pickFile),
    );
    const lessons = this.page.lessons().map((each) => button(each.name, () => this.start(each)));
    showDialog(
      "Start a game",
      make("div", { className: "starters" }, ...cards),
      make("div", { className: "row" }, "Or start from a lesson:", ...lessons),
    );
  }

  showProjects() {
    this.fill();
    const risk = storageRisk() ? ", which may clear them after a week away, or sooner" : "";
    const kept = `Games are kept only in this browser${risk}. Download the ones that you care about.`;
    const buttons = [
      button("New game", () => this.showStarters(), "main"),
      button("Open a folder", pickFolder),
      button("Open a file", pickFile),
    ];
    showDialog(
      "My games",
      make("div", { className: "row" }, ...buttons),
      this.list,
      make("small", {}, kept),
    );
  }

  fill() {
    const rows = listProjects().map((project) =>
      project.record.deleted ? this.deletedRow(project) : this.row(project),
    );
    this.list.replaceChildren(...(rows.length ? rows : [make("li", {}, "No games yet.")]));
  }

  /**
   * A button that changes the list, and leaves the focus in it.
   * @param {string} label
   * @param {Project} project
   * @param {() => unknown} change
   * @param {string} [className]
   */
  action(label, project, change, className) {
    const onclick = async () => {
      await (async () => change())().catch(showError);
      this.fill();
      const last = this.list.querySelector(`[data-id="${project.id}"] > :last-child`);
      (last instanceof HTMLElement ? last : byId("dialog"))?.focus();
    };
    return button(label, onclick, className);
  }

  /**
   * @param {Project} project
   * @param {string} className
   * @param {...Element} children
   */
  item(project, className, ...children) {
    const item = make("li", { className: `row ${className}` }, ...children);
    item.dataset.id = project.id;
    return item;
  }

  /** @param {Project} project */
  row(project) {
    const { name, changed } = project.record;
    const open = () => this.open(project);
    const remove = () => {
      project.update({ deleted: true });
      return this.page.deleted(project);
    };
    return this.item(
      project,
      "",
      link(project.address, open, make("b", {}, name), make("small", {}, when(changed))),
      this.action("Copy", project, async () => createProject(await project.contents())),
      this.action("Download", project, async () =>
        downloadProject(await project.contents(), project.id),
      ),
      this.action("Delete", project, remove),
    );
  }

  /** @param {Project} project */
  deletedRow(project) {
    const erase = this.action("Delete for good", project, () => project.erase(), "danger");
    const undo = this.action("Undo", project, () => project.update({ deleted: false }), "main");
    return this.item(project, "deleted", make("s", {}, project.record.name), erase, undo);
  }
}
