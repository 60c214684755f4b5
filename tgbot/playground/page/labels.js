// The page's own wording, from locales/*/playground.json.
export const setup = await (await fetch("/setup")).json();
export const languages = Object.keys(setup.labels);

const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
export let language = preferred.find((code) => languages.includes(code)) ?? "en";

export function label(key, values = {}) {
  return setup.labels[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// `data-label` is an element's text; `data-name` names one that shows only a symbol, or nothing.
export function translate(root) {
  for (const node of root.querySelectorAll("[data-label]")) node.textContent = label(node.dataset.label);
  for (const node of root.querySelectorAll("[data-name]")) {
    node.ariaLabel = label(node.dataset.name);
    if (node.matches("button, select")) node.title = node.ariaLabel;
    if (node.matches("textarea")) node.placeholder = node.ariaLabel;
  }
}

export function speak(code) {
  language = document.documentElement.lang = code;
  translate(document);
}
