// One page for the big screen, the invitation and a seat. The server says which it is, and what it shows.

import "./card.js";
import "./keepsake.js";
import "./matching.js";
import "./rack.js";
import { Clock } from "./clock.js";
import { Connection, currentLink, post } from "./connection.js";
import { allowSound, buzz, chime, fillTelegram, followViewport, isSilent, nudge, stayAwake, toggleMute } from "./device.js";
import { byId, element, nonce, remembered } from "./dom.js";
import { figure } from "./figures.js";
import { fit } from "./fit.js";
import { Keyboard, underTheThumb } from "./keyboard.js";
import { News } from "./news.js";
import { Outbox } from "./outbox.js";
import { arrange, screen } from "./parts.js";
import { seat } from "./seat.js";
import { partsOf, say, whatIsNew, wordsOf } from "./speech.js";
import { breakOff, stage } from "./theatre.js";
import { handIn, turnTo, typedText } from "./textbox.js";

const NOTICE_MS = { stays: 6000, passes: 2500 };
const WELCOMERS = [1, 3, 4]; // figures, for someone who has none yet
const ALARM_MS = 1200;

let page = null;
let labels = JSON.parse(remembered("labels") ?? "{}");
let invitation = null; // that led to a remembered seat, to go back to if that seat is gone
let liveNode;
let lastCue;
let noticeTimer;
let streamed = 0; // how many pages the stream has brought

const liveOf = (shown) => shown?.screens[shown.screens.length - 1];
const news = new News(tap);
const clock = new Clock(byId("text"), soundAlarm);
const keyboard = new Keyboard(byId("buttons"), tap);
const outbox = new Outbox({ onAnswer: showAnswer, onOffline: showOffline });
const connection = new Connection({
  onEvent(event) {
    setStatus("");
    if (outbox.isBehind(event.page)) return;
    streamed++;
    show(event);
  },
  onOnline: () => outbox.sendAgain(),
  onOffline: showOffline,
  onRefused(status, words) {
    labels = { ...words, ...(page && labels) };
    if (status === 404 && invitation) {
      remembered("seat", "");
      connection.moveTo(currentLink().game, invitation);
      invitation = null;
    } else if (status === 404) showUnknown();
    else setStatus(status === 429 ? labels.busy : labels.offline);
  },
});

function show({ now, page: next }) {
  if (next.moved) {
    connection.moveTo(next.moved, next.secret ?? currentLink().secret);
    if (next.meanwhile?.page) show(next.meanwhile);
    return;
  }
  const { game, secret } = currentLink();
  if (next.kind === "invitation" && remembered("invitation") === secret && remembered("seat")) {
    invitation = secret;
    connection.moveTo(game, remembered("seat"));
    return;
  }
  if (next.kind === "seat") remembered("link", `${game}.${secret}`); // the start page leads back to it
  const [before, focused] = [page, document.activeElement];
  page = next;
  labels = page.labels;
  remembered("labels", JSON.stringify(labels));
  Object.assign(seat, { labels, buttons: liveOf(page).buttons.flat() });
  showFrame(before);
  stage(page, before, now);
  if (page.kind === "big_screen") return;
  try {
    showScreens(before);
  } catch (error) {
    showPlainly();
    throw error;
  }
  clock.set(now);
  refit();
  keepFocus(focused);
  signal(before);
  byId("text").querySelector(".arrived")?.scrollIntoView();
}

function showFrame(before) {
  const { gist } = liveOf(page);
  document.documentElement.lang = labels.language;
  document.title = page.title;
  const isPanel = gist.startsWith("panel");
  const isMove = page.move && !(isPanel && page.stage === "lobby");
  document.body.className = `${page.kind} ${page.stage} ${isMove ? "move" : ""} ${isPanel ? "panel" : ""}`;
  byId("title").textContent = isMove ? labels["your-move"] : page.title;
  byId("who").textContent = page.name ?? page.room;
  byId("full-screen").hidden = page.kind !== "big_screen" || !document.fullscreenEnabled;
  byId("full-screen").setAttribute("aria-label", labels["full-screen"]);
  // A giver's card must stay in view.
  byId("rules").hidden = page.kind !== "seat" || page.stage === "over" || seat.buttons.some(({ swipe }) => swipe === "right");
  byId("rules").setAttribute("aria-label", labels["how-to-play"]);
  byId("skip").textContent = labels.skip;
  if (page.look !== before?.look) byId("figure").replaceChildren(page.look === undefined ? "" : figure(page.look));
  const [prompt, input] = [page.joins ? labels.name : labels["type-here"], byId("input")];
  const asksAlike = (shown) => shown?.stage === "lobby" && !liveOf(shown).gist.startsWith("panel");
  // A card that is half typed when the game starts is still wanted.
  turnTo(asksAlike(page) ? page.kind : gist, asksAlike(before) && page.stage === "playing" && page.types);
  byId("form").hidden = !(page.joins || page.types);
  Object.assign(input, { placeholder: prompt, maxLength: page.joins ? 32 : 2000 });
  input.setAttribute("aria-label", prompt);
  // Under a rack, the box takes an invented word, and the rack's own button hands it in.
  const invents = seat.buttons.some(({ submits }) => submits);
  input.spellcheck = !invents;
  input.setAttribute("autocorrect", invents ? "off" : "on");
  Object.assign(byId("submit"), { textContent: page.joins ? labels.join : labels.send, hidden: invents });
  if (page.joins && !before?.joins) input.value ||= remembered("name") ?? "";
  byId("hint").textContent = page.joins ? labels["no-records"] : "";
  const ways = Object.entries(page.ways ?? {});
  // The big screen opens beside a seat's page, on which a host still answers knocks.
  const link = (href) => ({ href, target: page.kind === "seat" && href.startsWith("#") ? "_blank" : "" });
  byId("ways").replaceChildren(...ways.map(([label, href]) => Object.assign(element("a", "", label), link(href))));
  showMute();
}

/** On a shared phone, a secret screen's buttons start with whose it is. */
const holder = () => /^\.\d+/.exec(seat.buttons.find(({ data }) => data.startsWith("."))?.data ?? "")?.[0] ?? "";

function showScreens(before) {
  const [live, text] = [liveOf(page), byId("text")];
  const isFresh = live.gist !== liveOf(before)?.gist;
  const { scrollTop } = text;
  keyboard.show(underTheThumb(live));
  liveNode = screen(live, "live", holder() !== "", isFresh ? undefined : liveNode);
  const kinds = new Set(partsOf(live).map(({ kind }) => `with-${kind}`));
  liveNode.dataset.gist = live.gist;
  liveNode.className = ["screen live", ...kinds, partsOf(live).length < 3 ? "brief" : ""].join(" ");
  live.paragraphs.forEach((parts, place) => {
    liveNode.querySelectorAll(".paragraph")[place].dataset.kinds = parts.map(({ kind }) => kind).join(" ");
  });
  arrange(text, [liveNode, ...news.draw(page.screens.slice(0, -1), page.stage === "over", before?.stage === "over")]);
  pointToReveal();
  text.scrollTop = isFresh ? 0 : scrollTop;
  foldPodium();
}

/** A slow game's reveal lies under the rack, out of sight. Its first line leads there. */
function pointToReveal() {
  if (!liveNode.matches(".with-rack") || !byId("text").querySelector("main > .news .tiles")) return;
  const button = element("button", "to-news", `${liveNode.nextSibling.firstChild.firstChild.textContent} ↓`);
  button.addEventListener("click", () => liveNode.nextSibling.scrollIntoView());
  liveNode.prepend(button);
}

/** What someone unfolds under a result takes the podium's room. */
function foldPodium() {
  byId("show").classList.toggle("folded", byId("text").querySelector("details[open]") !== null);
}

/** After an error in drawing, the words and the buttons of a chat still let them play. */
function showPlainly() {
  liveNode = undefined;
  byId("text").replaceChildren(...partsOf(liveOf(page)).map((part) => element("p", "", wordsOf(part))));
  keyboard.show(liveOf(page).buttons);
}

/** When a control goes, its focus goes to the text, where a late Enter does nothing. */
function keepFocus(focused) {
  if (focused === document.body || focused === document.activeElement) return;
  (focused.isConnected && focused.offsetParent ? focused : byId("text")).focus({ preventScroll: true });
}

function signal(before) {
  const { cue } = liveOf(page);
  const isCalled = before?.kind === "seat" && page.move && !before.move;
  if (isCalled) nudge();
  if (isCalled || (before && cue && cue !== lastCue)) chime();
  lastCue = cue ?? lastCue;
  const words = whatIsNew(liveOf(before), liveOf(page));
  if (before && (isCalled || words)) say(`${isCalled ? labels["your-move"] : ""} ${words}`);
}

/** A phone may be on silent, so it also shows that time is up. */
function soundAlarm() {
  if (page?.kind !== "seat") return;
  buzz();
  byId("alarm").textContent = labels["time-is-up"];
  say(labels["time-is-up"]);
  setTimeout(() => byId("alarm").replaceChildren(), ALARM_MS);
}

function refit() {
  if (!page || page.kind === "big_screen") return;
  const text = byId("text");
  text.querySelector(".company")?.remove();
  fit(text);
  // A player's own figure keeps them company where there is room, and no piece to play with or news to read.
  if (!liveNode || liveNode.nextSibling || liveNode.querySelector(".hand, .matching, .names")) return;
  if (!page.move && liveNode.querySelector(".tiles")) return; // above another's word, it would pass for its inventor
  const company = element("div", "company", ...(page.look === undefined ? WELCOMERS : [page.look]).map(figure));
  for (const each of company.children) each.style.animationDelay = `${-performance.now()}ms`; // it sways on
  liveNode.prepend(company);
  if (liveNode.offsetHeight > text.clientHeight) company.remove();
}

function showUnknown() {
  page = null;
  setStatus("");
  document.body.className = "";
  byId("text").replaceChildren(element("p", "unknown", labels["unknown-link"]));
  for (const id of ["show", "curtain", "rules"]) byId(id).hidden = true;
  byId("figure").replaceChildren();
  byId("ways").replaceChildren();
  byId("form").hidden = true;
  showMute();
  keyboard.show([]);
}

function showMute() {
  const button = byId("mute");
  button.hidden = !page || page.kind === "invitation";
  button.textContent = isSilent() ? "🔇" : "🔊";
  button.setAttribute("aria-label", isSilent() ? labels.unmute : labels.mute);
}

function setStatus(text) {
  byId("status").textContent = text;
}

function showOffline() {
  breakOff();
  setStatus(byId("status").textContent || labels.offline || "📡");
}

function showNotice(text, stays) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (text) noticeTimer = setTimeout(() => showNotice(""), NOTICE_MS[stays ? "stays" : "passes"]);
}

function tap({ data, quick, submits }) {
  if (submits && typedText().trim()) handIn((text) => send({ text }));
  else if (quick || !outbox.has(data)) send({ data });
}

function send(body, replaces) {
  connection.awaitReply(true);
  return outbox.send(body, replaces, { streamed, gist: liveOf(page).gist });
}

function showAnswer(answer, move) {
  const { body, isLate, from } = move;
  connection.awaitReply(!outbox.isEmpty);
  if (isLate) setStatus("");
  if (answer.status === 404) connection.open();
  else if (answer.status) showNotice(answer.status === 429 ? labels.busy : labels.offline, true);
  if (answer.status || !page) return;
  // The stream may have overtaken the answer.
  const isNews = answer.refused ? streamed === from.streamed : !outbox.knows(page, move);
  if (answer.page && isNews) show(answer);
  const isGone = body.data ? !seat.buttons.some(({ data }) => data === body.data) : false;
  if (answer.refused && isLate && (isGone || liveOf(page).gist !== from.gist)) showNotice(labels["too-late"], true);
  // The screen itself shows what a tap did. Only a refusal or a question needs saying.
  else showNotice(answer.stays || body.text ? answer.notice : "", answer.stays);
}

async function join(name) {
  const [link, answer] = [currentLink(), await post("join", { name, nonce: nonce() })];
  if (answer.status === 404) connection.open();
  else if (answer.status !== undefined) showNotice(answer.status === 429 ? labels.busy : labels.offline, true);
  else showNotice(answer.notice ?? "", true);
  if (answer.go) location.assign(answer.go);
  if (answer.seat) {
    remembered("invitation", link.secret); // scanning it again leads back to this seat
    remembered("seat", answer.seat);
    remembered("name", name);
    connection.moveTo(link.game, answer.seat);
    if (answer.page) show(answer);
  }
  return answer;
}

seat.play = (data, replaces) => send({ data: data.startsWith(":") ? holder() + data : data }, replaces);
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, (event) => {
    if (event.target === byId("mute")) return;
    allowSound();
    showMute();
  });
}
byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  handIn(page.joins ? join : (text) => send({ text }));
});
byId("text").addEventListener("toggle", foldPodium, true);
byId("notice").addEventListener("click", () => showNotice(""));
byId("skip").addEventListener("click", () => {
  byId("show").click();
  byId("text").focus({ preventScroll: true });
});
byId("rules").addEventListener("click", () => tap({ data: ":OpenPanel:how-to-play:-1" }));
byId("mute").addEventListener("click", () => {
  toggleMute();
  showMute();
});
byId("full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
fillTelegram();
followViewport(refit);
new ResizeObserver(refit).observe(byId("text")); // behind a reveal it has no size to fit into
stayAwake();
connection.open();
