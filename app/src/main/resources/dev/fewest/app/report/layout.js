// Places the figures of a network with D3's force simulation. The page holds D3 only if it has such a picture.

const LAYOUT_TRIES = 8;
const LAYOUT_TURNS = 36;
/** In cells, across and down: what a link needs between two figures for its label. */
const LINK_ROOM = [1.5, 1.2];
const layouts = new Map();

const leftOf = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** How many pairs of links cross. */
function crossings(edges) {
  const parts = (one, other) => leftOf(one.source, one.target, other.source) * leftOf(one.source, one.target, other.target) < 0;
  return d3.cross(edges, edges).filter(([one, other]) => parts(one, other) && parts(other, one)).length / 2;
}

/** Points for so many nodes, with the linked ones about 1 apart and no two much nearer. */
function simulate(count, pairs, random) {
  const nodes = d3.range(count).map(() => ({ x: random() * count, y: random() * count }));
  const edges = pairs.map(([source, target]) => ({ source, target }));
  const simulation = d3.forceSimulation(nodes).stop().randomSource(random)
    .force("links", d3.forceLink(edges).distance(0.7).iterations(3))
    .force("apart", d3.forceManyBody().strength(-0.5).distanceMin(0.3))
    .force("x", d3.forceX().strength(0.02))
    .force("y", d3.forceY().strength(0.02))
    .tick(200);
  // Only now, as nodes that collide cannot pass each other to undo a crossing.
  simulation.force("apart", d3.forceManyBody().strength(-0.03).distanceMin(0.3))
    .force("room", d3.forceCollide(0.52).iterations(4)).alpha(0.5).tick(150);
  return { nodes, crossings: crossings(edges) };
}

/** The canvas and each figure's box, with the nodes turned by an angle and spaced for the widest and tallest figure. */
function placed(figures, nodes, angle) {
  const [across, down] = [2, 3].map((side) => d3.max(figures, ({ box }) => box[side]) + LINK_ROOM[side - 2]);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const boxes = figures.map(({ box: [, , width, height] }, index) => {
    const { x, y } = nodes[index];
    return [(x * cos - y * sin) * across - width / 2, (x * sin + y * cos) * down - height / 2, width, height];
  });
  const [left, top] = [0, 1].map((axis) => d3.min(boxes, (box) => box[axis]));
  return {
    width: d3.max(boxes, ([x, , width]) => x + width) - left,
    height: d3.max(boxes, ([, y, , height]) => y + height) - top,
    boxes: boxes.map(([x, y, ...sides]) => [x - left, y - top, ...sides]),
  };
}

/** The try with the fewest crossings, turned to fit the screen best. The tries are seeded. */
function layOut(figures, pairs) {
  const random = d3.randomLcg(0.5);
  const { nodes } = d3.least(d3.range(LAYOUT_TRIES).map(() => simulate(figures.length, pairs, random)), (it) => it.crossings);
  const shape = innerWidth < innerHeight ? 0.7 : 1.3;
  const turns = d3.range(LAYOUT_TURNS).map((turn) => placed(figures, nodes, Math.PI * turn / LAYOUT_TURNS));
  return d3.least(turns, ({ width, height }) => Math.max(width, height * shape));
}

/** The picture with its figures in their places, which are the same in every state that has these links. */
function arranged(picture) {
  const { figures, links } = picture;
  const ids = figures.map(({ id }) => id);
  const pairs = links.map(({ from, to }) => [ids.indexOf(from), ids.indexOf(to)])
    .filter(([from, to]) => from >= 0 && to >= 0 && from !== to);
  const name = JSON.stringify([pairs, figures.map(({ box }) => box)]);
  if (!layouts.has(name)) layouts.set(name, layOut(figures, pairs));
  const { width, height, boxes } = layouts.get(name);
  return { ...picture, width, height, figures: figures.map((figure, index) => ({ ...figure, box: boxes[index] })) };
}
