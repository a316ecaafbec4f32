// Draws the lines between a picture's figures, and marks those that a series of states has followed.

const ARROW = 24;
const pairOf = (from, to) => JSON.stringify([from, to]);

/** The pairs of states that follow each other in these spellings. */
const trailOf = (texts) => new Set(texts.slice(1).map((text, step) => pairOf(texts[step], text)));

const centreOf = ([x, y, width, height]) => [(x + width / 2) * CELL, (y + height / 2) * CELL];

/** Where a line from the middle of a box towards a point leaves the ellipse in that box. */
function rimOf(box, [x, y]) {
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
    return [rimOf(from, controls[0]), ...controls, rimOf(to, controls[1])];
  }
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bowed = (steps) => {
    const aside = steps * 45 / length;
    const controls = [1 / 3, 2 / 3].map((share) =>
      [x1 + (x2 - x1) * share - (y2 - y1) * aside, y1 + (y2 - y1) * share + (x2 - x1) * aside]);
    return [rimOf(from, controls[0]), ...controls, rimOf(to, controls[1])];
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

/** The links' nodes, and the points that the canvas must take in. `marks` gives, for a style, its pairs of states. */
function drawLinks({ links, figures }, marks) {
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
    const [x, y] = pointOn(curve, from === to ? 0.5 : 0.4);
    points.push([x, y], pointOn(curve, 0.5));
    const styles = Object.keys(marks).filter((style) =>
      marks[style].has(pairOf(from, to)) || (!link.oneWay && marks[style].has(pairOf(to, from))));
    return svg("g", { class: ["link", ...styles].join(" ") },
      svg("path", { d: `M${curve[0]}C${curve.slice(1).join(" ")}` }),
      link.oneWay && arrowhead(curve),
      svg("text", { x, y }, link.label));
  });
  return { nodes, points };
}
