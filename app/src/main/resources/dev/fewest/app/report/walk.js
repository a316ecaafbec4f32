// Lets the arrows steer a puzzle whose moves are whole paths, as Sokoban's are when only pushes count.

const areaOf = ([, , width, height]) => width * height;

/** A walker may go where the ground has the colour that it stands on, and holds nothing as large as itself. */
function isOpen({ figures }, walker, offset) {
  const { box } = figures.find(({ id }) => id === walker);
  const under = (point) => figures.filter((figure) => figure.id !== walker && covers(figure.box, point));
  const [ground] = under(middleOf(box));
  const isGround = ({ colour }) => String(colour) === String(ground?.colour);
  const there = under(plus(middleOf(box), offset));
  return there.some(isGround) && there.every((figure) => isGround(figure) || areaOf(figure.box) < areaOf(box));
}

/** In each direction, the move whose path ends with that step, or else a step that is no move yet. */
function walkerSteps(picture, walker, spot, moves) {
  return present(DIRECTIONS.map((direction) => {
    const offset = plus(spot.offset, direction.vector);
    const move = moves.find(({ name }) => pathOf(name).at(-1) === direction && isSame(endOf(pathOf(name)), offset));
    if (move) return { ...stepOf(move), name: direction.name };
    return isOpen(picture, walker, offset) && { name: direction.name, move: null, spot: { ...spot, offset } };
  }));
}

/** The fewest steps from a spot that end with the wanted move, and make no other. */
function routeTo(wanted, start, stepsFrom) {
  const routes = new Map([[String(start.offset), []]]);
  for (const route of routes.values()) {
    for (const step of stepsFrom(route.at(-1)?.spot ?? start)) {
      if (step.move && step.move.name === wanted?.name) return [...route, step];
      if (!step.move && !routes.has(String(step.spot.offset))) routes.set(String(step.spot.offset), [...route, step]);
    }
  }
  return wanted ? [stepOf(wanted)] : [];
}
