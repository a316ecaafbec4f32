// Reads the results, which the page holds as one JSON line each. Values that recur are stored once and named by number.

const report = { shared: [], items: [], summary: {} };

for (const line of document.getElementById("data").textContent.split("\n")) {
  if (!line) continue;
  const [kind, value] = JSON.parse(line);
  if (kind === "shared") report.shared.push(value);
  else if (kind === "item") report.items.push(value);
  else report.summary = value;
}

/** Opens a value that is stored as gzipped JSON in Base64. */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Rebuilds a series of arrays from edits: keep so much of the last one's head and tail, and put this between. */
function unfold(edits) {
  let last = [];
  return edits.map(([head, tail, middle]) => (last = last.slice(0, head).concat(middle, last.slice(last.length - tail))));
}

/** A series of states, each as {text, picture}; the picture is null where the puzzle draws none. */
function framesOf(series) {
  const pictures = unfold(series.pictures ?? []);
  return unfold(series.texts).map((letters, step) => ({
    text: String.fromCodePoint(...letters),
    // A playable level has tens of thousands of states, of which few are ever seen.
    get picture() {
      return pictures[step]?.length ? pictureOf(pictures[step]) : null;
    },
  }));
}

function figureOf(part) {
  const [id, form, x, y, width, height, colour, label] = report.shared[part];
  return { id, form, label, box: [x, y, width, height], colour: [colour >> 16, (colour >> 8) & 255, colour & 255] };
}

function pictureOf([canvas, ...parts]) {
  const [isNetwork, width, height, key, links] = report.shared[canvas];
  const picture = {
    width,
    height,
    key: key.map(figureOf),
    figures: parts.map(figureOf),
    links: links.map(([from, to, label, oneWay, moves]) => ({ from, to, label, oneWay, moves })),
  };
  return isNetwork ? arranged(picture) : picture;
}
