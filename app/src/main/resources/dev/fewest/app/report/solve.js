// The page of `fewest solve`.

function lengthOf(item) {
  if (!item.moves) return item.distance === "-1" ? "No solution" : "No answer";
  const cost = String(item.moves.length) === item.distance ? "" : ` at cost ${grouped(item.distance)}`;
  return counted(item.moves.length, "move") + cost;
}

function answerCard(item) {
  const details = facts([
    ...instanceFacts(item),
    ["Answer", item.moves && `${lengthOf(item)}, ${item.optimal ? "optimal" : "not proven optimal"}`],
    ["Lower bound", !item.optimal && item.lowerBound && grouped(item.lowerBound)],
    ["Solutions", item.solutions && grouped(item.solutions)],
    ["Engine", item.engine],
    ["Expanded", item.engine && grouped(item.expanded)],
    ["Time", item.engine && duration(item.micros)],
  ]);
  return card(titleOf(item, lengthOf(item)), badge(item.status),
    item.notes.map((note) => notice(item.status, note)), solutionView(item, details));
}

const solvePage = () => [instancesView(answerCard)];
