// The page of `fewest analyze`: each level's figures, beside a board on which it can be played.

const deadShare = (item) => (item.states ? item.dead / item.states : -1);

const LEVEL_ORDERS = {
  "Problems first": ORDERS["Problems first"],
  "Input order": ORDERS["Input order"],
  "Longest first": ORDERS["Longest first"],
  "Most states first": (item) => -(item.states ?? -1),
  "Largest dead share first": (item) => -deadShare(item),
  "Fewest solutions first": (item) => Math.min(Number.MAX_VALUE, Number(item.solutions) || Infinity),
  "Least win chance first": (item) => item.winChance ?? 2,
  "Soonest lost first": (item) => item.losingMoves?.length || Number.MAX_VALUE,
  "Most forced steps first": (item) => -(item.forcedSteps?.length ?? -1),
  "Farthest state first": (item) => -Number(item.farthest ?? -2),
};

function chance(share) {
  if (share > 0 && share < 0.001) return `1 in ${share > 1e-15 ? compact(1 / share) : (1 / share).toPrecision(2)}`;
  return `${Number((100 * share).toPrecision(3))}%`;
}

function figureFacts(item) {
  const solvable = item.distance !== "-1";
  const losing = item.losingMoves.length;
  return [
    ["Par", solvable && lengthOf(item)],
    ["States", grouped(item.states)],
    ["Dead states", `${grouped(item.dead)} (${Number((100 * deadShare(item)).toFixed(1))}%)`],
    ["Optimal solutions", solvable && (item.solutions ? grouped(item.solutions) : "endlessly many")],
    ["Farthest from a goal", solvable && grouped(item.farthest)],
    ["Random player wins", solvable && item.winChance !== null && chance(item.winChance)],
    ["Earliest loss", solvable && (losing ? [`move ${grouped(losing)}: `, mono(item.losingMoves.join(" "))] : "it cannot be lost")],
    ["Forced steps", solvable && `${grouped(item.forcedSteps.length)} of ${grouped(item.moves.length)}`],
  ];
}

function parView(item) {
  const forced = new Set(item.forcedSteps);
  return item.moves?.length > 0 && html("details", {}, html("summary", {}, "An optimal solution"),
    html("p", { class: "mono" }, item.moves.flatMap((name, step) => [forced.has(step + 1) ? html("mark", {}, name) : name, " "])),
    html("p", { class: "faint notation" }, "At a marked step, every other move misses par."));
}

function levelCard(item) {
  const [board, history] = [html("div", { class: "stack" }), html("div", { class: "stack" })];
  const [start] = item.film ? framesOf(item.film) : [];
  fill(board, {}, [start && createStage().show(start), item.unplayable && html("p", { class: "faint" }, item.unplayable)]);
  if (item.game) {
    unpack(item.game).then((game) => {
      // The reader may have chosen another level in the meantime.
      if (!board.isConnected) return;
      const { node, list } = createGame(game);
      board.replaceChildren(node);
      fill(history, {}, [html("h3", {}, "Your moves"), list, notation()]);
    });
  }
  const details = facts([...(item.states ? figureFacts(item) : []), ...instanceFacts(item)]);
  return card(titleOf(item, lengthOf(item)), badge(item.status), item.notes.map((note) => notice(item.status, note)),
    html("div", { class: "pair" }, item.film && board, html("div", { class: "stack" }, details, history, parView(item))));
}

const analyzePage = () => [instancesView(levelCard, LEVEL_ORDERS)];
