// The page of `fewest analyze`: each level's figures, beside a board on which it can be played.

const deadShare = (item) => (item.states ? item.dead / item.states : null);

function chance(share) {
  if (share > 0 && share < 0.001) return `1 in ${share > 1e-15 ? compact(1 / share) : (1 / share).toPrecision(2)}`;
  return share > 0.999 ? "over 99.9%" : `${Number((100 * share).toPrecision(3))}%`;
}

/** `ranks` are the names that `--rank` has for the figure. */
const LEVEL_ORDERS = [
  ...PLAIN_ORDERS,
  { title: "Par", ranks: ["distance"], value: (item) => costOrNull(item.distance), spell: (par) => `par ${grouped(par)}` },
  { title: "States", ranks: ["states"], value: (item) => item.states, spell: (states) => counted(states, "state") },
  { title: "Dead states", ranks: ["dead"], value: (item) => item.dead, spell: (dead) => `${grouped(dead)} dead` },
  { title: "Dead share", value: deadShare, spell: (share) => `${Number((100 * share).toFixed(1))}% dead` },
  {
    title: "Solutions",
    ranks: ["solutions"],
    value: (item) => (item.solutions ? BigInt(item.solutions) : null),
    spell: (count) => (count < 1e6 ? counted(count, "solution") : `${compact(count)} solutions`),
  },
  {
    title: "Win chance",
    ranks: ["winchance"],
    value: (item) => item.winChance,
    spell: (share, item) => (item.dead ? `chance ${chance(share)}` : "cannot be lost"),
  },
  {
    title: "Earliest loss",
    ranks: ["earliestloss", "losingmoves"],
    value: (item) => item.losingMoves?.length || null,
    spell: (moves) => `lost at move ${grouped(moves)}`,
  },
  {
    title: "Forced steps",
    ranks: ["forced", "forcedsteps"],
    value: (item) => (item.moves ? item.forcedSteps.length : null),
    spell: (steps) => `${grouped(steps)} forced`,
  },
  {
    title: "Farthest state",
    ranks: ["farthest"],
    value: (item) => costOrNull(item.farthest),
    spell: (cost) => `farthest ${grouped(cost)}`,
  },
];

function figureFacts(item) {
  const solvable = item.distance !== "-1";
  const losing = item.losingMoves.length;
  return [
    ["Par", solvable && lengthOf(item)],
    ["States", grouped(item.states)],
    ["Dead states", `${grouped(item.dead)} (${Number((100 * deadShare(item)).toFixed(1))}%)`],
    ["Optimal solutions", solvable && (item.solutions ? grouped(item.solutions) : "endlessly many")],
    ["Farthest from a goal", solvable && grouped(item.farthest)],
    // Where nothing loses, any player wins in the end, which says nothing of how hard the level is.
    ["Random player", solvable && losing > 0 && item.winChance !== null && `wins before losing: ${chance(item.winChance)}`],
    ["Earliest loss", solvable && (losing ? `at move ${grouped(losing)}` : "none: it cannot be lost")],
    ["Forced steps", solvable && `${grouped(item.forcedSteps.length)} of ${grouped(item.moves.length)}`],
  ];
}

/** The earliest loss and an optimal solution, with buttons that replay them if there is a `replay`. */
function linesView(item, spell = (name) => name, replay = null) {
  const line = (title, moves, marked, note) => moves?.length > 0 && html("div", { class: "row spread line" },
    html("details", {}, html("summary", {}, title),
      html("p", { class: "mono" }, moves.flatMap((name, step) =>
        [marked.includes(step + 1) ? html("mark", {}, spell(name)) : spell(name), " "])),
      html("p", { class: "faint notation" }, note)),
    replay && html("button", { "aria-label": `Replay ${title.toLowerCase()}`, onclick: () => replay(moves) }, "Replay"));
  return present([
    line("The earliest loss", item.losingMoves, [item.losingMoves?.length], "After the marked step, the level cannot be won."),
    line("An optimal solution", item.moves, item.forcedSteps, "At a marked step, every other move misses par."),
  ]);
}

function levelCard(item) {
  const [board, history] = [html("div", { class: "stack" }), html("div", { class: "stack" }, linesView(item))];
  const [start] = item.frames ? framesOf(item.frames) : [];
  fill(board, {}, [start && stillView(item, start), item.unplayable && html("p", { class: "faint" }, item.unplayable)]);
  if (item.game) {
    unpack(item.game).then((game) => {
      // The reader may have chosen another level in the meantime.
      if (!board.isConnected) return;
      const level = openLevel(game);
      const { node, list, replay } = createGame(item, level);
      board.replaceChildren(node);
      history.replaceChildren(...present([
        linesView(item, level.spell, replay), html("h3", {}, "Your moves"), list, !level.steered && notation(),
      ]));
    });
  }
  const details = facts([...(item.states ? figureFacts(item) : []), ...instanceFacts(item)]);
  return card(titleOf(item, lengthOf(item)), badge(item.status), item.notes.map((note) => notice(item.status, note)),
    html("div", { class: "pair" }, start && board, html("div", { class: "stack" }, details, history)));
}

const analyzePage = () => [instancesView(levelCard, LEVEL_ORDERS)];
