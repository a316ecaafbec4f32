// The page of `fewest crosscheck`: the engines over the whole run, and side by side on each instance.

const engineCell = ([engine, variant]) => [engine, variant && html("span", { class: "variant faint" }, ` ${variant}`)];

const costColumns = (rows) => [
  barColumn("Time", rows, (row) => row.micros, duration),
  barColumn("Nodes expanded", rows, (row) => row.expanded, grouped),
];

function enginesCard() {
  const rows = report.summary.engines;
  const tally = (title, field) => ({ title, kind: "number", cell: (row) => grouped(row[field]) });
  return card("Engines", html("span", { class: "faint" }, "All searches, with each heuristic and encoder"), table("Engines", [
    { title: "Engine", cell: (row) => row.engine },
    tally("Answered", "answered"),
    tally("Stopped", "stopped"),
    tally("Declined", "declined"),
    tally("Failed", "failed"),
    tally("Wrong", "wrong"),
    ...costColumns(rows),
  ], rows));
}

function runsOf(item) {
  return (item.runs ?? []).map(([name, outcome, expanded, micros, moves]) => {
    const [status, figure, wrong, reason] = report.shared[outcome];
    return { name: report.shared[name], status, figure, wrong, reason, expanded, micros, moves };
  });
}

function answerCell(run) {
  const answer = { solved: grouped(run.figure), limit: `at least ${grouped(run.figure)}` }[run.status] ?? run.status;
  return run.wrong ? badge("wrong", `wrong: ${answer}`) : badge(run.status, answer);
}

function comparisonCard(item) {
  const runs = runsOf(item).sort((one, other) => other.wrong - one.wrong);
  const remarks = runs.filter((run) => run.reason || run.moves);
  const details = facts([
    ...instanceFacts(item),
    ["Distance", item.distance && (item.distance === "-1" ? "unsolvable" : grouped(item.distance))],
    ["Backed by", item.independent > 0 && counted(item.independent, "independent answer")],
    ["Reproduce", item.reproduce && mono(item.reproduce)],
  ]);
  return card(titleOf(item, "Engines side by side"), badge(item.status),
    item.notes.map((note) => notice(item.alarm ? item.status : "limit", note)),
    runs.length > 0 && table("Answers", [
      { title: "Engine", cell: (run) => engineCell(run.name) },
      { title: "Answer", cell: answerCell },
      ...costColumns(runs),
    ], runs),
    remarks.length > 0 && html("details", item.alarm ? { open: "" } : {},
      html("summary", {}, "What the engines said"),
      facts(remarks.map((run) => [run.name.filter(Boolean).join(" with "), run.reason || mono(run.moves)]))),
    solutionView(item, details));
}

function crosscheckPage() {
  const views = [instancesView(comparisonCard), report.items.length > 1 && enginesCard()];
  return report.items.some((item) => item.status === "disagree") ? views : views.reverse();
}
