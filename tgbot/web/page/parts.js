// Draws the parts of a screen. It knows their kinds, and nothing of any game.

import { element } from "./dom.js";
import { figure } from "./figures.js";

const SVG = "http://www.w3.org/2000/svg";
const TAGS = { b: "strong", i: "em", s: "s", c: "code" };

const FEW = 8; // people, whose figures a phone has room to show large
const RULER_PIXELS = 100;

const components = new Map();
const ruler = element("canvas", "").getContext("2d");
ruler.font = `900 ${RULER_PIXELS}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** A component is `create(data)`, which gives a node, and may have `update(node, data)`, which changes it in place. */
export function register(kind, component) {
  components.set(kind, component);
}

/** Keeps each part's node by its id, so that nothing flickers or loses its focus. */
export function screen({ heading, paragraphs }, kind, withHeading = false, section = element("section", `screen ${kind}`)) {
  const before = section.parts ?? new Map();
  section.parts = new Map();
  const keep = (data) => {
    let id = data.id;
    while (section.parts.has(id)) id += "+";
    section.parts.set(id, redraw(before.get(id), data, components.get(data.kind) ?? { create: prompt }));
    return section.parts.get(id).node;
  };
  const lines = withHeading && heading.length ? [element("h2", "", ...heading.map(run))] : [];
  const boxes = [...section.querySelectorAll(":scope > .paragraph")];
  const filled = paragraphs.map((parts, place) => arrange(boxes[place] ?? element("div", "paragraph"), parts.map(keep)));
  return arrange(section, [...lines, ...filled]);
}

/** What a part was drawn as, brought up to date. */
export function redraw(known, data, component) {
  const json = JSON.stringify(data);
  if (known?.json === json) return known;
  if (!known || !component.update) return { json, node: component.create(data) };
  component.update(known.node, data);
  return { json, node: known.node };
}

/** Leaves a child that is in its place alone: moving it would restart its animation, and end a drag. */
export function arrange(parent, children) {
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
  });
  return parent;
}

register("tiles", { create: ({ caption, value, colour }) => focus(caption, tiles(value, colour)) });
register("headline", { create: ({ text }) => focus("", large(text.map(([words]) => words).join(""))) });
register("roster", { create: (data) => roster(data.roster) });
register("qrcode", { create: ({ qr }) => qrCode(qr) });
register("clock", {
  create({ clock: endsAt }) {
    const clock = element("div", "clock");
    clock.dataset.endsAt = endsAt;
    clock.setAttribute("role", "timer");
    return clock;
  },
});

function prompt({ text }) {
  if (text.length === 1 && /^https?:\/\/\S+$/.test(text[0][0])) return element("p", "address", text[0][0]);
  const isTitle = text.some(([, marks]) => marks) && text.every(([words, marks]) => marks === "b" || !/[\p{L}\d]/u.test(words));
  const [first = ""] = text[0] ?? [];
  if (first.startsWith("• ")) return element("p", "item", ...[[first.slice(2), ""], ...text.slice(1)].map(run));
  const line = element("p", first.startsWith("👉") ? "to-do" : isTitle ? "title" : "", ...text.map(run));
  const [symbol] = /^\p{Extended_Pictographic}\uFE0F?(?=\s)/u.exec(line.firstChild?.data ?? "") ?? [];
  if (symbol) line.firstChild.replaceWith(element("span", "symbol", symbol), line.firstChild.data.slice(symbol.length));
  return line;
}

export function run([text, marks]) {
  const legible = text
    .replace(/(\p{Extended_Pictographic}\uFE0F?) (?=\p{Lu})/gu, "$1\u00A0") // a symbol stays with the name after it
    .replace(/ (?=\p{Extended_Pictographic}\uFE0F?[.,!?]$)/gu, "\u00A0") // and is no line of its own
    .replace(/(\d) (?=s[. ])/g, "$1\u00A0")
    .replace(/ · /g, "\u00A0· ")
    .replace(/([✔✖])\uFE0F/g, "$1\uFE0E"); // as emoji they are dark grey, and vanish on a dark page
  return [...marks].reduce((inner, mark) => element(TAGS[mark], "", inner), legible);
}

function focus(caption, ...values) {
  return element("div", "focus", caption ? element("span", "lead", caption) : "", ...values);
}

/** It shrinks with its length, and a word that is still too wide shrinks on its own. */
export function large(text) {
  const value = element("strong", "value");
  const widths = text.match(/\s+|[^\s-]*-|[^\s-]+/g).map((word) => {
    const [node, ems] = [element("span", "", word), ruler.measureText(word).width / RULER_PIXELS];
    node.style.setProperty("--ems", ems);
    value.append(word.trim() ? node : word);
    return ems;
  });
  value.style.setProperty("--longest", Math.max(...widths));
  value.style.setProperty("--root", Math.sqrt(text.length));
  return value;
}

export function tiles(word, colour) {
  const letters = [...word].map((letter) => (/[\s␣]/.test(letter) ? element("span", "gap") : element("span", "tile", letter)));
  const laid = element("div", `tiles colour-${colour}`, ...letters);
  laid.style.setProperty("--count", letters.length);
  laid.setAttribute("role", "img");
  laid.setAttribute("aria-label", word);
  return laid;
}

function roster(entries) {
  const kind = entries.some(({ word }) => word) ? "words" : entries.some(({ colour }) => colour !== null) ? "scores" : "names";
  const items = entries.map(({ name, colour, score, detail, word, look }) =>
    element(
      "li",
      colour === null ? "" : `colour-${colour}`,
      look === null ? "" : figure(look),
      element("bdi", "name", name),
      score === null ? "" : element("span", "score", String(score)),
      detail ? element("span", "detail", detail) : "",
      word ? tiles(word, colour) : "",
    ),
  );
  return element("ul", `roster ${kind} ${entries.length <= FEW ? "few" : ""}`, ...items);
}

export function qrCode(rows) {
  const picture = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  path.setAttribute("d", squares.join(""));
  picture.setAttribute("viewBox", `0 0 ${rows.length} ${rows.length}`);
  picture.setAttribute("class", "qr");
  picture.setAttribute("aria-hidden", "true");
  picture.append(path);
  return picture;
}
