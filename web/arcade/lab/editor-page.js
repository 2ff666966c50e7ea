// The Lab with its editor: opens the lesson or project that the address names, or a dropped file.

import { download } from "../../player/download.js";
import { isTicking, watchHiddenTab } from "./background.js";
import { CodePanel } from "./code-panel.js";
import { closeDialog } from "./dialog.js";
import { byId, labRoot } from "./dom.js";
import * as game from "./game.js";
import { Guide } from "./guide.js";
import { buildHelp } from "./help.js";
import { buildLayout } from "./layout.js";
import { dismiss, notify, showError } from "./notices.js";
import { showPanels } from "./panels.js";
import { watchPhone } from "./phone.js";
import { ProjectBar } from "./projects/bar.js";
import { ProjectDialogs } from "./projects/dialogs.js";
import { readGame, seesAllRules, showLeftOut, sortPicked } from "./projects/importing.js";
import { watchFiles } from "./projects/picking.js";
import { anyProjectUnsaved, createProject, findProject } from "./projects/project.js";
import { watchRuler } from "./ruler.js";
import { watchTimeline } from "./timeline.js";
import { heartbeat, watchIdle } from "./watchdog.js";

/** @import { Picked } from "./builder/jobs.d.ts" */
/** @import { Course, Reference } from "./messages.d.ts" */
/** @import { How } from "./projects/picking.js" */
/** @import { Project } from "./projects/project.js" */
/** @import { Contents, Starter } from "./types.d.ts" */

/** @type {Course} */
let course;
/** @type {CodePanel} */
let codePanel;
/** @type {Guide} */
let guide;
/** @type {ProjectBar} */
let projectBar;
/** @type {ProjectDialogs} */
let dialogs;
let navigations = 0;

/**
 * `remixed` is a shared game to make a project of. Otherwise the address says what to open.
 * @param {Contents} [remixed]
 */
export async function openEditorPage(remixed) {
  buildLayout();
  await game.startGame(byId("frame"));
  course = await game.readCatalogue("course");
  const reference = await game.readCatalogue("reference");
  buildHelp(reference);
  codePanel = new CodePanel(course.main);
  guide = new Guide(course.lessons, codePanel, go);
  projectBar = new ProjectBar(codePanel);
  dialogs = new ProjectDialogs({ starters: () => starters(reference), lessons, go, deleted });
  listen();
  await (remixed ? dialogs.start(remixed) : show(location.search));
  game.focusGame();
}

/** @param {Reference} reference */
function starters({ sprites }) {
  /** @param {Starter & { sprite: string }} starter */
  const pictured = ({ sprite, ...starter }) => {
    const found = sprites.find(({ name }) => name === sprite);
    return { ...starter, picture: found && `data:image/png;base64,${found.png}` };
  };
  const [empty, ...games] = course.starters;
  const steps = { title: "Ten steps", text: "Go on from where they ended.", sprite: "ledge" };
  return [
    { ...empty, name: "My game", sprite: "" },
    ...games,
    { ...steps, source: guide.lastStep },
  ].map(pictured);
}

function lessons() {
  return Object.entries(course.lessons).map(([name, [page]]) => ({
    name,
    source: guide.draftOf(name, page).text,
  }));
}

/** @param {Project} project */
function deleted(project) {
  return project === projectBar.project && show("?lab");
}

/** @param {string} address */
function go(address) {
  if (address !== location.search) history.pushState(null, "", address);
  return show(address);
}

/**
 * Open what the address names, and then make the address name what is open.
 * @param {string} address
 */
async function show(address) {
  const navigation = ++navigations;
  const query = new URLSearchParams(address);
  const name = query.get("lab") ?? "";
  const fresh = name === "new" && { name: "My game", source: course.starters[0].source };
  const found = fresh ? await createProject(fresh) : findProject(query.get("id") ?? "");
  const project = found?.record.deleted ? undefined : found;
  const { lesson, page, address: lessonAddress } = guide.find(name, query.get("page"));
  codePanel.close();
  dismiss("left-out");
  const file = await (project
    ? projectBar.show(project, query.get("file"))
    : guide.fileOf(lesson, page));
  if (navigation !== navigations) return;
  history.replaceState(null, "", project ? project.address : lessonAddress);
  const lab = labRoot();
  lab.dataset.showing = project ? "project" : "lesson";
  lab.scrollTo(0, 0);
  if (project) {
    guide.showLessons(null);
  } else {
    document.title = `${lesson} · Loopcade Lab`;
    projectBar.close();
    guide.show(lesson, page);
  }
  const opening = codePanel.open(file);
  if (name === "project" && !project) explainAbsence(found);
  await opening;
}

/** @param {Project | undefined} deletedProject */
function explainAbsence(deletedProject) {
  if (!deletedProject) {
    const text = "That game is not in this browser. To send one to someone, use Share.";
    return showError(new Error(text));
  }
  const bringBack = () => {
    deletedProject.update({ deleted: false });
    return dialogs.open(deletedProject);
  };
  const { name } = deletedProject.record;
  showError(new Error(`${name} has been deleted.`), { "Bring it back": bringBack });
}

/**
 * A zip, or files with code among them, open as a project. Anything else joins the open project.
 * @param {Promise<Picked>} picking
 * @param {How} how
 */
async function openFiles(picking, how) {
  closeDialog();
  const picked = await picking;
  if (!picked.size) throw new Error("That folder is empty.");
  if (!(await seesAllRules(picked))) return;
  const { games, others } = sortPicked(picked, how);
  for (const files of games) {
    const read = await readGame(files);
    if (!read) continue;
    const project = await createProject(read.contents);
    const opening = dialogs.open(project);
    showLeftOut(read.notes);
    await opening;
  }
  if (!others.size) return;
  if (projectBar.project) return projectBar.add(others);
  const start = () => makeProject().then(() => projectBar.add(others).catch(showError));
  notify("info", "A lesson has no files of its own, but a game does.", { "Make it a game": start });
}

function makeProject() {
  return dialogs.start({ name: guide.lesson, source: codePanel.editor.text });
}

function listen() {
  game.on("look", heartbeat);
  game.on("look", showPanels);
  watchTimeline(codePanel);
  watchRuler();
  watchHiddenTab();
  watchIdle(isTicking);
  watchFiles(openFiles);
  watchPhone(codePanel.editor);
  byId("promote").onclick = makeProject;
  byId("download").onclick = () => {
    const name = codePanel.draft.name.replace("/lesson", "").replace("/", "-");
    download(`${name}.py`, codePanel.editor.text);
  };
  addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) game.focusGame();
  });
  // The browser's menu takes the keyboard, so the game would never hear of a key that is let go.
  addEventListener("contextmenu", () => game.post({ type: "release-keys" }));
  addEventListener("beforeunload", (event) => {
    if (codePanel.unsaved || anyProjectUnsaved()) event.preventDefault();
  });
  addEventListener("popstate", () => {
    closeDialog();
    // The arcade and a shared game each need the page to load again.
    if (location.hash || !new URLSearchParams(location.search).has("lab")) leave();
    else show(location.search);
  });
}

function leave() {
  if (location.hash.startsWith("#loopcade-"))
    history.replaceState(null, "", location.pathname + location.hash);
  location.reload();
}
