// The controls of the selection.

import { find } from "./dom.js";
import { around } from "./links.js";
import { extent, NOTHING, select, selectedRange } from "./selection.js";
import { readTime, spellClock, spellNumber, spellStretch } from "./units.js";

/** @import { Match } from "./data/match.js" */
/** @import { View } from "./view.js" */

const MOST_SUGGESTIONS = 30;
const byName = new Intl.Collator("en", { numeric: true }).compare;

export class SelectionBar {
  /**
   * @param {HTMLFormElement} form
   * @param {Match} match
   */
  constructor(form, match) {
    /** @param {string} name */
    const input = (name) => find(`[name=${name}]`, HTMLInputElement, form);
    this.match = match;
    this.player = find("[name=connection]", HTMLSelectElement, form);
    this.type = find("[name=class]", HTMLSelectElement, form);
    this.times = { at: input("at"), from: input("from"), to: input("to") };
    this.actorInputs = [...document.querySelectorAll("input")].filter((each) => each.matches("[list=actors]"));
    this.clear = find("[name=clear]", HTMLButtonElement, form);
    this.fault = find("[name=fault]", HTMLOutputElement, form);
    this.fillMenus();
    this.listen();
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  fillMenus() {
    const names = new Map(this.match.players.map(({ id, name }) => [id, name]));
    const players = [...names].sort(([, a], [, b]) => byName(a, b));
    this.player.append(new Option("All players", ""), ...players.map(([id, name]) => new Option(name, String(id))));
    const classes = this.match.classes.map(({ name }) => name).sort(byName);
    this.type.append(new Option("All classes", ""), ...classes.map((name) => new Option(name, name)));
  }

  listen() {
    this.player.onchange = () => select({ connection: this.player.value ? Number(this.player.value) : null });
    this.type.onchange = () => select({ class: this.type.value || null });
    this.clear.onclick = () => select(NOTHING);
    this.times.at.onchange = () => this.setTime("at");
    this.times.from.onchange = () => this.setTime("from");
    this.times.to.onchange = () => this.setTime("to");
    for (const input of this.actorInputs) {
      input.oninput = () => this.suggest(input.value);
      input.onchange = () => this.setActor(input.value.trim());
    }
  }

  /** @param {"at" | "from" | "to"} end */
  setTime(end) {
    const text = this.times[end].value.trim();
    const seconds = readTime(text);
    const { from, to } = selectedRange();
    this.fault.value = "";
    if (text === "") {
      select(end === "at" ? { at: null, from: null, to: null } : { [end]: null });
    } else if (Number.isNaN(seconds)) {
      this.fault.value = `"${text}" is not a time; write 72 or 1:12.`;
    } else if (end === "to" ? seconds <= extent.first : seconds >= extent.end) {
      this.fault.value = `${text} is outside this report, which covers ${spellStretch(extent.first, extent.end)}.`;
    } else if (end === "at") {
      select(around(seconds));
    } else if (end === "from") {
      select({ from: seconds, to: seconds < to ? to : null });
    } else {
      select({ from: seconds > from ? from : null, to: seconds });
    }
  }

  /** @param {string} text */
  suggest(text) {
    const found = text.trim() ? this.match.actors.search(text.trim()).slice(0, MOST_SUGGESTIONS) : [];
    find("#actors", HTMLDataListElement).replaceChildren(...found.map(({ fullName }) => new Option("", fullName)));
  }

  /** @param {string} text */
  setActor(text) {
    const { actors } = this.match;
    const ids = new Set(text ? actors.search(text, true).map(({ id }) => id) : []);
    this.fault.value = "";
    if (text === "" || ids.size === 1) {
      select({ actor: [...ids][0] ?? null });
    } else if (ids.size > 1) {
      this.fault.value = `${spellNumber(ids.size)} actors match "${text}"; choose one from the list, or give its id.`;
    } else if (actors.leftOut > 0 && /^\d+$/.test(text)) {
      select({ actor: Number(text) });
    } else {
      const cut = actors.leftOut > 0 ? " The page lacks the names of the latest actors, so give its id." : "";
      this.fault.value = `No actor has the id or name "${text}".${cut}`;
    }
  }

  /** @param {View} view */
  show(view) {
    this.player.value = String(view.player?.id ?? "");
    this.type.value = view.type?.name ?? "";
    this.times.at.value = view.at === null ? "" : spellClock(view.at);
    this.times.from.value = spellClock(view.from);
    this.times.to.value = spellClock(view.to);
    for (const input of this.actorInputs) {
      input.value = view.actor?.fullName ?? String(view.actorId ?? "");
    }
    this.clear.disabled = view.isEverything && view.at === null;
    this.fault.value = view.faults.join(" ");
  }
}
