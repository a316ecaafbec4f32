// Lets the reader play a level, from a table of all its states with their moves and their distances to a goal.

const DIRECTIONS = {
  ArrowUp: ["u", "up"], ArrowDown: ["d", "down"], ArrowLeft: ["l", "left"], ArrowRight: ["r", "right"],
};
const MOVE_MILLIS = 160;

const directionOf = (name) => Object.keys(DIRECTIONS).find((key) => DIRECTIONS[key].includes(name.toLowerCase()));

/** A state is stored as its distance, the places of its best moves, and each move's name and target. The start is first. */
function stateOf(game, index) {
  const [distance, best, ...pairs] = game.states[index];
  const moves = Array.from({ length: pairs.length / 2 }, (_, move) =>
    ({ name: report.shared[pairs[2 * move]][0], to: pairs[2 * move + 1] }));
  const lost = distance === "-1";
  return { distance, moves, best: best.map((place) => moves[place]), lost, won: !lost && !best.length };
}

/** The best move that ends the game soonest. Any best move will not do, as those that cost nothing may go in a circle. */
function hintFrom(game, index) {
  const openings = new Map([[index, null]]);
  for (const [at, opening] of openings) {
    const { best, won } = stateOf(game, at);
    if (won) return opening;
    best.filter((move) => !openings.has(move.to)).forEach((move) => openings.set(move.to, opening ?? move));
  }
  return null;
}

function outlook(game, { distance, lost, won }) {
  if (lost || won) return lost ? "lost" : "solved";
  return game.unitCosts ? `${counted(distance, "move")} left` : `cost ${grouped(distance)} left`;
}

/** Returns the board with its controls, and the list of the moves made, for the page to place. */
function createGame(game) {
  const frames = framesOf(game.film);
  const stage = createStage();
  const steered = stateOf(game, 0).moves.length > 0 && stateOf(game, 0).moves.every(({ name }) => directionOf(name));
  const played = [{ name: "start", to: 0 }];
  let hinted = false;
  let advice = null;

  const here = () => stateOf(game, played.at(-1).to);
  const verdict = html("p", { role: "status" });
  const choices = html("div", { class: "row choices", role: "group", "aria-label": "Legal moves" });
  const list = html("ol", { class: "moves", "aria-label": "Your moves" });
  const reveal = html("input", { type: "checkbox", onchange: () => show() });
  const undo = html("button", { onclick: () => keep(played.length - 1) }, "Undo");
  const restart = html("button", { onclick: () => keep(1) }, "Restart");
  const hint = html("button", { onclick: advise }, "Hint");
  const node = html("div", { class: "stack player game" }, stage.node, verdict, choices,
    html("div", { class: "row" }, undo, restart, hint, html("label", {}, reveal, " Show outcomes")),
    html("p", { class: "faint keys" }, `${steered ? "The arrows move, " : ""}Z undoes, R restarts, H hints.`));

  function make(move) {
    if (!move) return;
    played.push(move);
    hinted = false;
    show();
  }

  function keep(count) {
    played.length = Math.max(1, count);
    hinted = false;
    show();
  }

  function advise() {
    hinted = true;
    advice = hintFrom(game, played.at(-1).to);
    show();
  }

  function judgement(state) {
    const made = played.length - 1;
    if (state.won) return `Solved in ${counted(made, "move")}.`;
    if (!state.lost) return `${outlook(game, state)}${hinted ? `. Hint: ${advice.name}` : ""}`;
    const fatal = played.findIndex(({ to }) => stateOf(game, to).lost);
    if (fatal === 0) return "This level cannot be won.";
    return `The level is lost${hinted ? `. Hint: undo ${counted(made - fatal + 1, "move")}` : `, since move ${fatal}.`}`;
  }

  function choice(move) {
    const after = stateOf(game, move.to);
    return html("button", { class: hinted && move.name === advice?.name ? "hinted" : "", onclick: () => make(move) },
      mono(move.name), reveal.checked && badge(after.lost ? "lost" : "unsolvable", outlook(game, after)));
  }

  function show() {
    const state = here();
    const focus = [...choices.children].indexOf(document.activeElement);
    stage.show(frames[played.at(-1).to], MOVE_MILLIS, { walked: trailOf(played.map(({ to }) => frames[to].text)) });
    verdict.className = `notice ${state.lost ? "bad" : state.won ? "good" : "plain"}`;
    verdict.textContent = judgement(state);
    choices.replaceChildren(...(state.won ? [] : state.moves.map((move) => choice(move))));
    if (focus >= 0) (choices.children[focus] ?? choices.lastChild ?? undo).focus({ preventScroll: true });
    list.replaceChildren(...played.map(({ name, to }, step) => html("li", {}, html("button", {
      class: stateOf(game, to).lost ? "mono lost" : "mono", tabindex: -1, title: `Back to step ${step}`,
      onclick: () => keep(step + 1),
    }, name))));
    list.scrollTop = list.scrollHeight;
    for (const button of [undo, restart]) button.setAttribute("aria-disabled", played.length === 1);
    hint.setAttribute("aria-disabled", state.won);
  }

  const steer = (key) => [key, () => here().won || make(here().moves.find(({ name }) => directionOf(name) === key))];
  takeKeys(node, {
    z: () => undo.click(),
    r: () => restart.click(),
    h: advise,
    ...Object.fromEntries(steered ? Object.keys(DIRECTIONS).map(steer) : []),
  });
  show();
  return { node, list };
}
