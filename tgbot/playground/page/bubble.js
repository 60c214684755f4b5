// One message. An edit changes it in place, so that the focus stays on the button under it.
import { element, resize, setText } from "./dom.js";
import { formatted } from "./format.js";
import { label, language } from "./labels.js";
import { timeOfDay } from "./time.js";

export function quotation(name, message) {
  return [element("b", {}, name), element("span", { dir: "auto" }, message.text || message.sticker || message.document?.name || label("picture"))];
}

function symbol(className, name, glyph) {
  return element("span", { className, role: "img", title: name, ariaLabel: name }, glyph);
}

function action(name, glyph, onclick) {
  return element("button", { className: "action", title: name, ariaLabel: name, tabIndex: -1, onclick }, glyph);
}

function attachment({ chat, id, document: { name, size } }) {
  const kilobytes = Math.ceil(size / 1024).toLocaleString(language, { style: "unit", unit: "kilobyte" });
  const link = { className: "document", href: `/document/${chat}/${id}`, download: name, tabIndex: -1 };
  return element("a", link, "📄 ", element("bdi", {}, name), element("small", {}, kilobytes));
}

export class Bubble {
  // `pane` names the people, finds other messages and carries out what is tapped.
  constructor(message, pane) {
    this.pane = pane;
    this.text = element("div", { className: "text", dir: "auto" });
    this.keyboard = element("div", { className: "keyboard" });
    this.edited = element("span", {}, label("edited"));
    const own = message.sender === pane.player.id;
    const body = element("div", { className: "bubble" }, ...this.heading(message, own), this.text, this.footer(message, own));
    this.node = element("article", { className: "message", tabIndex: -1 }, body, this.keyboard);
    this.node.classList.add(own ? "own" : message.sender ? "other" : "bot");
    this.node.dataset.id = message.id;
    this.update(message);
  }

  heading(message, own) {
    const parts = [];
    if (!own && this.pane.isGroup) parts.push(element("bdi", { className: "sender" }, this.pane.nameOf(message.sender)));
    const parent = this.pane.messages.get(message.reply_to);
    if (parent) parts.push(element("p", { className: "quote" }, ...quotation(this.pane.nameOf(parent.sender), parent)));
    if (message.photo) {
      const src = `/photo/${message.chat}/${message.id}`;
      const picture = element("img", { src, alt: label("picture"), ...message.photo });
      parts.push(element("a", { href: src, target: "_blank", tabIndex: -1 }, picture));
    }
    if (message.document) parts.push(attachment(message));
    if (message.sticker) parts.push(symbol("sticker", label("sticker"), message.sticker));
    return parts;
  }

  footer(message, own) {
    const { composer } = this.pane;
    const parts = [action(label("reply"), "↩\uFE0E", () => composer.replyTo(this.message))];
    if (own && !message.sticker && !message.document) parts.push(action(label("edit"), "✎", () => composer.edit(this.message)));
    if (!message.sender) parts.push(message.silent ? symbol("sound", label("silent"), "🔕") : symbol("sound", label("sounds"), "🔔"));
    return element("div", { className: "footer" }, ...parts, this.edited, timeOfDay(message.date));
  }

  update(message) {
    this.message = message;
    const content = JSON.stringify([message.text, message.entities]);
    if (content !== this.content) this.rewrite(message);
    this.content = content;
    this.edited.hidden = !(message.edited && message.sender);

    const rows = resize(this.keyboard, message.keyboard.length, () => element("div", { className: "row" }));
    message.keyboard.forEach((buttons, r) => {
      const nodes = resize(rows[r], buttons.length, () => element("button", { dir: "auto", tabIndex: -1 }));
      buttons.forEach((button, c) => {
        setText(nodes[c], button.text);
        nodes[c].className = `key ${button.style ?? ""} ${button.url ? "url" : ""}`;
        nodes[c].classList.toggle("sign", /^[➖➕✖]/u.test(button.text));
        nodes[c].onclick = () => this.pane.tap(message, button, nodes[c]);
      });
    });
    this.node.classList.toggle("wide", Boolean(message.keyboard.length || message.photo));
  }

  rewrite(message) {
    const controls = () => [...this.text.querySelectorAll("[role=button]")];
    const before = controls().map((node) => ({ open: node.ariaExpanded === "true", focused: node === document.activeElement }));
    this.text.replaceChildren(...formatted(message.text, message.entities, this.pane));
    controls().forEach((node, index) => {
      const { open, focused } = before[index] ?? {};
      if (open && node.ariaExpanded) node.ariaExpanded = "true";
      if (focused) node.focus({ preventScroll: true });
    });
  }
}
