// The two dialogs of the header: the ways to start a game, and the list of those already made.

import { storageRisk } from "../../../player/risk.js";
import { closeDialog, showDialog } from "../dialog.js";
import { button, link, make, part, prose, when } from "../dom.js";
import { focusGame } from "../game.js";
import { refuse } from "../notices.js";
import { createProject, listProjects } from "./project.js";
import { downloadProject } from "./sharing.js";

const pickFile = () => part("project-picker").click();

function card(face, title, text, onclick) {
  const element = button(face, onclick, "starter");
  element.append(make("b", {}, title), make("span", {}, ...prose(text)));
  return element;
}

export class Shelf {
  /** `starters()` lists {title, text, source, picture}. `go(address)` opens a project. */
  constructor({ starters, lessons, go, deleted }) {
    Object.assign(this, { starters, lessons, go, deleted });
    part("new").onclick = () => this.showStarters();
    part("projects").onclick = () => this.showProjects();
  }

  async start(contents) {
    closeDialog();
    await this.open(await createProject(contents));
  }

  async open(project) {
    closeDialog();
    await this.go(project.address);
    if (document.activeElement.matches("body, header *")) focusGame();
  }

  showStarters() {
    const cards = this.starters().map(({ title, name = title, text, source, picture }) => {
      const face = picture ? make("img", { src: picture, alt: "" }) : make("i", {}, "+");
      return card(face, title, text, () => this.start({ name, source }));
    });
    const about = "A .py or a project's .zip. You can also drop one on the page.";
    cards.push(card(make("i", {}, "↥"), "Open a file", about, pickFile));
    const lessons = this.lessons().map((lesson) => button(lesson.name, () => this.start(lesson)));
    showDialog(
      "Start a game",
      make("div", { className: "starters" }, ...cards),
      make("div", { className: "row" }, "Or start from a lesson:", ...lessons),
    );
  }

  showProjects() {
    this.list = make("ul", { className: "projects" });
    this.fill();
    const risk = storageRisk() ? ", which may clear them after a week away, or sooner" : "";
    const kept = `Games are kept only in this browser${risk}. Download the ones that you care about.`;
    const buttons = [
      button("New game", () => this.showStarters(), "main"),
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

  /** A button that changes the list, and leaves the focus in it. */
  action(label, project, change, className) {
    const onclick = async () => {
      await (async () => change())().catch(refuse);
      this.fill();
      (
        this.list.querySelector(`[data-id="${project.id}"] > :last-child`) ?? part("dialog")
      ).focus();
    };
    return button(label, onclick, className);
  }

  item(project, className, ...children) {
    const item = make("li", { className: `row ${className}` }, ...children);
    item.dataset.id = project.id;
    return item;
  }

  row(project) {
    const { name, changed } = project.record;
    const open = () => this.open(project);
    const remove = () => {
      project.update({ deleted: true });
      return this.deleted(project);
    };
    return this.item(
      project,
      "",
      link(project.address, open, make("b", {}, name), make("small", {}, when(changed))),
      this.action("Copy", project, async () => createProject(await project.contents())),
      this.action("Download", project, async () => downloadProject(await project.contents())),
      this.action("Delete", project, remove),
    );
  }

  deletedRow(project) {
    const erase = this.action("Delete for good", project, () => project.erase(), "danger");
    const undo = this.action("Undo", project, () => project.update({ deleted: false }), "main");
    return this.item(project, "deleted", make("s", {}, project.record.name), erase, undo);
  }
}
