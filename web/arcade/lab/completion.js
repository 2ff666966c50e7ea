// Autocompletion: the Lab's own names, keys, sprites and sounds, and the file's names.

import {
  acceptCompletion,
  autocompletion,
  completionKeymap,
  selectedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import { localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";

/** @import { Completion, CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Reference } from "./messages.d.ts" */

/**
 * help.js fills this in.
 * @type {{ entries: Reference["entries"], keys: string[], sprites: string[], sounds: string[] }}
 */
export const vocabulary = { entries: [], keys: [], sprites: [], sounds: [] };

// What comes just before a string that names one of these.
const NAMED_AFTER = {
  keys: /\bkeys(\[|\.\w+\()\s*["'][^"']*/,
  sprites: /sprite\w*\(\s*["'][^"']*/,
  sounds: /sound\(\s*["'][^"']*/,
};

/** @param {CompletionContext} context */
function inString(context) {
  for (const [kind, pattern] of Object.entries(NAMED_AFTER)) {
    if (!context.matchBefore(pattern)) continue;
    const names = vocabulary[/** @type {keyof typeof NAMED_AFTER} */ (kind)];
    const from = context.matchBefore(/[^"']*/)?.from ?? context.pos;
    return { from, options: names.map((label) => ({ label })), validFor: /^[^"']*$/ };
  }
  return null;
}

/** @param {string} source */
function fieldsOfState(source) {
  const body = source.match(/^class State\b.*\n((?:[ \t].*\n|\n)*)/m)?.[1] ?? "";
  return [...body.matchAll(/^ {4}(\w+) *:/gm)].map(([, label]) => ({ label }));
}

/** @param {CompletionContext} context */
function fromReference(context) {
  if (/String|Comment/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) {
    return null;
  }
  const typed = context.matchBefore(/[\w.]*/)?.text ?? "";
  if (!typed && !context.explicit) return null;
  const owner = typed.slice(0, typed.lastIndexOf(".") + 1); // "canvas.", or ""
  const line = context.state.doc.lineAt(context.pos);
  const isCalled = /^\w*\(/.test(line.text.slice(context.pos - line.from));
  const isImported = /\bimport\b/.test(line.text);
  /** @type {Completion[]} */
  const options = vocabulary.entries
    .map((entry) => ({ ...entry, label: entry.name.slice(owner.length) }))
    .filter(({ name, label }) => name.startsWith(owner) && /^\w+$/.test(label))
    .map(({ label, signature, text }) => ({
      label,
      detail: signature.match(/\(.*/)?.[0].replace(/, \w+=.*/, ", …)"),
      info: text.replaceAll("`", ""),
      boost: 1,
      apply: signature.includes("(") && !isCalled && !isImported ? snippet(`${label}(#{})`) : label,
    }));
  if (owner === "state.") options.push(...fieldsOfState(context.state.doc.toString()));
  return { from: context.pos - typed.length + owner.length, options, validFor: /^\w*$/ };
}

/**
 * Enter accepts a completion only if that adds to what was typed.
 * @param {EditorView} view
 */
function acceptIfLonger(view) {
  const { state } = view;
  const label = selectedCompletion(state)?.label;
  const { head } = state.selection.main;
  if (!label || state.sliceDoc(Math.max(head - label.length, 0), head) === label) return false;
  return acceptCompletion(view);
}

export const completion = [
  autocompletion({
    override: [inString, fromReference, localCompletionSource],
    defaultKeymap: false,
    icons: false,
  }),
  Prec.high(
    keymap.of([
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
      { key: "Enter", run: acceptIfLonger },
      { key: "Tab", run: acceptCompletion },
    ]),
  ),
];
