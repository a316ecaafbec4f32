// Reads from the names of moves, and from the pictures before and after, what goes where.

const DIRECTIONS = [
  { name: "up", key: "ArrowUp", arrow: "↑", vector: [0, -1] },
  { name: "left", key: "ArrowLeft", arrow: "←", vector: [-1, 0] },
  { name: "down", key: "ArrowDown", arrow: "↓", vector: [0, 1] },
  { name: "right", key: "ArrowRight", arrow: "→", vector: [1, 0] },
];

const plus = ([x, y], [right, down]) => [x + right, y + down];
const minus = ([x, y], [left, up]) => [x - left, y - up];
const isSame = (one, other) => Math.hypot(...minus(one, other)) < 0.01;
const middleOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];
const covers = ([left, top, width, height], [x, y]) => x >= left && x <= left + width && y >= top && y <= top + height;

const directionOf = (word) => DIRECTIONS.find(({ name }) => [name, name[0]].includes(word.toLowerCase()));

/** The directions in a name such as "left" or "uuL", or null if it has any other form. */
function pathOf(name) {
  if (directionOf(name)) return [directionOf(name)];
  return /^[udlr]+$/i.test(name) ? [...name].map(directionOf) : null;
}

const endOf = (path) => path.map(({ vector }) => vector).reduce(plus, [0, 0]);

/** Each figure that comes, goes or differs, as {id, boxes, shift}. Only one that is in both pictures has a shift. */
function changesOf(before, after) {
  const [earlier, later] = [before, after].map((picture) => new Map(picture?.figures.map((figure) => [figure.id, figure])));
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .filter((id) => JSON.stringify(earlier.get(id)) !== JSON.stringify(later.get(id)))
    .map((id) => {
      const boxes = present([earlier.get(id), later.get(id)]).map(({ box }) => box);
      return { id, boxes, shift: minus(boxes.at(-1), boxes[0]) };
    });
}

/** The id of the figure that a move takes along its path, a cell at each step, if there is one. */
const walkerOf = (before, after, path) =>
  changesOf(before.picture, after.picture).find(({ boxes, shift }) => boxes.length > 1 && isSame(shift, endOf(path)))?.id;

function withFigureShifted({ text, picture }, id, shift) {
  const figures = picture.figures.map((figure) =>
    (figure.id === id ? { ...figure, box: [...plus(figure.box, shift), ...figure.box.slice(2)] } : figure));
  return { text, picture: { ...picture, figures } };
}

/** The frames between two states, if the move is a path: without them its figure would glide through walls. */
function framesBetween(before, after, name) {
  const path = pathOf(name) ?? [];
  const walker = path.length > 1 ? walkerOf(before, after, path) : undefined;
  if (walker === undefined) return [];
  return path.slice(1).map((_, step) => withFigureShifted(before, walker, endOf(path.slice(0, step + 1))));
}
