// A rack of tiles, and the tableau on which a word is laid. A tile moves at once, and the server hears of it after.

import { byId, element } from "./dom.js";
import { draggable, isOver } from "./drag.js";
import { arrange, register } from "./parts.js";
import { button, seat } from "./seat.js";
import { say } from "./speech.js";

const SPACE = -1;
const NEAR_PIXELS = 24;

class Rack {
  #unanswered = 0;

  constructor(data) {
    const { labels } = seat;
    this.tableau = group("tableau", labels["your-word"]);
    this.tableau.dataset.empty = labels["your-word"];
    this.shelf = group("shelf", labels["your-tiles"]);
    const shuffle = () => seat.play(seat.buttons.find(({ label }) => label === "🔀").data);
    const tools = element(
      "div",
      "tools",
      button("", labels.shuffle, shuffle, "🔀"),
      button("space", "", () => this.#lay([...this.draft, SPACE]), labels.space),
      button("", labels.erase, () => this.#lay(this.draft.slice(0, -1)), "⌫"),
    );
    this.node = element("div", "rack", this.tableau, this.shelf, tools);
    this.node.rack = this;
    this.update(data);
  }

  update(data) {
    if (data.letters !== this.data?.letters || data.move !== this.data?.move) {
      [this.held, this.laid] = [false, true].map((isLaid) => [...data.letters].map((letter, index) => this.#tile(letter, index, isLaid)));
    }
    this.data = data;
    this.node.className = `rack colour-${data.colour}`;
    this.draw();
  }

  /** A word in the text box is laid out as it is typed. */
  draw() {
    const typed = byId("input").value.toUpperCase();
    if (typed.trim()) this.draft = this.#tilesFor(typed);
    else if (!this.#unanswered) this.draft = this.data.draft;
    arrange(this.tableau, this.draft.map((index) => this.laid[index] ?? element("span", "gap")));
    arrange(this.shelf, this.data.order.map((index) => this.held[index]));
    this.tableau.style.setProperty("--count", Math.max(6, this.draft.length));
    this.held.forEach((tile, index) => {
      tile.setAttribute("aria-pressed", this.draft.includes(index));
    });
  }

  #tilesFor(typed) {
    const draft = [];
    for (const letter of typed) {
      const index = [...this.data.letters].findIndex((held, place) => held === letter && !draft.includes(place));
      if (index >= 0 || letter === " ") draft.push(index);
    }
    return tidy(draft);
  }

  #tile(letter, index, isLaid) {
    const others = () => this.draft.filter((each) => each !== index);
    const tile = button("tile", "", () => this.#lay(this.draft.includes(index) ? others() : [...this.draft, index]), letter);
    if (isLaid) tile.tabIndex = -1; // its place on the rack does the same, and keeps the focus
    draggable(tile, {
      onMove: (point) => this.tableau.classList.toggle("target", isOver(this.tableau, point, NEAR_PIXELS)),
      onEnd: () => this.tableau.classList.remove("target"),
      onDrop: (point) => {
        const draft = others();
        const isBefore = (node) => node !== this.laid[index] && node.getBoundingClientRect().x + node.offsetWidth / 2 < point.x;
        if (isOver(this.tableau, point, NEAR_PIXELS)) draft.splice([...this.tableau.children].filter(isBefore).length, 0, index);
        this.#lay(draft);
      },
    });
    return tile;
  }

  async #lay(draft) {
    byId("input").value = "";
    this.draft = tidy(draft);
    this.#unanswered++;
    this.draw();
    say(this.draft.map((index) => this.data.letters[index] ?? " ").join(""));
    await seat.play(`${this.data.move}:${this.draft.map((index) => (index === SPACE ? "_" : index)).join("")}`, true);
    this.#unanswered--;
    this.draw();
  }
}

/** A space can only follow a tile. */
const tidy = (draft) => draft.filter((index, place) => index !== SPACE || (draft[place - 1] ?? SPACE) !== SPACE);

function group(className, label) {
  const node = element("div", className);
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", label);
  return node;
}

register("rack", { create: (data) => new Rack(data).node, update: (node, data) => node.rack.update(data) });
byId("input").addEventListener("input", () => document.querySelector(".rack")?.rack.draw());
