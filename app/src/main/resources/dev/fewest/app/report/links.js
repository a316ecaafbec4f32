// Draws the lines between a picture's figures, and marks those that a series of states has followed.

const ARROW = 30;
const pairOf = (from, to) => JSON.stringify([from, to]);

/** The steps between these spellings of states, each as {from, to, move}. */
const trailOf = (texts, moves) => texts.slice(1).map((to, step) => ({ from: texts[step], to, move: moves[step] }));

/** Whether a step follows a link. Of parallel links, it follows only the one that has its move's name. */
function follows({ from, to, move }, link) {
  const isNamed = (way) => (link.moves[way] ?? move) === move;
  return (from === link.from && to === link.to && isNamed(0)) || (!link.oneWay && from === link.to && to === link.from && isNamed(1));
}

const centreOf = (box) => middleOf(box).map((value) => value * CELL);

/** Where a line from the middle of a box towards a point leaves the ellipse in that box. */
function borderOf(box, [x, y]) {
  const [left, top] = centreOf(box);
  const reach = Math.hypot((x - left) / (box[2] * CELL / 2 + 4), (y - top) / (box[3] * CELL / 2 + 4)) || 1;
  return [left + (x - left) / reach, top + (y - top) / reach];
}

/** A cubic curve. It bows by `rank` steps to its right, or further if it would cross one of the other boxes. */
function curveOf(from, to, rank, others) {
  const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
  if (from === to) {
    const height = from[3] * CELL / 2 + 70 + 40 * rank;
    const controls = [[x1 - 55, y1 - height], [x1 + 55, y1 - height]];
    return [borderOf(from, controls[0]), ...controls, borderOf(to, controls[1])];
  }
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bowed = (steps) => {
    const aside = steps * 70 / length;
    const controls = [1 / 3, 2 / 3].map((share) =>
      [x1 + (x2 - x1) * share - (y2 - y1) * aside, y1 + (y2 - y1) * share + (x2 - x1) * aside]);
    return [borderOf(from, controls[0]), ...controls, borderOf(to, controls[1])];
  };
  const isClear = (curve) => others.every((box) => {
    const [x, y] = centreOf(box);
    return Array.from({ length: 19 }, (_, step) => pointOn(curve, (step + 1) / 20))
      .every(([px, py]) => Math.hypot((px - x) / (box[2] * CELL / 2 + 12), (py - y) / (box[3] * CELL / 2 + 12)) > 1);
  });
  return [0, 1, 2, 3, 4].map((more) => bowed(rank + more)).find(isClear) ?? bowed(rank);
}

function pointOn(curve, share) {
  const weights = [(1 - share) ** 3, 3 * (1 - share) ** 2 * share, 3 * (1 - share) * share ** 2, share ** 3];
  return [0, 1].map((axis) => curve.reduce((sum, point, index) => sum + point[axis] * weights[index], 0));
}

function arrowhead([, , [x1, y1], [x2, y2]]) {
  const angle = Math.atan2(y2 - y1, x2 - x1);
  const barb = (turn) => [x2 - ARROW * Math.cos(angle + turn), y2 - ARROW * Math.sin(angle + turn)];
  return svg("polygon", { points: [[x2, y2], barb(0.4), barb(-0.4)].join(" ") });
}

/** The links' nodes, and the points that the canvas must take in. `trails` gives the trail of each style. */
function drawLinks({ links, figures }, trails) {
  const boxes = new Map(figures.map((figure) => [figure.id, figure.box]));
  const drawn = links.filter(({ from, to }) => boxes.has(from) && boxes.has(to));
  const ranks = new Map();
  const points = [];
  const nodes = drawn.map((link) => {
    const { from, to } = link;
    const opposed = from !== to && drawn.some((other) => other.from === to && other.to === from);
    const rank = ranks.get(pairOf(from, to)) ?? Number(opposed);
    ranks.set(pairOf(from, to), rank + 1);
    const others = figures.filter(({ id }) => id !== from && id !== to).map(({ box }) => box);
    const curve = curveOf(boxes.get(from), boxes.get(to), rank, others);
    // Off the middle, since that is where two lines most often cross.
    const [x, y] = pointOn(curve, from === to ? 0.5 : 0.45);
    points.push([x, y], pointOn(curve, 0.5));
    const styles = Object.keys(trails).filter((style) => trails[style].some((step) => follows(step, link)));
    return svg("g", { class: ["link", ...styles].join(" ") },
      svg("path", { d: `M${curve[0]}C${curve.slice(1).join(" ")}` }),
      link.oneWay && arrowhead(curve),
      svg("text", { x, y, "font-size": LINK_FONT }, link.label));
  });
  return { nodes, points };
}
