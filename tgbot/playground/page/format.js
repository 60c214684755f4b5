// Text and entities to DOM nodes. Offsets count UTF-16 units, as JavaScript's strings do.
import { element } from "./dom.js";
import { relativeTime } from "./time.js";

const TAGS = { bold: "b", italic: "i", strikethrough: "s", code: "code", blockquote: "blockquote" };
const BLOCKS = ["blockquote", "expandable_blockquote"];

export function formatted(text, entities, actions) {
  const waiting = entities.toSorted((a, b) => a.offset - b.offset || b.length - a.length);

  function nodesBetween(start, end) {
    const nodes = [];
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(entity.offset, position);
      const to = Math.max(from, Math.min(entity.offset + entity.length, end));
      nodes.push(text.slice(position, from), wrap(entity, nodesBetween(from, to), text.slice(from, to), actions));
      // A block ends its line by itself.
      position = BLOCKS.includes(entity.type) && to < end && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(position, end)];
  }

  return nodesBetween(0, text.length);
}

function wrap(entity, children, text, actions) {
  switch (entity.type) {
    case "url":
      return pressable(element("span", { className: "link" }, ...children), () => actions.follow(text));
    case "bot_command":
      return pressable(element("span", { className: "link" }, ...children), () => actions.say(text));
    case "text_mention":
      return element("span", { className: "mention" }, ...children);
    case "expandable_blockquote":
      return unfolding(element("blockquote", { className: "expandable" }, ...children));
    case "date_time":
      return countdown(entity.unix_time);
    default:
      return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

function countdown(unix) {
  const node = element("time", { role: "timer" }, relativeTime(unix));
  node.dataset.unix = unix;
  return node;
}

function unfolding(node) {
  node.ariaExpanded = "false";
  return pressable(node, () => {
    node.ariaExpanded = String(node.ariaExpanded === "false");
  });
}

// A real button would not wrap with the text around it.
function pressable(node, act) {
  return Object.assign(node, {
    role: "button",
    tabIndex: -1,
    onclick(event) {
      event.stopPropagation();
      act();
    },
    onkeydown(event) {
      if (event.target !== node || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      act();
    },
  });
}
