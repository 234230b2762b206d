// Draws the map, with X to the right and Y down.

import { clamp } from "../numbers.js";
import { colour } from "../theme.js";
import { spellNumber } from "../units.js";
import { CHURN, circle, contextOf, drawSymbol, OTHER_VIEWER, PICKED, STATES, VIEWER } from "./symbols.js";

/** @import { MapActor, Point, Scene } from "./frames.js" */

/** @typedef {Point & {reopens: number}} ChurnPlace */

export class MapPainter {
  centre = { x: 0, y: 0 };
  pixelsPerMetre = 1;
  width = 0;
  height = 0;
  /** @type {(Point & {text: string, hue: string, textAlign: string})[]} */
  labels = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @param {Point & {width: number, height: number}} box */
  fit({ x, y, width, height }) {
    const { clientWidth, clientHeight } = this.canvas;
    Object.assign(this, { centre: { x, y }, width: clientWidth, height: clientHeight });
    this.pixelsPerMetre = 0.92 * Math.min(clientWidth / Math.max(width, 20), clientHeight / Math.max(height, 20));
  }

  /** @param {number} factor */
  zoom(factor) {
    this.pixelsPerMetre = clamp(this.pixelsPerMetre * factor, 1e-6, 100);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  panByPixels(right, down) {
    this.centre = { x: this.centre.x + right / this.pixelsPerMetre, y: this.centre.y + down / this.pixelsPerMetre };
  }

  /** @param {Point} point */
  shows(point) {
    const [x, y] = this.pixelOf(point);
    return x > 0 && y > 0 && x < this.width && y < this.height;
  }

  /**
   * @param {Point} point
   * @returns {[number, number]}
   */
  pixelOf({ x, y }) {
    return [
      this.width / 2 + (x - this.centre.x) * this.pixelsPerMetre,
      this.height / 2 + (y - this.centre.y) * this.pixelsPerMetre,
    ];
  }

  /**
   * @param {Scene} scene
   * @param {ChurnPlace[]} churn the worst first
   * @param {MapActor[]} marked
   */
  paint(scene, churn, marked) {
    const ctx = contextOf(this.canvas);
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    this.labels = [];
    this.drawGrid(ctx);
    for (const camera of scene.cameras) {
      for (const metres of scene.cullDistances) {
        this.drawCull(ctx, camera, metres);
      }
    }
    for (const place of churn) {
      drawSymbol(ctx, CHURN, this.pixelOf(place), 4 + 10 * Math.sqrt(place.reopens / Math.max(10, churn[0].reopens)));
    }
    for (const actor of [...scene.actors].sort((a, b) => a.state - b.state)) {
      drawSymbol(ctx, STATES[actor.state], this.pixelOf(actor));
    }
    for (const camera of scene.others) {
      drawSymbol(ctx, OTHER_VIEWER, this.pixelOf(camera));
    }
    for (const camera of scene.cameras) {
      drawSymbol(ctx, VIEWER, this.pixelOf(camera));
    }
    for (const picked of marked) {
      drawSymbol(ctx, PICKED, this.pixelOf(picked));
    }
    this.drawLabels(ctx);
  }

  /**
   * Last of all and with a halo, so that a crowd does not hide them.
   * @param {CanvasRenderingContext2D} ctx
   */
  drawLabels(ctx) {
    Object.assign(ctx, { strokeStyle: colour("paper"), lineWidth: 4, lineJoin: "round" });
    for (const { text, x, y, hue, textAlign } of this.labels) {
      Object.assign(ctx, { fillStyle: colour(hue), textAlign });
      ctx.strokeText(text, x, y);
      ctx.fillText(text, x, y);
    }
  }

  /** @param {CanvasRenderingContext2D} ctx */
  drawGrid(ctx) {
    const least = 90 / this.pixelsPerMetre;
    const step = [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(least))).find((n) => n >= least) ?? least;
    /** @type {(middle: number, pixels: number) => number[]} */
    const linesAround = (middle, pixels) => {
      const reach = Math.ceil(pixels / 2 / this.pixelsPerMetre / step) + 1;
      return Array.from({ length: 2 * reach }, (_, i) => (Math.round(middle / step) + i - reach) * step);
    };
    /** @type {(rectangle: [number, number, number, number], text: string, x: number, y: number) => void} */
    const line = (rectangle, text, x, y) => {
      ctx.fillStyle = colour("rule", 0.7);
      ctx.fillRect(...rectangle);
      this.labels.push({ text, x, y, hue: "muted", textAlign: "left" });
    };
    for (const x of linesAround(this.centre.x, this.width)) {
      const left = Math.round(this.pixelOf({ x, y: 0 })[0]);
      line([left, 0, 1, this.height], `X ${spellNumber(x)} m`, left + 4, this.height - 6);
    }
    for (const y of linesAround(this.centre.y, this.height)) {
      const top = Math.round(this.pixelOf({ x: 0, y })[1]);
      line([0, top, this.width, 1], top < this.height - 20 ? `Y ${spellNumber(y)} m` : "", 4, top - 4);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Point} camera
   * @param {number} metres
   */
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
    this.labels.push({ text: `cull ${spellNumber(metres)} m`, x, y: y - radius - 4, hue: "ink", textAlign: "center" });
  }
}
