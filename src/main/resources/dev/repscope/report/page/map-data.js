// Reads the map's frames, whose layout is given in Frame.java. Lengths are in metres.

async function unpackFrame([seconds, packed]) {
  const zipped = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
  const buffer = await new Response(zipped.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const view = new DataView(buffer);
  let at = 0;
  const take = (bytes) => (at += bytes) - bytes;
  const int = () => view.getInt32(take(4));
  const float = () => view.getFloat32(take(4));
  const id = () => view.getFloat64(take(8));
  const many = (length, read) => Array.from({ length }, read);

  const [actors, cameras, connections] = many(3, int);
  return {
    seconds,
    actors: many(actors, () => ({ id: id(), type: int(), x: float(), y: float(), z: float(), cull: float() })),
    cameras: many(cameras, () => ({ connection: id(), x: float(), y: float(), z: float() })),
    states: new Map(many(connections, () => [id(), new Uint8Array(buffer, take(actors), actors)])),
  };
}

/** What one connection sees of a frame. `type` is a class's index, or null for all. */
function sceneOf(frame, connection, type) {
  const states = frame.states.get(connection);
  const actors = frame.actors
    .map((actor, index) => ({ ...actor, state: states?.[index] ?? 0 }))
    .filter((actor) => type === null || actor.type === type);
  return {
    connected: states !== undefined,
    actors,
    cameras: frame.cameras.filter((camera) => camera.connection === connection),
    others: frame.cameras.filter((camera) => camera.connection !== connection),
    cullDistances: commonestCullDistances(actors),
  };
}

function commonestCullDistances(actors) {
  const counts = new Map();
  actors.filter(({ cull }) => cull > 0).forEach(({ cull }) => counts.set(cull, (counts.get(cull) ?? 0) + 1));
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, 3);
}

/** The middle and the size of a box around the points. */
function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
