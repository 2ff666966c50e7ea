// The Files dialog: a project's modules, to open, make, rename and delete.

import { closeDialog, showDialog } from "../dialog.js";
import { button, byId, code, make } from "../dom.js";
import { showError } from "../notices.js";
import { modulePath } from "./contents.js";

/** @import { Module, ModuleRecord } from "../types.d.ts" */
/** @import { ProjectBar } from "./bar.js" */
/** @import { Project } from "./project.js" */

/**
 * A field for a module's path, with its button.
 * @param {string} action
 * @param {string} value
 * @param {(typed: string) => unknown} submit
 */
function pathForm(action, value, submit) {
  const input = make("input", { value, placeholder: "player.py", autocomplete: "off" });
  Object.assign(input, { spellcheck: false, autocapitalize: "off", ariaLabel: "The file's name" });
  const form = make("form", { className: "row path" }, input, make("button", {}, action));
  form.onsubmit = (event) => {
    event.preventDefault();
    (async () => submit(input.value))().catch(showError);
  };
  return { form, input };
}

/** @param {string} path */
function label(path) {
  const name = code(path.slice(path.lastIndexOf("/") + 1), "span");
  name.prepend(make("small", {}, path.slice(0, path.lastIndexOf("/") + 1)));
  return name;
}

export class FileList {
  list = make("ul", { className: "projects modules" });

  /**
   * @param {ProjectBar} bar
   * @param {Project} project
   */
  constructor(bar, project) {
    this.bar = bar;
    this.project = project;
  }

  show() {
    const { form } = pathForm("New file", "", (typed) => {
      const path = modulePath(typed, this.project.paths);
      this.project.addModule(path);
      closeDialog();
      return this.bar.reopen(path).then(() => this.bar.codePanel.editor.focus());
    });
    form.append(button("Add files", () => byId("file-picker").click()));
    this.fill();
    const { length } = this.project.record.files;
    const others = `Its ${length === 1 ? "other file is" : `${length} other files are`}`;
    const where = length ? [make("small", {}, `${others} under Sprites and sounds.`)] : [];
    showDialog("Files", form, this.list, ...where);
  }

  fill() {
    const { modules } = this.bar.codePanel.file;
    const deleted = this.project.record.modules.filter((module) => module.deleted);
    this.list.replaceChildren(
      ...modules.map((module, index) => this.row(module, index === 0)),
      ...deleted.map((module) => this.deletedRow(module)),
    );
  }

  /** @param {() => unknown} change */
  async apply(change) {
    await change();
    byId("dialog")?.querySelector(".error")?.remove();
    await this.bar.reopen();
    this.fill();
    byId("dialog")?.focus();
  }

  /**
   * @param {string} text
   * @param {() => unknown} change
   * @param {string} [className]
   */
  action(text, change, className) {
    return button(text, () => this.apply(change).catch(showError), className);
  }

  /**
   * @param {Module} module
   * @param {boolean} isMain
   */
  row(module, isMain) {
    const { project } = this;
    const { id, path } = module;
    const open = () => {
      closeDialog();
      this.bar.codePanel.showModule(module);
    };
    /** @param {string} typed */
    const rename = (typed) => {
      const others = project.paths.filter((each) => each !== path);
      return this.apply(() => project.changeModule(id, { path: modulePath(typed, others) }));
    };
    const askName = () => {
      const { form, input } = pathForm("Rename", path, rename);
      item.replaceChildren(
        form,
        button("Cancel", () => this.fill()),
      );
      input.focus();
      input.setSelectionRange(path.lastIndexOf("/") + 1, path.lastIndexOf("."));
    };
    const item = make("li", { className: "row" }, button(label(path), open, "open"));
    if (isMain) item.append(make("em", {}, "starts the game"));
    else item.append(this.action("Start here", () => project.update({ main: id })));
    item.append(button("Rename", askName));
    if (!isMain)
      item.append(this.action("Delete", () => project.changeModule(id, { deleted: true })));
    return item;
  }

  /** @param {ModuleRecord} module */
  deletedRow({ id, path }) {
    const { project } = this;
    const undo = () =>
      project.changeModule(id, { path: modulePath(path, project.paths), deleted: false });
    return make(
      "li",
      { className: "row deleted" },
      make("s", {}, label(path)),
      this.action("Delete for good", () => project.eraseModules([id]), "danger"),
      this.action("Undo", undo, "main"),
    );
  }
}
