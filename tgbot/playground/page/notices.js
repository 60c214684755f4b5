// Toasts and pop-ups: the two ways in which Telegram shows the answer to a tap.
import { byId } from "./dom.js";

let fading;

export function toast(text, over = document.body) {
  const node = byId("toast");
  const area = (over?.checkVisibility() ? over : document.body).getBoundingClientRect();
  node.textContent = text;
  node.style.left = `${area.left + area.width / 2}px`;
  node.style.top = `${area.top + 12}px`;
  clearTimeout(fading);
  fading = setTimeout(() => (node.textContent = ""), 2500 + 30 * text.length);
}

export function popup(text) {
  byId("popup-text").textContent = text;
  if (!byId("popup").open) byId("popup").showModal();
}
