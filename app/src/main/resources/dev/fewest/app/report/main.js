// Puts the page together.

const { command, statuses, instances, interrupted } = report.summary;
const pages = {
  solve: solvePage, crosscheck: crosscheckPage, compare: comparePage, explore: explorePage, analyze: analyzePage,
};
const unlisted = instances - report.items.length;

if (instances > 1) {
  fill(document.querySelector("header"), {}, [
    html("p", { class: "row" }, counted(instances, "instance"),
      Object.entries(statuses).map(([status, count]) => badge(status, `${grouped(count)} ${status}`))),
  ]);
}

fill(document.querySelector("main"), {}, [
  interrupted && notice("limit", "The run was interrupted. This is what it knew by then."),
  unlisted > 0 && notice("limit", `To keep this report small, the list leaves out ${counted(unlisted, "instance")}.`),
  pages[command](),
]);
