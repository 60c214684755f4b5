// The bottom of a chat: the text box, the message being replied to and the bot's command menu.
import { quotation } from "./bubble.js";
import { element } from "./dom.js";

export class Composer {
  constructor(pane) {
    const part = (selector) => pane.node.querySelector(selector);
    this.pane = pane;
    this.form = part(".composer");
    this.box = part("textarea");
    this.replying = part(".replying");
    this.menu = part(".menu");
    this.menuButton = part(".commands");
    this.drafts = new Map();

    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.submit();
    };
    this.box.oninput = () => this.fit();
    this.menuButton.onclick = () => this.showMenu(this.menu.hidden);
    part(".replying button").onclick = () => this.dismiss();
    pane.node.addEventListener("keydown", (event) => event.key === "Escape" && this.dismiss());
  }

  // Each player keeps what they had typed.
  turnTo(player) {
    this.drafts.set(this.player, this.box.value);
    this.player = player;
    this.box.value = this.drafts.get(player) ?? "";
    this.fit();
    this.replyTo(null);
    this.showMenu(false);
  }

  submit() {
    const text = this.box.value.trim();
    if (!text || !this.pane.say(text, this.parent?.id)) return;
    this.box.value = "";
    this.fit();
    this.dismiss();
  }

  replyTo(message) {
    this.parent = message;
    this.replying.hidden = !message;
    if (!message) return;
    this.replying.firstElementChild.replaceChildren(...quotation(this.pane.nameOf(message.sender), message));
    this.box.focus();
  }

  offer(commands) {
    this.commands = commands;
    this.menuButton.hidden = !commands.length;
  }

  showMenu(open) {
    this.menu.hidden = !open;
    this.menuButton.ariaExpanded = String(open);
    if (!open) return;
    this.menu.replaceChildren(
      ...this.commands.map(({ command, description }) => {
        const onclick = () => this.pane.say(`/${command}`) && this.dismiss();
        return element("button", { onclick }, element("b", {}, `/${command}`), " ", description);
      }),
    );
    this.menu.firstElementChild.focus();
  }

  dismiss() {
    this.replyTo(null);
    this.showMenu(false);
    this.box.focus();
  }

  fit() {
    this.box.style.height = "";
    if (this.box.value) this.box.style.height = `${this.box.scrollHeight}px`;
  }
}
