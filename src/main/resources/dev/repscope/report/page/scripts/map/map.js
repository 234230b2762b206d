// The map's controls. It shows the selected player, moment and class, and picking an actor selects it.

import { command } from "../commands.js";
import { all, bindKeys, find } from "../dom.js";
import { Drawing } from "../drawing.js";
import { select } from "../selection.js";
import { onTheme } from "../theme.js";
import { spellClock, spellMoment } from "../units.js";
import { boxAround, metresTo, sceneOf, unpackFrame } from "./frames.js";
import { MapPainter } from "./painter.js";
import { readoutOf, showLegend } from "./readout.js";

/** @import { Match } from "../data/match.js" */
/** @import { View } from "../view.js" */
/** @import { Frame, Scene } from "./frames.js" */
/** @import { ChurnPlace } from "./painter.js" */

/** @typedef {{frames: {seconds: number, packed: string}[], churn: ChurnPlace[], reasons: string[], worstConnection: number}} MapData */

const PLAY_STEP_MILLISECONDS = 200;
const POINTING_PIXELS = 10;
const CLICK_PIXELS = 3;
const PAN_PIXELS = 60;

/**
 * @param {number} seconds of the frame that is shown
 * @param {View} view
 */
function remarkOn(seconds, view) {
  if (view.at !== null && Math.abs(view.at - seconds) >= 1) {
    return `, the sample nearest ${spellClock(view.at)}`;
  }
  return view.overlaps(seconds) ? "" : ", outside the range";
}

export class WorldMap {
  /** @type {View | undefined} */
  view;
  /** @type {Frame | undefined} */
  frame;
  /** @type {Scene | undefined} */
  scene;
  /** @type {number | null} the id of the actor under the pointer */
  pointed = null;
  /** @type {number | null} the id of the picked actor, once it has been brought into sight */
  revealed = null;
  draggedPixels = 0;
  timer = 0;

  /**
   * @param {HTMLElement} part
   * @param {Match} match
   */
  constructor(part, match) {
    this.part = part;
    this.match = match;
    /** @type {MapData} */
    this.data = JSON.parse(part.dataset.map ?? "");
    this.follow = find("[data-follow]", HTMLInputElement, part);
    this.showsChurn = find("[data-churn]", HTMLInputElement, part);
    this.play = find("[data-play]", HTMLButtonElement, part);
    this.slider = find("[type=range]", HTMLInputElement, part);
    this.clock = find("output", HTMLOutputElement, part);
    this.canvas = find("canvas", HTMLCanvasElement, part);
    this.painter = new MapPainter(this.canvas);
    this.drawing = new Drawing(this.canvas);
    this.slider.max = String(this.data.frames.length - 1);
    find("label:has([data-churn])", HTMLElement, part).hidden = this.data.churn.length === 0;
    this.listen();
  }

  listen() {
    this.slider.oninput = () => this.goTo(this.slider.valueAsNumber);
    this.play.onclick = () => this.togglePlaying();
    this.follow.onchange = () => this.draw();
    this.showsChurn.onchange = () => this.draw();
    onTheme(() => {
      find(".legend", HTMLElement, this.part).replaceChildren();
      this.draw();
    });
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.canvas.onpointerdown = ({ pointerId }) => {
      this.canvas.setPointerCapture(pointerId);
      this.draggedPixels = 0;
    };
    this.canvas.onpointermove = (event) => (event.buttons ? this.drag(event) : this.pointAt(this.idAt(event)));
    this.canvas.onpointerleave = () => this.pointAt(null);
    this.canvas.onclick = (event) => this.draggedPixels <= CLICK_PIXELS && this.pick(this.idAt(event));
    /** @type {Record<string, () => void>} */
    const actions = {
      "+": () => this.zoom(1.5),
      "-": () => this.zoom(1 / 1.5),
      0: () => this.showAll(),
      n: () => this.pickNext(),
      Escape: () => this.pick(null),
      ArrowLeft: () => this.pan(-PAN_PIXELS, 0),
      ArrowRight: () => this.pan(PAN_PIXELS, 0),
      ArrowUp: () => this.pan(0, -PAN_PIXELS),
      ArrowDown: () => this.pan(0, PAN_PIXELS),
    };
    bindKeys(this.canvas, actions);
    for (const button of all("[data-zoom]", this.part)) {
      button.onclick = actions[button.dataset.zoom ?? ""];
    }
  }

  /**
   * With no moment selected it shows the middle of the range, since at a match's first tick nothing has happened yet.
   * @param {View} view
   */
  async show(view) {
    const { actor, from, to } = view;
    const lives = (/** @type {number} */ seconds) => !actor || (seconds >= actor.spawned && seconds < actor.destroyed);
    const times = this.data.frames.map(({ seconds }) => seconds);
    const wanted = view.at ?? (from + to) / 2;
    const fitting =
      times.includes(wanted) && view.at !== null
        ? []
        : times.filter((seconds) => lives(seconds) && view.overlaps(seconds));
    const [nearest] = (fitting.length > 0 ? fitting : times).toSorted(
      (a, b) => Math.abs(a - wanted) - Math.abs(b - wanted),
    );
    this.view = view;
    this.slider.valueAsNumber = times.indexOf(nearest);
    const frame =
      this.frame?.seconds === nearest ? this.frame : await unpackFrame(this.data.frames[times.indexOf(nearest)]);
    if (this.view === view) {
      this.frame = frame;
      this.slider.ariaValueText = spellMoment(nearest);
      this.clock.value = spellMoment(nearest) + remarkOn(nearest, view);
      this.draw();
    }
  }

  /** @param {number} frame its place */
  goTo(frame) {
    select({ at: this.data.frames[frame].seconds }, { passing: true });
  }

  togglePlaying() {
    clearInterval(this.timer);
    const step = () => this.goTo((this.slider.valueAsNumber + 1) % this.data.frames.length);
    this.timer = this.timer ? 0 : setInterval(step, PLAY_STEP_MILLISECONDS);
    this.play.textContent = this.timer ? "Pause" : "Play";
  }

  /** @param {number} factor */
  zoom(factor) {
    this.painter.zoom(factor);
    this.draw();
  }

  /** @param {PointerEvent} event */
  drag({ movementX, movementY }) {
    this.draggedPixels += Math.hypot(movementX, movementY);
    if (this.draggedPixels > CLICK_PIXELS) {
      this.pan(-movementX, -movementY);
    }
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.follow.checked = false;
    this.painter.panByPixels(right, down);
    this.draw();
  }

  showAll() {
    if (this.frame) {
      this.follow.checked = false;
      this.painter.fit(boxAround([...this.frame.actors, ...this.frame.cameras]));
      this.draw();
    }
  }

  /** @param {MouseEvent} event */
  idAt({ offsetX, offsetY }) {
    const gaps = (this.scene?.actors ?? []).map((actor) => {
      const [x, y] = this.painter.pixelOf(actor);
      return { id: actor.id, pixels: Math.hypot(x - offsetX, y - offsetY) };
    });
    return gaps.filter(({ pixels }) => pixels < POINTING_PIXELS).sort((a, b) => a.pixels - b.pixels)[0]?.id ?? null;
  }

  /** @param {number | null} id */
  pointAt(id) {
    if (id !== this.pointed) {
      this.pointed = id;
      this.draw();
    }
  }

  /**
   * The page above the map changes its length with the selection, and the map must stay under the pointer.
   * @param {number | null} id
   */
  pick(id, passing = false) {
    if (this.scene && id !== this.view?.actorId) {
      const { top } = this.canvas.getBoundingClientRect();
      select({ actor: id, at: this.scene.seconds }, { passing });
      scrollBy(0, this.canvas.getBoundingClientRect().top - top);
    }
  }

  /** For the keyboard: each actor in turn, outwards from the viewer. */
  pickNext() {
    const { scene, view } = this;
    if (scene && view && scene.actors.length > 0) {
      const ids = scene.actors
        .toSorted((a, b) => metresTo(scene, a) - metresTo(scene, b) || a.id - b.id)
        .map(({ id }) => id);
      this.pick(ids[(ids.indexOf(view.actorId ?? Number.NaN) + 1) % ids.length], view.actorId !== null);
    }
  }

  draw() {
    const { frame, view, match, data, part } = this;
    if (!frame || !view) {
      return;
    }
    const picked = view.actorId;
    // A picked actor is shown among all the others.
    const scene = sceneOf(
      frame,
      view.player?.id ?? data.worstConnection,
      picked === null ? (view.type?.index ?? null) : null,
    );
    this.aim(frame, scene, picked);
    this.scene = scene;
    const marked = scene.actors.filter(({ id }) => id === picked || id === this.pointed);
    this.drawing.request(() => this.painter.paint(scene, this.showsChurn.checked ? data.churn : [], marked));
    showLegend(find(".legend", HTMLElement, part), scene, data.churn.length);
    find(".readout", HTMLElement, part).replaceChildren(
      ...readoutOf(match, scene, this.pointed ?? picked, data.reasons),
    );
    find("[data-why]", HTMLElement, part).replaceChildren(
      picked === null
        ? ""
        : command("why", ["--actor", picked, "--connection", scene.connection, "--at", scene.seconds]),
    );
  }

  /**
   * At first around the viewer's cull circle, unless the whole world is smaller. An actor just picked is brought into sight.
   * @param {Frame} frame
   * @param {Scene} scene
   * @param {number | null} picked
   */
  aim(frame, scene, picked) {
    const camera = scene.cameras.at(0);
    if (!this.scene) {
      const world = boxAround([...frame.actors, ...frame.cameras]);
      const across = 2.6 * (scene.cullDistances[0] ?? Number.POSITIVE_INFINITY);
      this.follow.checked = camera !== undefined && across < 3 * Math.max(world.width, world.height);
      this.painter.fit(camera && this.follow.checked ? { ...camera, width: across, height: across } : world);
    }
    if (camera && this.follow.checked) {
      this.painter.centre = camera;
    }
    const actor = scene.actors.find(({ id }) => id === picked);
    if (actor && picked !== this.revealed && !this.painter.shows(actor)) {
      const middle = camera ?? actor;
      const across = 2.2 * Math.hypot(actor.x - middle.x, actor.y - middle.y);
      this.painter.fit({ ...middle, width: across, height: across });
    }
    this.revealed = actor ? picked : null;
  }
}
