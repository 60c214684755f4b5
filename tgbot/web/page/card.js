// The card or the task in hand. Where buttons say so, swiping it taps them.

import { element } from "./dom.js";
import { draggable } from "./drag.js";
import { large, register } from "./parts.js";
import { seat } from "./seat.js";

const SWIPE_PIXELS = 70;
const DEEPEST_PILE = 3;

const buttonFor = (way) => seat.buttons.find(({ swipe }) => swipe === way);
const symbolOf = (button) => button?.label.split(" ")[0] ?? "";

function create({ caption, value, picture, pile }) {
  const drawing = picture ? element("span", "picture", picture) : "";
  if (picture) drawing.setAttribute("aria-hidden", "true");
  const slip = element("div", "slip", caption ? element("span", "lead", caption) : "", drawing, large(value));
  if (!pile) return element("div", "hand task", slip);
  const under = Array.from({ length: Math.min(DEEPEST_PILE, pile.left - 1) }, () => element("div", "under"));
  const hint = [buttonFor("left") && `‹ ${symbolOf(buttonFor("left"))}`, seat.labels.swipe, `${symbolOf(buttonFor("right"))} ›`];
  const ways = element("span", "swipes", ...hint.map((each) => element("span", "", each ?? "")));
  ways.setAttribute("aria-hidden", "true");
  slip.append(element("span", "left", pile.words), ways);
  swipeable(slip);
  return element("div", "hand drawn", ...under, slip);
}

function swipeable(slip) {
  const chosen = ({ dx, dy }) =>
    Math.abs(dx) > Math.max(SWIPE_PIXELS, Math.abs(dy)) ? buttonFor(dx > 0 ? "right" : "left") : undefined;
  draggable(slip, {
    tilt: 0.05,
    onMove: (point) => slip.setAttribute("data-stamp", symbolOf(chosen(point))),
    onEnd: () => slip.removeAttribute("data-stamp"),
    async onDrop(point) {
      const button = chosen(point);
      if (!button) return;
      slip.classList.add(`gone-${button.swipe}`);
      await seat.play(button.data);
      slip.className = "slip"; // it is still here only if the swipe was refused
    },
  });
}

register("card", { create });
