// Times in messages, by the server's clock.
import { setText } from "./dom.js";
import { language } from "./labels.js";
import { recall } from "./memory.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
let skew = 0;

export function syncClock(serverNow) {
  skew = serverNow - Date.now() / 1000;
}

export function timeOfDay(unix) {
  return new Date(unix * 1000).toLocaleTimeString(language, { timeStyle: "short" });
}

export function relativeTime(unix) {
  const seconds = Math.ceil(unix - Date.now() / 1000 - skew);
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.trunc(seconds / size), unit);
}

// Android probably works a countdown out only when it draws the message, so ticking is a choice.
setInterval(() => {
  if (!recall("ticking")) return;
  for (const node of document.querySelectorAll("time[data-unix]")) setText(node, relativeTime(node.dataset.unix));
}, 250);
