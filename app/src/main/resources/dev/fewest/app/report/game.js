// Lets the reader play a level.

const MOVE_MILLIS = 160;
const REPLAY_MILLIS = 450;

/**
 * A turn is a step that was made, with the turn `before` it in its line of play. One that was reached by a jump, such as
 * a restart, has the turn that was `left`, to which Undo returns.
 */
const FIRST_TURN = { spot: spotAt(0), move: null, before: null };
const lastTurns = new WeakMap();

const undone = (turn) => turn.left ?? turn.before;

function turnsBack(turn, earlier) {
  const turns = [];
  for (let at = turn; at; at = earlier(at)) turns.push(at);
  return turns;
}

/** The first turn, and each that made a move on the way to this one. */
const lineOf = (turn) => turnsBack(turn, ({ before }) => before).filter(({ move, before }) => move || !before).reverse();

function outlook(level, { distance, lost, won }) {
  if (lost || won) return lost ? "lost" : "solved";
  return level.unitCosts ? `${counted(Number(distance), "move")} left` : `cost ${grouped(distance)} left`;
}

function victory(level, line) {
  const cost = tidy(line.reduce((sum, { move }) => sum + Number(move?.cost ?? 0), 0));
  const par = level.stateAt(0).distance;
  const over = tidy(cost - par);
  return `Solved in ${counted(line.length - 1, "move")}${level.unitCosts ? "" : ` at cost ${grouped(cost)}`}. `
    + (over > 0 ? `That is ${grouped(over)} over the par of ${grouped(par)}.` : "That is par.");
}

/** `advice` is the steps of a hint, or null if none was asked for. */
function judgement(level, turn, advice) {
  const state = level.stateAt(turn.spot.state);
  const isLost = ({ spot }) => level.stateAt(spot.state).lost;
  if (state.won) return victory(level, lineOf(turn));
  const hint = advice ? `. Hint: ${advice.map(({ name }) => level.spell(name)).join("")}` : "";
  if (!state.lost) return outlook(level, state) + hint;
  if (isLost(FIRST_TURN)) return `This level cannot be won${forbidding()}.`;
  if (!advice) return `The level is lost, since move ${lineOf(turn).findIndex(isLost)}.`;
  return `The level is lost. Hint: undo ${counted(turnsBack(turn, undone).findIndex((earlier) => !isLost(earlier)), "time")}`;
}

/** Returns the board with its controls, the list of the moves made, and a way to replay moves. It resumes the item's game. */
function createGame(item, level) {
  const stage = createStage();
  const pad = createPad(level, makeNamed);
  let turn = lastTurns.get(item) ?? FIRST_TURN;
  let advice = null;
  let timer = 0;

  const verdict = html("p", { role: "status" });
  const list = html("ol", { class: "moves played", "aria-label": "Your moves" });
  const reveal = html("input", { type: "checkbox", onchange: () => showControls() });
  const undo = html("button", { onclick: () => goTo(undone(turn)) }, "Undo");
  const hint = html("button", { onclick: advise }, "Hint");
  const restart = html("button", { onclick: () => jumpTo(FIRST_TURN) }, "Restart");
  // Where a move is called R, that key would be taken for it.
  const restartKey = !level.names.some((name) => name.toLowerCase() === "r");
  const node = html("div", { class: "stack player game" },
    boardView(item, stage, level.frameAt(turn.spot)), verdict, html("div", { class: "tools" }, undo, hint, restart), pad.node,
    html("label", {}, reveal, " Show outcomes"),
    html("p", { class: "faint keys" }, `${level.steered ? "The arrows move, " : ""}Z undoes, ${restartKey ? "R restarts, " : ""}H hints.`));

  function goTo(next) {
    clearTimeout(timer);
    if (!next) return;
    const previous = turn;
    turn = next;
    advice = null;
    lastTurns.set(item, turn);
    showBoard(previous);
    showControls();
  }

  function jumpTo(earlier) {
    clearTimeout(timer);
    if (earlier.spot !== turn.spot) goTo({ ...earlier, left: turn });
  }

  function make(step) {
    if (step) goTo({ ...step, before: turn });
  }

  function makeNamed(wanted) {
    make(level.stepsFrom(turn.spot).find(({ name }) => name === wanted));
  }

  function replay(names) {
    jumpTo(FIRST_TURN);
    (function later([next, ...rest]) {
      const move = level.stateAt(turn.spot.state).moves.find(({ name }) => name === next);
      if (!move || !node.isConnected) return;
      timer = setTimeout(() => {
        make(stepOf(move));
        later(rest);
      }, REPLAY_MILLIS);
    })(names);
    if (!isInSight(stage.node) || stacked.matches) node.scrollIntoView();
  }

  function advise() {
    advice = level.adviceAt(turn.spot);
    showControls();
  }

  /** Only a single step glides; a jump would take figures through walls. */
  function showBoard(previous) {
    const frameOf = ({ spot }) => level.frameAt(spot);
    const line = lineOf(turn);
    const made = [turn, previous].find((one, index) => one.before?.spot === [previous, turn][index].spot);
    const via = made ? framesBetween(frameOf(made.before), frameOf(made), made.name) : [];
    stage.show(frameOf(turn), made ? MOVE_MILLIS * (via.length ? 2 : 1) : 0, {
      via: made === turn ? via : via.reverse(),
      trails: { walked: trailOf(line.map((each) => frameOf(each).text), line.slice(1).map(({ move }) => move.name)) },
    });
    list.replaceChildren(...line.map((each, step) => html("li", {}, html("button", {
      class: level.stateAt(each.spot.state).lost ? "mono lost" : "mono", tabindex: -1, title: `Back to step ${step}`,
      onclick: () => jumpTo(each),
    }, each.move ? level.spell(each.move.name) : "start"))));
    list.scrollTop = list.scrollHeight;
  }

  function outcomeBadge({ move }) {
    const after = reveal.checked && move && level.stateAt(move.to);
    return after && badge(after.lost ? "lost" : "unsolvable", outlook(level, after));
  }

  function showControls() {
    const { lost, won } = level.stateAt(turn.spot.state);
    verdict.className = `notice ${lost ? "bad" : won ? "good" : "plain"}`;
    verdict.textContent = judgement(level, turn, advice);
    pad.show(level.stepsFrom(turn.spot), advice?.[0]?.name, outcomeBadge);
    undo.setAttribute("aria-disabled", !undone(turn));
    restart.setAttribute("aria-disabled", !turn.before);
    hint.setAttribute("aria-disabled", won);
  }

  takeKeys(node, {
    z: () => undo.click(),
    h: advise,
    ...(restartKey ? { r: () => restart.click() } : {}),
    ...Object.fromEntries(level.steered ? DIRECTIONS.map(({ key, name }) => [key, () => makeNamed(name)]) : []),
  });
  goTo(turn);
  takeGestures(stage, level, () => turn.spot, make);
  return { node, list, replay };
}
