// One chat as one player sees it.
import { Bubble } from "./bubble.js";
import { Composer } from "./composer.js";
import { byId } from "./dom.js";
import { placeTabStops, wireFocus } from "./focus.js";
import { label, language, setup } from "./labels.js";
import { send, tap } from "./live.js";
import { toast } from "./notices.js";
import { markRead, menuOf, messagesOf, nameOf, state, unread } from "./state.js";

const WEB_TABLE = "http://127.0.0.1:"; // on a port of its own
const NEAR_THE_END = 40;

export class Pane {
  constructor(node, onRead) {
    node.append(byId("pane").content.cloneNode(true));
    const part = (selector) => node.querySelector(selector);
    Object.assign(this, { node, part, onRead, nameOf });
    this.isGroup = node.id === "group";
    this.log = part(".log");
    this.list = part(".messages");
    this.latest = part(".latest");
    this.composer = new Composer(this);
    this.bubbles = new Map();
    this.following = true;
    this.scrolledTo = 0;

    wireFocus(this.log);
    this.log.onscroll = () => this.noteScroll();
    const observer = new ResizeObserver(() => this.settle());
    observer.observe(this.list);
    observer.observe(this.log);
    this.latest.onclick = () => {
      this.toLatest();
      this.log.focus();
    };
    part(".start").onclick = () => this.say("/start");
  }

  get messages() {
    return messagesOf(this.chat);
  }

  open(chat, player) {
    const view = `${chat} ${player.id} ${language}`;
    const moved = chat !== this.chat || player.id !== this.player?.id;
    Object.assign(this, { chat, player });
    this.part(".title").textContent = this.isGroup ? state.group.title : state.bot;
    this.part(".subtitle").textContent = this.isGroup
      ? label("members", { count: state.seats.length + 1 })
      : label("private-with", { name: player.name });
    this.composer.offer(menuOf(this.isGroup, player));
    if (moved) {
      this.composer.turnTo(chat, player.id);
      this.following = true;
    }
    const outdated = [...this.bubbles.keys()].filter((id) => view !== this.view || !this.messages.has(id));
    this.view = view;
    this.show(...outdated.map((id) => ({ id, deleted: true })), ...this.messages.values());
  }

  show(...messages) {
    const focused = this.node.contains(document.activeElement) ? document.activeElement : null;
    this.noteScroll(); // a text box that has just shrunk moves the log, which is not the reader scrolling up
    for (const message of messages) this.draw(message);
    const unstarted = !this.isGroup && !this.messages.size;
    this.part(".start").hidden = !unstarted;
    this.composer.form.hidden = unstarted;
    this.composer.drawTarget();
    // Not to another button, which the next Enter would press unseen. From the log, Tab finds the newest ones.
    if (focused && !focused.checkVisibility()) this.log.focus({ preventScroll: true });
    placeTabStops(this.log);
    this.scrolledTo = this.log.scrollTop; // nor is a message that has shrunk
    this.settle();
  }

  draw(message) {
    const bubble = this.bubbles.get(message.id);
    if (message.deleted) {
      bubble?.node.remove();
      this.bubbles.delete(message.id);
    } else if (bubble) {
      bubble.update(message);
    } else {
      this.bubbles.set(message.id, new Bubble(message, this));
      this.list.append(this.bubbles.get(message.id).node);
    }
  }

  // Only scrolling up stops the chat from following: a message that grows must not.
  noteScroll() {
    const { scrollTop, scrollHeight, clientHeight } = this.log;
    if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.following = true;
    else if (scrollTop < this.scrolledTo) this.following = false;
    this.scrolledTo = scrollTop;
    this.countUnread();
  }

  settle() {
    this.noteScroll();
    if (this.following) this.log.scrollTop = this.log.scrollHeight;
    this.scrolledTo = this.log.scrollTop;
  }

  toLatest() {
    this.log.scrollTop = this.log.scrollHeight;
    this.settle();
  }

  countUnread() {
    if (!this.player) return;
    if (this.following && this.node.checkVisibility({ visibilityProperty: true })) markRead(this.player.id, this.chat);
    this.latest.hidden = this.following;
    this.latest.lastElementChild.textContent = unread(this.player.id, this.chat) || "";
    this.onRead();
  }

  say(text, replyTo = null) {
    this.toLatest();
    return send({ do: "say", player: this.player.id, chat: this.chat, text, reply_to: replyTo });
  }

  sendSticker() {
    this.toLatest();
    send({ do: "sticker", player: this.player.id, chat: this.chat });
  }

  async sendFile(file, caption) {
    if (!file.size || file.size > setup.max_file) {
      toast(label("error-file"));
      return false;
    }
    const request = { do: "file", player: this.player.id, chat: this.chat, name: file.name, caption };
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.toLatest();
    return send({ ...request, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
  }

  edit(message, text) {
    return send({ do: "edit", player: this.player.id, chat: this.chat, message, text });
  }

  follow(url) {
    if (url.startsWith(WEB_TABLE)) open(url, "_blank", "noreferrer,popup,width=800,height=720");
    else send({ do: "follow", player: this.player.id, url });
  }

  tap(message, button, node) {
    if (button.url) this.follow(button.url);
    else tap({ player: this.player.id, chat: this.chat, message: message.id, data: button.data }, node);
  }
}
