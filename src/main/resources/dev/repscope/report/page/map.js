// The map's controls, legend and readout.

const PLAY_STEP_MILLISECONDS = 150;
const POINTING_PIXELS = 10;
const PAN_PIXELS = 60;
const MAP_HINT =
  "Point at an actor, or press N for the next one out from the viewer. Drag to pan. " +
  "The cull distance is a sphere, so height counts too.";

class WorldMap {
  constructor(part) {
    const find = (selector) => part.querySelector(selector);
    const { frames, churn } = JSON.parse(part.dataset.map);
    Object.assign(this, { part, frames, churn: churn.map(([x, y, reopens]) => ({ x, y, reopens })) });
    this.connection = find("[data-connection]");
    this.type = find("[data-class]");
    this.follow = find("[data-follow]");
    this.showsChurn = find("[data-churn]");
    this.play = find("[data-play]");
    this.slider = find("[type=range]");
    this.clock = find("output");
    this.legend = find(".legend");
    this.readout = find(".readout");
    this.canvas = find("canvas");
    this.painter = new MapPainter(this.canvas);
    this.showsChurn.parentElement.hidden = churn.length === 0;
  }

  /** Opens in the middle of the match, since at its first tick nothing has happened yet. */
  async start() {
    this.slider.value = Math.floor(this.frames.length / 2);
    this.listen();
    await this.load();
  }

  listen() {
    this.slider.addEventListener("input", () => this.load());
    this.play.addEventListener("click", () => this.togglePlaying());
    [this.type, this.follow, this.showsChurn].forEach((input) => input.addEventListener("change", () => this.draw()));
    followConnection(this.connection, () => this.draw());
    hear("theme", () => this.draw());
    hear("focus", ({ from, to }) => this.seek((from + to) / 2));
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.canvas.addEventListener("pointerdown", (event) => this.canvas.setPointerCapture(event.pointerId));
    this.canvas.addEventListener("pointermove", (event) =>
      event.buttons ? this.pan(-event.movementX, -event.movementY) : this.pointAt(event.offsetX, event.offsetY),
    );
    bindKeys(this.part, this.canvas, {
      "+": () => this.zoom(1.5),
      "-": () => this.zoom(1 / 1.5),
      0: () => this.showAll(),
      n: () => this.pickNext(),
      ArrowLeft: () => this.pan(-PAN_PIXELS, 0),
      ArrowRight: () => this.pan(PAN_PIXELS, 0),
      ArrowUp: () => this.pan(0, -PAN_PIXELS),
      ArrowDown: () => this.pan(0, PAN_PIXELS),
    });
  }

  async load() {
    const index = this.slider.valueAsNumber;
    const frame = await unpackFrame(this.frames[index]);
    if (index === this.slider.valueAsNumber) {
      this.frame = frame;
      this.clock.textContent = this.slider.ariaValueText = `${frame.seconds.toFixed(2)} s`;
      this.draw();
    }
  }

  seek(seconds) {
    const gaps = this.frames.map(([at]) => Math.abs(at - seconds));
    this.slider.value = gaps.indexOf(Math.min(...gaps));
    this.load();
  }

  togglePlaying() {
    const step = () => {
      this.slider.value = (this.slider.valueAsNumber + 1) % this.frames.length;
      this.load();
    };
    this.timer = this.timer ? clearInterval(this.timer) : setInterval(step, PLAY_STEP_MILLISECONDS);
    this.play.textContent = this.timer ? "Pause" : "Play";
  }

  zoom(factor) {
    this.painter.zoom(factor);
    this.draw();
  }

  pan(right, down) {
    this.follow.checked = false;
    this.painter.panByPixels(right, down);
    this.draw();
  }

  showAll() {
    this.follow.checked = false;
    this.painter.fit(boxAround([...this.frame.actors, ...this.frame.cameras]));
    this.draw();
  }

  draw() {
    if (!this.frame) {
      return;
    }
    const first = !this.scene;
    const type = this.type.value === "all" ? null : Number(this.type.value);
    this.scene = sceneOf(this.frame, Number(this.connection.value), type);
    const [camera] = this.scene.cameras;
    if (first) {
      this.chooseFirstView(camera);
    }
    if (camera && this.follow.checked) {
      this.painter.centre = camera;
    }
    this.drawLegend();
    this.pick(this.scene.actors.find(({ id }) => id === this.picked?.id));
  }

  /** Around the viewer's cull circle, unless the whole world is smaller than that. */
  chooseFirstView(camera) {
    const world = boxAround([...this.frame.actors, ...this.frame.cameras]);
    const across = 2.6 * (this.scene.cullDistances[0] ?? Infinity);
    const close = camera !== undefined && across < 3 * Math.max(world.width, world.height);
    this.follow.checked = close;
    this.painter.fit(close ? { ...camera, width: across, height: across } : world);
  }

  drawLegend() {
    const { actors, cameras, others } = this.scene;
    const entries = STATES.map((symbol, state) => [symbol, actors.filter((actor) => actor.state === state).length]);
    entries.reverse().push([VIEWER, cameras.length], [OTHER_VIEWER, others.length]);
    if (this.churn.length > 0) {
      entries.push([CHURN, this.churn.length]);
    }
    this.legend.replaceChildren();
    for (const [symbol, count] of entries) {
      const icon = element("canvas");
      const number = element("output", { textContent: spell(count), ariaLive: "off" });
      this.legend.appendChild(element("li")).append(icon, symbol.name, number);
      drawSymbol(contextOf(icon), symbol, 10, 10);
    }
  }

  pointAt(left, top) {
    if (!this.scene) {
      return;
    }
    const gapTo = (actor) => {
      const [x, y] = this.painter.pixelOf(actor);
      return Math.hypot(x - left, y - top);
    };
    const near = this.scene.actors.filter((actor) => gapTo(actor) < POINTING_PIXELS);
    const [actor] = near.sort((a, b) => gapTo(a) - gapTo(b));
    if (actor !== this.picked) {
      this.pick(actor);
    }
  }

  /** For the keyboard: each actor in turn, outwards from the viewer. */
  pickNext() {
    const actors = this.scene.actors.toSorted((a, b) => this.metresTo(a) - this.metresTo(b) || a.id - b.id);
    this.pick(actors[(actors.indexOf(this.picked) + 1) % actors.length]);
  }

  pick(actor) {
    this.picked = actor;
    this.painter.paint(this.scene, this.showsChurn.checked ? this.churn : [], actor);
    const hint = this.scene.connected ? MAP_HINT : "This client is not connected at this time.";
    this.readout.textContent = actor ? this.describe(actor) : hint;
  }

  /** From the nearest camera; infinite if there is none. */
  metresTo(actor) {
    return Math.min(...this.scene.cameras.map(({ x, y, z }) => Math.hypot(actor.x - x, actor.y - y, actor.z - z)));
  }

  describe(actor) {
    const type = [...this.type.options].find((option) => option.value === String(actor.type));
    return [
      `${type?.textContent}, actor ${actor.id}`,
      STATES[actor.state].name,
      this.scene.cameras.length > 0 ? `${spell(this.metresTo(actor))} m from the viewer` : "no viewer",
      actor.cull > 0 ? `cull distance ${spell(actor.cull)} m` : "not culled by its own distance",
    ].join("\n");
  }
}

all(".world-map").forEach((part) => new WorldMap(part).start());
