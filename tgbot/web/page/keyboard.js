// A screen's buttons. Each stays the same node while it does the same, so the focus never passes to another action.

import { element } from "./dom.js";
import { arrange } from "./parts.js";

const DOUBLE_TAP_MS = 700;

const actionOf = ({ data }) => data.split(":")[1];

const isAside = (button) => ["OpenPanel", "ClosePanel", "Cover"].includes(actionOf(button)) && !button.role;
const isMenu = ({ data }) => data.includes(":OpenPanel:menu:");

/** Without the buttons that a piece stands in for. In play, the ways out share a row, and the moves come last. */
export function underTheThumb({ buttons, gist }) {
  const rows = (isWanted) => buttons.map((row) => row.filter((each) => !each.ofPart && isWanted(each))).filter((row) => row.length);
  const [asides, moves] = [rows(isAside).flat(), rows((each) => !isAside(each))];
  asides.sort((a, b) => isMenu(b) - isMenu(a)); // ⚙️ has one place, in the lobby and in play
  if (gist.startsWith("panel") || !asides.length || asides.length > 3) return rows(() => true);
  // A piece needs the height, and only its own button stands out.
  if (buttons.flat().some(({ ofPart }) => ofPart) && asides.length === 1 && moves.length === 2 && moves.flat().length === 2) {
    return [[...asides, { ...moves[1][0], role: null }, moves[0][0]]];
  }
  const isOneRow = asides.length === 1 && moves[moves.length - 1]?.length === 1;
  return isOneRow ? [...moves.slice(0, -1), [...asides, ...moves[moves.length - 1]]] : [asides, ...moves];
}

export class Keyboard {
  #layout = [];
  #nodes = [];
  #last = { at: Number.NEGATIVE_INFINITY, data: "", layout: [] };

  constructor(container, onTap) {
    Object.assign(this, { container, onTap });
  }

  show(rows) {
    const spare = this.#nodes;
    const take = (isSame) => {
      const place = spare.findIndex(({ button }) => isSame(button));
      return place < 0 ? null : spare.splice(place, 1)[0];
    };
    this.#layout = rows;
    this.#nodes = [];
    const lines = rows.map((row, y) => {
      const nodes = row.map((button, x) => {
        const node =
          take(({ data }) => data === button.data) ??
          take((old) => old.label === button.label && actionOf(old) === actionOf(button)) ??
          this.#create();
        Object.assign(node, { button, place: [y, x], className: button.role ?? "" });
        node.classList.toggle("aside", isAside(button));
        const label = button.label.replace("✖\uFE0F", "✖\uFE0E"); // as an emoji it vanishes on a dark button
        if (node.textContent !== label) node.textContent = label;
        this.#nodes.push(node);
        return node;
      });
      return arrange(this.container.children[y] ?? element("div", "row"), nodes);
    });
    arrange(this.container, lines);
  }

  #create() {
    const node = Object.assign(element("button", ""), { type: "button" });
    node.addEventListener("click", () => {
      if (node.button.quick || !this.#isSlip(node.button.data, ...node.place)) this.onTap(node.button);
    });
    return node;
  }

  /** As in a chat, a tap right after another counts only if it is on another button that was there before. */
  #isSlip(data, y, x) {
    const { at, data: before, layout } = this.#last;
    const slip = performance.now() - at < DOUBLE_TAP_MS && (data === before || layout[y]?.[x]?.data !== data);
    if (!slip) this.#last = { at: performance.now(), data, layout: this.#layout };
    return slip;
  }
}
