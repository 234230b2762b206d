// Reads the map's frames, whose layout is given in Frame.java. Lengths are in metres.

import { unpackBytes } from "../data/packed.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {z: number, connection: number}} Camera */
/** @typedef {Point & {z: number, id: number, type: number, cull: number, state: number, reason: number}} MapActor */
/** @typedef {Awaited<ReturnType<typeof unpackFrame>>} Frame */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

const STATE_BITS = 3;

/** @param {{seconds: number, packed: string}} frame */
export async function unpackFrame({ seconds, packed }) {
  const buffer = await unpackBytes(packed);
  const view = new DataView(buffer);
  let at = 0;
  const take = (/** @type {number} */ bytes) => {
    at += bytes;
    return at - bytes;
  };
  const int = () => view.getInt32(take(4));
  const float = () => view.getFloat32(take(4));
  const id = () => view.getFloat64(take(8));
  /** @type {<T>(length: number, read: () => T) => T[]} */
  const many = (length, read) => Array.from({ length }, read);

  const [actors, cameras, connections] = many(3, int);
  return {
    seconds,
    actors: many(actors, () => ({ id: id(), type: int(), x: float(), y: float(), z: float(), cull: float() })),
    cameras: many(cameras, () => ({ connection: id(), x: float(), y: float(), z: float() })),
    codes: new Map(
      many(connections, () => /** @type {const} */ ([id(), new Uint8Array(buffer, take(actors), actors)])),
    ),
  };
}

/**
 * What one connection sees of a frame.
 * @param {Frame} frame
 * @param {number} connection
 * @param {number | null} type a class's index, or null for all
 */
export function sceneOf(frame, connection, type) {
  const codes = frame.codes.get(connection);
  /** @type {MapActor[]} */
  const actors = frame.actors
    .map((actor, index) => {
      const code = codes?.[index] ?? 0;
      return { ...actor, state: code % 2 ** STATE_BITS, reason: code >> STATE_BITS };
    })
    .filter((actor) => type === null || actor.type === type);
  return {
    seconds: frame.seconds,
    connection,
    connected: codes !== undefined,
    actors,
    cameras: frame.cameras.filter((camera) => camera.connection === connection),
    others: frame.cameras.filter((camera) => camera.connection !== connection),
    cullDistances: commonestCullDistances(actors),
  };
}

/** @param {MapActor[]} actors */
function commonestCullDistances(actors) {
  const groups = Map.groupBy(
    actors.filter(({ cull }) => cull > 0),
    ({ cull }) => cull,
  );
  return [...groups]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, 3)
    .map(([cull]) => cull);
}

/**
 * From the nearest camera; infinite if there is none.
 * @param {Scene} scene
 * @param {MapActor} actor
 */
export function metresTo({ cameras }, actor) {
  return Math.min(...cameras.map(({ x, y, z }) => Math.hypot(actor.x - x, actor.y - y, actor.z - z)));
}

/**
 * The middle and the size of a box around the points.
 * @param {Point[]} points
 */
export function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
