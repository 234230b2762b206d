// Draws the map, with X to the right and Y down. Each state has a shape as well as a colour.

const circle = (ctx, x, y, size) => ctx.arc(x, y, size, 0, 2 * Math.PI);
const square = (ctx, x, y, size) => ctx.rect(x - size, y - size, 2 * size, 2 * size);
const polygon = (...corners) => (ctx, x, y, size) => {
  corners.forEach(([right, down]) => ctx.lineTo(x + right * size, y + down * size));
  ctx.closePath();
};
const diamond = polygon([0, -1], [1, 0], [0, 1], [-1, 0]);
const triangle = polygon([0, -1], [0.95, 0.75], [-0.95, 0.75]);

/** In the order of PairState.java, which is also the order of drawing. */
const STATES = [
  { name: "absent", hue: "faint", shape: circle, size: 1.8 },
  { name: "dormant", hue: "green", shape: square, size: 2.2 },
  { name: "kept, but stale", hue: "purple", shape: square, size: 2.6, hollow: true },
  { name: "replicating", hue: "blue", shape: circle, size: 3.4 },
  { name: "in grace", hue: "orange", shape: diamond, size: 5 },
  { name: "starved", hue: "vermilion", shape: triangle, size: 5.5 },
];
const VIEWER = { name: "this viewer", hue: "ink", shape: circle, size: 7.5, hollow: 2.5 };
const OTHER_VIEWER = { name: "other viewers", hue: "muted", shape: circle, size: 6, hollow: 1 };
const PICKED = { hue: "ink", shape: square, size: 9, hollow: 1.5 };
const CHURN = { name: "place of churn", hue: "vermilion", shape: circle, size: 8, hollow: 1, opacity: 0.6 };

function drawSymbol(ctx, symbol, x, y, size = symbol.size) {
  ctx.beginPath();
  symbol.shape(ctx, x, y, size);
  ctx.fillStyle = ctx.strokeStyle = colour(symbol.hue, symbol.opacity);
  ctx.lineWidth = Number(symbol.hollow);
  symbol.hollow ? ctx.stroke() : ctx.fill();
}

/** Clears a canvas, and returns a context that takes CSS pixels. */
function contextOf(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const ctx = canvas.getContext("2d");
  ctx.scale(devicePixelRatio, devicePixelRatio);
  ctx.font = canvasFont(12);
  return ctx;
}

class MapPainter {
  centre = { x: 0, y: 0 };
  pixelsPerMetre = 1;

  constructor(canvas) {
    this.canvas = canvas;
  }

  fit({ x, y, width, height }) {
    const { clientWidth, clientHeight } = this.canvas;
    this.centre = { x, y };
    this.pixelsPerMetre = 0.92 * Math.min(clientWidth / Math.max(width, 20), clientHeight / Math.max(height, 20));
  }

  zoom(factor) {
    this.pixelsPerMetre = clamp(this.pixelsPerMetre * factor, 1e-6, 100);
  }

  panByPixels(right, down) {
    this.centre = { x: this.centre.x + right / this.pixelsPerMetre, y: this.centre.y + down / this.pixelsPerMetre };
  }

  pixelOf({ x, y }) {
    return [
      this.width / 2 + (x - this.centre.x) * this.pixelsPerMetre,
      this.height / 2 + (y - this.centre.y) * this.pixelsPerMetre,
    ];
  }

  /** `churn` has the worst place first. `picked` is the actor that the readout describes, if any. */
  paint(scene, churn, picked) {
    const ctx = contextOf(this.canvas);
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    this.labels = [];
    this.drawGrid(ctx);
    scene.cameras.forEach((camera) => scene.cullDistances.forEach((metres) => this.drawCull(ctx, camera, metres)));
    for (const place of churn) {
      drawSymbol(ctx, CHURN, ...this.pixelOf(place), 4 + 10 * Math.sqrt(place.reopens / Math.max(10, churn[0].reopens)));
    }
    for (const actor of [...scene.actors].sort((a, b) => a.state - b.state)) {
      drawSymbol(ctx, STATES[actor.state], ...this.pixelOf(actor));
    }
    scene.others.forEach((camera) => drawSymbol(ctx, OTHER_VIEWER, ...this.pixelOf(camera)));
    scene.cameras.forEach((camera) => drawSymbol(ctx, VIEWER, ...this.pixelOf(camera)));
    if (picked) {
      drawSymbol(ctx, PICKED, ...this.pixelOf(picked));
    }
    this.drawLabels(ctx);
  }

  /** Last of all and with a halo, so that a crowd does not hide them. */
  drawLabels(ctx) {
    Object.assign(ctx, { strokeStyle: colour("paper"), lineWidth: 4, lineJoin: "round" });
    for (const { text, x, y, hue, textAlign } of this.labels) {
      Object.assign(ctx, { fillStyle: colour(hue), textAlign });
      ctx.strokeText(text, x, y);
      ctx.fillText(text, x, y);
    }
  }

  drawGrid(ctx) {
    const least = 90 / this.pixelsPerMetre;
    const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(least))).find((n) => n >= least);
    const linesAround = (middle, pixels) => {
      const reach = Math.ceil(pixels / 2 / this.pixelsPerMetre / step) + 1;
      return Array.from({ length: 2 * reach }, (_, i) => (Math.round(middle / step) + i - reach) * step);
    };
    const line = (rectangle, text, x, y) => {
      ctx.fillStyle = colour("rule", 0.7);
      ctx.fillRect(...rectangle);
      this.labels.push({ text, x, y, hue: "muted", textAlign: "left" });
    };
    for (const x of linesAround(this.centre.x, this.width)) {
      const left = Math.round(this.pixelOf({ x, y: 0 })[0]);
      line([left, 0, 1, this.height], `X ${spell(x)} m`, left + 4, this.height - 6);
    }
    for (const y of linesAround(this.centre.y, this.height)) {
      const top = Math.round(this.pixelOf({ x: 0, y })[1]);
      line([0, top, this.width, 1], top < this.height - 20 ? `Y ${spell(y)} m` : "", 4, top - 4);
    }
  }

  drawCull(ctx, camera, metres) {
    const [x, y] = this.pixelOf(camera);
    const radius = metres * this.pixelsPerMetre;
    ctx.save();
    ctx.beginPath();
    circle(ctx, x, y, radius);
    Object.assign(ctx, { fillStyle: colour("blue", 0.04), strokeStyle: colour("muted") });
    ctx.setLineDash([6, 4]);
    ctx.fill();
    ctx.stroke();
    ctx.restore();
    this.labels.push({ text: `cull ${spell(metres)} m`, x, y: y - radius - 4, hue: "ink", textAlign: "center" });
  }
}
