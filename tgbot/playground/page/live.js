// The websocket: requests go out in order, events come in, and a lost connection mends itself.
import { byId } from "./dom.js";
import { label } from "./labels.js";
import { popup, toast } from "./notices.js";
import { syncClock } from "./time.js";

const ANSWER_WITHIN = 10_000;
const taps = new Map();
let socket;
let lastRef = 0;

export function connect(listeners) {
  const handlers = { ...listeners, answer, declined: (event) => toast(label(event.label)) };
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onopen = () => (byId("offline").hidden = true);
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    syncClock(event.now);
    handlers[event.event](event);
  };
  socket.onclose = () => {
    byId("offline").hidden = false;
    setTimeout(() => connect(listeners), 1000);
  };
}

export function send(request) {
  if (socket.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(request, (_, value) => value?.toWellFormed?.() ?? value));
  return true;
}

export function tap(request, button) {
  const ref = ++lastRef;
  if (!send({ do: "tap", ref, ...request })) return;
  button.ariaBusy = "true";
  const timer = setTimeout(() => answer({ ref, text: label("no-answer") }), ANSWER_WITHIN);
  taps.set(ref, { button, timer, player: request.player, stage: button.closest(".stage") });
}

function answer({ ref, text, alert, url }) {
  if (!taps.has(ref)) return;
  const { button, timer, player, stage } = taps.get(ref);
  taps.delete(ref);
  clearTimeout(timer);
  button.ariaBusy = null;
  if (text && alert) popup(text);
  else if (text) toast(text, stage);
  if (url) send({ do: "follow", player, url });
}
