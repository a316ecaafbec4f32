// The page of `fewest solve`.

function lengthOf(item) {
  if (!item.moves) return item.distance === "-1" ? "No solution" : "No answer";
  const cost = item.upperBound ?? item.distance;
  return counted(item.moves.length, "move") + (String(item.moves.length) === cost ? "" : ` at cost ${grouped(cost)}`);
}

function boundFacts({ lowerBound, upperBound, expected }) {
  const [known, most] = [excessOf(upperBound, expected), excessOf(upperBound, lowerBound)];
  return [
    ["Lower bound", lowerBound && grouped(lowerBound)],
    ["Upper bound", upperBound && grouped(upperBound)],
    ["Excess", (known && `${known} over the expected ${grouped(expected)}`) || (most && `at most ${most} over the optimum`)],
  ];
}

function answerCard(item) {
  const proven = item.lowerBound === item.upperBound;
  const details = facts([
    ...instanceFacts(item),
    ["Answer", item.moves && `${lengthOf(item)}, ${proven ? "optimal" : "not proven optimal"}`],
    ...(proven ? [] : boundFacts(item)),
    ["Solutions", item.solutions && grouped(item.solutions)],
    ["Engine", engineOf(item)],
    ["Expanded", item.engine && grouped(item.expanded)],
    ["Time", item.engine && duration(item.micros)],
  ]);
  return card(titleOf(item, lengthOf(item)), proven ? badge(item.status) : statusBadge(item),
    item.notes.map((note) => notice(item.status, note)), solutionView(item, details));
}

const solvePage = () => [instancesView(answerCard)];
