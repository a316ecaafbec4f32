// The page of `fewest compare`: each run's means, the plots, and the runs side by side on each instance.

const resultsOf = (item) => (item.runs ?? []).map(([outcome, expanded, micros, memory], index) => {
  const result = outcomeOf(outcome);
  return { ...result, index, expanded, micros, memory, answered: !result.wrong && ["solved", "unsolvable"].includes(result.status) };
});

/** Each label without the settings that all the runs of its engine share, so that what differs is not cut off. */
function shortLabels(labels) {
  const runs = labels.map((label) => label.split(" "));
  const short = runs.map(([engine, ...settings]) => {
    const alike = runs.filter(([other]) => other === engine);
    return [engine, ...settings.filter((setting) => !alike.every((words) => words.includes(setting)))]
      .map((word) => word.replace(/^(heuristic|encoder)=/, "")).join(" ");
  });
  return new Set(short).size === labels.length ? short : labels;
}

const runCell = (index, labels) => [swatch(index), labels[index]];

function meansCard(results) {
  const { runs, common, tried } = report.summary;
  const labels = runs.map((run) => run.label);
  const mean = (title, field, spell) => numberColumn(title, (row) => row[field], spell);
  const warning = (status, count) => count > 0 && badge(status, `${grouped(count)} ${status}`);
  const partial = common > 0 && runs.some((run) => run.cost === null);
  const heading = (row, index = runs.indexOf(row)) => [
    ...runCell(index, labels), " ",
    warning("wrong", row.wrong),
    warning("unproven", results[index].filter((it) => it.unproven).length),
  ];
  return card("Runs", faint(`Means on the ${counted(common, "instance")} that all ${partial ? "runs with means " : ""}solved`),
    table("Runs", [
      { title: "Run", value: (row) => row.label, cell: heading },
      mean("Answered", "answered", (answered) => `${grouped(answered)} of ${grouped(tried)}`),
      mean("Cost", "cost", (cost) => grouped(Number(cost.toFixed(2)))),
      mean("Expanded", "expanded", (states) => grouped(Math.round(states))),
      mean("Time", "micros", duration),
      mean("Memory", "memory", size),
      mean("Tables, in all", "setupMicros", duration),
    ], runs));
}

function plotsCard(items, results, labels) {
  const measure = select("Measure", Object.entries(MEASURES).map(([name, { title }]) => [name, title]), draw);
  const axes = ["Across", "Up"].map((name) => select(name, labels.map((label, index) => [index, label]), draw));
  const [cactus, scatter] = [html("div"), html("div")];
  const verdict = html("figcaption", { class: "faint" });

  function draw() {
    cactus.replaceChildren(cactusPlot(results, labels, measure.value));
    const [one, other] = axes.map((axis) => Number(axis.value));
    scatter.replaceChildren(scatterPlot([results[one], results[other]], [labels[one], labels[other]], measure.value, items));
    const need = (result) => (result.answered ? result[measure.value] : Infinity);
    const wins = items.filter((_, index) => need(results[other][index]) < need(results[one][index])).length;
    verdict.textContent = `${MEASURES[measure.value].title}. Below the diagonal, ${labels[other]} needs less: `
      + `${grouped(wins)} of ${grouped(items.length)}. A ring on an edge had no answer from that run.`;
  }

  axes[1].value = Math.min(1, labels.length - 1);
  draw();
  return card("Plots", measure, html("div", { class: "pair plots" },
    html("figure", { class: "stack" },
      html("ul", { class: "row legend" }, labels.map((_, index) => html("li", {}, runCell(index, labels)))),
      cactus,
      html("figcaption", { class: "faint" }, "Each run's instances, from its easiest. Lower and longer is better.")),
    labels.length > 1 && html("figure", { class: "stack" },
      html("div", { class: "row legend" }, axes[0], "against", axes[1]), scatter, verdict)));
}

function contestCard(item, labels) {
  const results = resultsOf(item);
  const remarks = results.filter((result) => result.reason);
  return card(titleOf(item, "Runs side by side"), badge(item.status),
    item.notes.map((note) => notice(isTroubled(item) ? item.status : "limit", note)),
    facts(instanceFacts(item)),
    results.length > 0 && table("Answers", [
      { title: "Run", value: (result) => labels[result.index], cell: (result) => runCell(result.index, labels) },
      answerColumn(results),
      ...costColumns(results),
    ], results),
    remarks.length > 0 && facts(remarks.map((result) => [labels[result.index], result.reason])));
}

function comparePage() {
  const labels = shortLabels(report.summary.runs.map((run) => run.label));
  const items = report.items.filter((item) => item.runs?.length === labels.length);
  const byItem = items.map(resultsOf);
  const results = labels.map((_, run) => byItem.map((row) => row[run]));
  const cheapest = (item) => sorted(resultsOf(item).map(({ upper }) => costOrNull(upper)), (cost) => cost)[0];
  // The list comes first, as it gives the instances the links that the plots use.
  const list = instancesView((item) => contestCard(item, labels), [
    ...PLAIN_ORDERS, { title: "Length", value: cheapest, spell: (cost) => `best ${grouped(cost)}` }, ORDERS.at(-1),
  ]);
  const disagreements = report.items.filter((item) => item.status === "disagree").length;
  return [
    disagreements > 0 && notice("disagree", `Runs disagree on ${counted(disagreements, "instance")}, listed first below.`),
    meansCard(results),
    items.length > 0 && plotsCard(items, results, labels),
    items.length > 0 && labels.length > 1 && duelCard(items, results, labels),
    list,
  ];
}
