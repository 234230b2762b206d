// The map's symbols. Each state has a shape as well as a colour.

import { canvasFont, colour } from "../theme.js";

/** @typedef {(ctx: CanvasRenderingContext2D, x: number, y: number, size: number) => void} Shape */
/** @typedef {{name: string, hue: string, shape: Shape, size: number, outline?: number, opacity?: number}} MapSymbol */

/** @type {Shape} */
export const circle = (ctx, x, y, size) => ctx.arc(x, y, size, 0, 2 * Math.PI);

/** @type {Shape} */
const square = (ctx, x, y, size) => ctx.rect(x - size, y - size, 2 * size, 2 * size);

/** @type {(...corners: [right: number, down: number][]) => Shape} */
const polygon =
  (...corners) =>
  (ctx, x, y, size) => {
    for (const [right, down] of corners) {
      ctx.lineTo(x + right * size, y + down * size);
    }
    ctx.closePath();
  };
const diamond = polygon([0, -1], [1, 0], [0, 1], [-1, 0]);
const triangle = polygon([0, -1], [0.95, 0.75], [-0.95, 0.75]);

/** @type {(MapSymbol & {meaning: string})[]} in the order of PairState.java, which is also the order of drawing */
export const STATES = [
  { name: "absent", meaning: "it is not being sent", hue: "faint", shape: circle, size: 1.8 },
  { name: "dormant", meaning: "no change is sent until it is flushed", hue: "green", shape: square, size: 2.2 },
  {
    name: "kept, but stale",
    meaning: "the client has its copy, and is sent no change",
    hue: "purple",
    shape: square,
    size: 2.6,
    outline: 1,
  },
  { name: "replicating", meaning: "its changes are sent", hue: "blue", shape: circle, size: 3.4 },
  {
    name: "in grace",
    meaning: "the client keeps it until the grace period ends",
    hue: "orange",
    shape: diamond,
    size: 5,
  },
  { name: "starved", meaning: "the budget ran out before its turn", hue: "vermilion", shape: triangle, size: 5.5 },
];
export const VIEWER = { name: "this viewer", hue: "ink", shape: circle, size: 7.5, outline: 2.5 };
export const OTHER_VIEWER = { name: "other viewers", hue: "muted", shape: circle, size: 6, outline: 1 };
export const PICKED = { name: "picked", hue: "ink", shape: square, size: 9, outline: 1.5 };
export const CHURN = { name: "place of churn", hue: "vermilion", shape: circle, size: 8, outline: 1, opacity: 0.6 };

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {MapSymbol} symbol
 * @param {[number, number]} pixel
 */
export function drawSymbol(ctx, symbol, [x, y], size = symbol.size) {
  ctx.beginPath();
  symbol.shape(ctx, x, y, size);
  if (symbol.outline) {
    Object.assign(ctx, { strokeStyle: colour(symbol.hue, symbol.opacity), lineWidth: symbol.outline }).stroke();
  } else {
    Object.assign(ctx, { fillStyle: colour(symbol.hue, symbol.opacity) }).fill();
  }
}

/**
 * Clears a canvas, and returns a context that takes CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function contextOf(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.scale(devicePixelRatio, devicePixelRatio);
  ctx.font = canvasFont(12);
  return ctx;
}
