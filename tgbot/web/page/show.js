// The show: the one entry point that draws a big screen, and a reveal or a podium on a phone.
// It chooses which of the server's moments is on, and keeps that in view.

import { move, unfold } from "./beats.js";
import { isSilent } from "./device.js";
import { element, remembered } from "./dom.js";
import { arrange, redraw } from "./parts.js";
import { phone } from "./pictures.js";
import { COMPONENTS, puppet, words } from "./show-parts.js";
import { play } from "./sound.js";

const HURRY_SECONDS = 10;
const UNITS = { wide: [60, 33.75], narrow: [20, 30] }; // across and down. No text is under 0.95 of one
const FITS = [1.5, 1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4];

const stages = new WeakMap();

/** Fills `container`, whose size is the caller's business, and hides it while there is nothing to show. */
export function present(container, page, now) {
  if (!stages.has(container)) stages.set(container, new Stage(container));
  stages.get(container).update(page, now);
}

/** For a page that has lost its connection: when it is back, it replays nothing. */
export function interrupt(container) {
  if (stages.has(container)) stages.get(container).isBehind = true;
}

class Stage {
  constructor(container) {
    Object.assign(this, { container, isBehind: true, current: null, timers: [] });
    [this.heading, this.call, this.corner] = ["marquee", "call", "corner"].map((name) => element("div", name));
    this.body = element("div", "boards");
    this.node = element("div", "show", element("div", "valance", this.heading), this.body, element("div", "floor", this.call, this.corner));
    this.node.setAttribute("aria-live", "polite");
    this.notice = this.node.firstChild.appendChild(element("p", "sound-notice"));
    this.skip = this.node.appendChild(element("button", "skip", "⏩"));
    this.skip.addEventListener("click", () => this.catchUp());
    // A shadow root keeps the show's styles and the phone's apart.
    const sheets = ["theme.css", "show.css"].map((href) => Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    container.attachShadow({ mode: "open" }).append(...sheets, this.node);
    this.node.hidden = true;
    Promise.all(sheets.map((sheet) => new Promise((onload) => Object.assign(sheet, { onload, onerror: onload })))).then(() => {
      this.node.hidden = false;
      this.fit();
    });
    new ResizeObserver(() => this.fit()).observe(container);
    setInterval(() => this.tick(), 100);
    document.addEventListener("visibilitychange", () => {
      if (this.show && !document.hidden) this.catchUp();
    });
  }

  update(page, now) {
    const show = page.show ?? { standing: [], interludes: [] };
    Object.assign(this, { page, show, offset: now - performance.now() / 1000 });
    const all = [...show.interludes, ...show.standing];
    const hasClock = show.standing.some(({ rows }) => rows.flat().some(({ kind }) => kind === "clock"));
    if (this.isBehind) return this.catchUp();
    if (hasClock) for (const { id } of show.interludes) this.seen.add(id);
    // A moment that the server has dropped is new again if it returns, as after ↩️.
    this.seen = new Set(all.map(({ id }) => id).filter((id) => this.seen.has(id)));
    const same = (hasClock ? show.standing : all).find(({ id }) => id === this.current?.id);
    const known = this.known;
    this.known = new Set(all.map(({ id }) => id));
    const asked = show.standing.includes(same) && all.find(({ id }) => !known.has(id));
    if (asked) return this.open(asked, true);
    if (!same) return this.advance();
    this.draw(same, true);
    if (this.isResting && (show.standing.length > 1 || !show.standing.includes(same))) this.advance();
  }

  catchUp() {
    this.isBehind = false;
    this.known = new Set([...this.show.interludes, ...this.show.standing].map(({ id }) => id));
    this.seen = new Set(this.known);
    this.open(this.show.standing[0], false);
  }

  advance() {
    const { interludes, standing } = this.show;
    const after = standing[(standing.findIndex(({ id }) => id === this.current?.id) + 1) % standing.length];
    const next = interludes.find(({ id }) => !this.seen.has(id)) ?? after;
    if (next && next.id === this.current?.id) this.isResting = true;
    else this.open(next, next && !this.seen.has(next.id));
  }

  open(moment, isLive) {
    for (const timer of this.timers) clearTimeout(timer);
    Object.assign(this, { current: moment, timers: [], parts: new Map(), isResting: false });
    this.container.hidden = !moment;
    this.container.classList.remove("suspense");
    if (!moment) return;
    this.seen.add(moment.id);
    this.moment = element("div", `moment ${isLive ? "live" : ""}`);
    this.body.replaceChildren(this.moment);
    this.draw(moment, false);
    const { seconds, timers } = isLive ? unfold(this.moment) : { seconds: 0, timers: [] };
    this.timers = [...timers, setTimeout(() => this.advance(), (seconds + moment.seconds) * 1000)];
    if (!isLive) return;
    play(moment.cue);
    // Until a pause has had its answer, nothing else may give that away or ask for a tap.
    this.container.classList.toggle("suspense", this.moment.querySelector(".pause") !== null);
    this.timers.push(setTimeout(() => this.container.classList.remove("suspense"), seconds * 1000));
  }

  draw(moment, isUpdate) {
    const before = this.parts;
    this.parts = new Map();
    const keep = (data) => {
      let id = data.kind;
      while (this.parts.has(id)) id += "+";
      const component = COMPONENTS[data.kind] ?? { create: ({ text }) => words("prompt", text ?? []) };
      this.parts.set(id, redraw(before.get(id), data, component));
      if (isUpdate && this.parts.get(id) !== before.get(id)) play(component.cue);
      return this.parts.get(id).node;
    };
    // A row is known by its first part, so that a row which comes above it leaves its beats alone.
    const rows = moment.rows.map((parts) => parts.map(keep));
    const boxes = rows.map((nodes) => arrange(nodes.find((node) => node.parentNode)?.parentNode ?? element("div", "stage-row"), nodes));
    arrange(this.moment, boxes);
    this.node.dataset.moment = moment.id;
    this.skip.hidden = !moment.may_skip;
    this.skip.setAttribute("aria-label", this.page.labels.skip);
    this.heading.replaceChildren(moment.heading.length ? words("", moment.heading) : "");
    this.drawCall(moment.call);
    const { invitation } = this.show;
    this.ticket = invitation && redraw(this.ticket, { ...invitation, address: "" }, COMPONENTS.qrcode);
    arrange(this.corner, invitation ? [this.ticket.node] : []);
    this.tick();
    this.fit();
  }

  drawCall(call) {
    if (JSON.stringify(call) === this.called) return;
    this.called = JSON.stringify(call);
    this.call.replaceChildren(...(call ? [...call.people.map(puppet), element("div", "handset", phone()), words("", call.text)] : []));
    move(this.call, { transform: ["translateY(150%)", "none"] }, 300);
  }

  /** The largest size at which all is in view. Text stops shrinking early, and at the last a crowd loses its names. */
  fit() {
    const { container, node, body, moment } = this;
    if (!this.current || node.hidden || !container.clientWidth) return;
    const shape = container.clientWidth < container.clientHeight || container.clientWidth < 600 ? "narrow" : "wide";
    const [across, down] = UNITS[shape];
    node.style.setProperty("--u", `${Math.min(container.clientWidth / across, container.clientHeight / down)}px`);
    // Offsets take no notice of what is being animated.
    const fits = () => moment.offsetHeight <= body.clientHeight && [...moment.children].every((row) => row.offsetWidth <= body.clientWidth);
    for (const crowding of ["", "tight"]) {
      node.className = `show ${shape} ${crowding}`;
      // Each try is a whole layout, so it bisects.
      let [low, high] = [0, FITS.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        node.style.setProperty("--fit", FITS[middle]);
        if (fits()) high = middle;
        else low = middle + 1;
      }
      node.style.setProperty("--fit", FITS[Math.min(low, FITS.length - 1)]);
      if (low < FITS.length) return;
    }
  }

  tick() {
    const needsClick = this.page?.kind === "big_screen" && isSilent() && remembered("muted") !== "yes";
    const notice = needsClick ? this.page.labels["click-for-sound"] : "";
    if (this.notice.textContent !== notice) this.notice.textContent = notice;
    const dial = this.parts?.get("clock")?.node;
    if (!dial) return;
    const left = Math.max(0, Math.ceil(dial.endsAt - this.offset - performance.now() / 1000 - 0.001));
    if (left === dial.left) return;
    const isUrgent = left <= HURRY_SECONDS;
    if (isUrgent && left && dial.left !== undefined) play("tick");
    dial.left = left;
    dial.seconds = Math.max(dial.seconds, left, 1);
    dial.lastChild.textContent = left;
    dial.style.setProperty("--spent", 1 - left / dial.seconds);
    this.moment.classList.toggle("urgent", isUrgent);
    if (isUrgent) move(dial, { transform: [`scale(1.12) rotate(${left % 2 ? 5 : -5}deg)`, "none"] }, 500);
  }
}
