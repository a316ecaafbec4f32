// A level that can be played: a table of all its states, with their moves and their distances to a goal.

/**
 * A `spot` is where the player is: {state, offset}, where the offset is how far a walker has strayed since the last
 * move. A `step` is {name, move, spot}: a move, or a walker's step between moves, which has none.
 */
function openLevel(game) {
  const frames = framesOf(game);
  const kinds = [...new Set(game.states.flatMap(([, , ...pairs]) => pairs.filter((_, index) => index % 2 === 0)))]
    .map((kind) => report.shared[kind]);
  const names = [...new Set(kinds.map(([name]) => name))];

  /** A state is stored as its distance, the places of its best moves, and each move's kind and target. */
  function stateAt(index) {
    const [distance, best, ...pairs] = game.states[index];
    const moves = Array.from({ length: pairs.length / 2 }, (_, move) => {
      const [name, cost] = report.shared[pairs[2 * move]];
      return { name, cost, to: pairs[2 * move + 1] };
    });
    const lost = distance === "-1";
    return { distance, moves, best: best.map((place) => moves[place]), lost, won: !lost && !best.length };
  }

  /** The best move that ends the game soonest. Not any best move will do, as free ones may go in a circle. */
  function bestMove(index) {
    const openings = new Map([[index, null]]);
    for (const [at, opening] of openings) {
      const { best, won } = stateAt(at);
      if (won) return opening;
      best.filter((move) => !openings.has(move.to)).forEach((move) => openings.set(move.to, opening ?? move));
    }
    return null;
  }

  // The nodes of a network may be called L or R.
  const arePaths = names.length > 0 && names.every(pathOf) && !frames[0].picture?.links.length;
  const areSteps = arePaths && names.every(directionOf);
  const [first] = stateAt(0).moves;
  const walker = arePaths && !areSteps ? walkerOf(frames[0], frames[first.to], pathOf(first.name)) : undefined;
  const steered = areSteps || walker !== undefined;

  function stepsFrom(spot) {
    const { moves } = stateAt(spot.state);
    if (walker !== undefined) return stateAt(spot.state).won ? [] : walkerSteps(frames[spot.state].picture, walker, spot, moves);
    return moves.map((move) => ({ ...stepOf(move), name: steered ? directionOf(move.name).name : move.name }));
  }

  return {
    stateAt,
    stepsFrom,
    steered,
    /** The names of the steps, which are directions if the level is steered. */
    names: steered ? DIRECTIONS.map(({ name }) => name) : sorted(names, (name) => name),
    unitCosts: kinds.every(([, cost]) => Number(cost) === 1),
    spell: (name) => (steered ? pathOf(name).map(({ arrow }) => arrow).join("") : name),
    frameAt: ({ state, offset }) => (walker === undefined ? frames[state] : withFigureShifted(frames[state], walker, offset)),
    /** The steps up to the next best move. */
    adviceAt: (spot) => routeTo(bestMove(spot.state), spot, stepsFrom),
  };
}

const spotAt = (state) => ({ state, offset: [0, 0] });
const stepOf = (move) => ({ name: move.name, move, spot: spotAt(move.to) });
