// The components of a show, by the kind of their part. They know nothing of any game.

import { beat, bump, isCalm, move } from "./beats.js";
import { element } from "./dom.js";
import { colourOf, draw, figure, sign } from "./figures.js";
import { arrange, qrCode } from "./parts.js";
import { bowl, compere, cross, crown, eyes, flag, HEAP, picture, slip, stopwatch, tick } from "./pictures.js";
import { play } from "./sound.js";

const LONGEST_NAME = 40;
const MOST_FIGURES_A_TEAM = 6;
const div = (className, ...children) => element("div", className, ...children);
const typed = (className, text) => element("bdi", `typed ${className}`, text);
const name = (text) => typed("name", text);

export function words(className, runs) {
  const pieces = runs.map(([text, marks]) => (marks ? typed(text.length > LONGEST_NAME ? "" : "name", text) : text));
  return element("p", className, ...pieces);
}

export const puppet = ({ look }) => div("puppet", figure(look));

function person(who) {
  const mood = who.done === null ? "" : who.done ? "done" : "busy";
  const badge = who.done ? div("badge", tick()) : who.done === false ? div("badge dots", "•••") : who.watching ? div("badge", eyes()) : "";
  return div(`person ${colourOf(who.look)} ${mood}`, div("puppet", figure(who.look), badge), name(who.name));
}

function tiles({ person: who, word }) {
  const letters = [...word].map((letter) => element("span", letter === " " ? "space" : "letter", letter));
  const laid = div(`laid typed ${colourOf(who.look)}`, ...letters);
  for (const [place, letter] of letters.entries()) letter.style.setProperty("--place", place);
  laid.setAttribute("role", "img");
  laid.setAttribute("aria-label", word);
  return laid;
}

const task = (number, text) => div("task", element("b", "number", String(number)), typed("", text));
const gain = (points) => element("b", "gain", `${points < 0 ? "−" : "+"}${Math.abs(points)}`);
const paint = (side) => (side.team === null ? colourOf(side.people[0]?.look ?? 0) : `colour-${side.team}`);
const title = (side) => div("side-name", side.team === null ? "" : sign(side.team), name(side.name));

/** Keeps whoever is there already, so that only a newcomer or a new tick moves. */
function gather(node, { people, vacant = 0 }, isLive, count = people.length + vacant) {
  const before = node.people ?? new Map();
  node.people = new Map();
  for (const who of people) {
    const [known, json] = [before.get(who.look), JSON.stringify(who)];
    const drawn = known?.json === json ? known.drawn : person(who);
    node.people.set(who.look, { json, drawn });
    if (isLive && drawn !== known?.drawn) {
      drawn.classList.add(known ? "changed" : "come");
      play(known ? who.done && "done" : "arrive");
    }
  }
  node.className = `people ${count > 16 ? "crowd" : count > 8 ? "many" : "few"}`;
  const chairs = Array.from({ length: vacant }, () => div("vacant", "?"));
  return arrange(node, [...[...node.people.values()].map(({ drawn }) => drawn), ...chairs]);
}

function teamScore(side) {
  const points = element("b", "points", side.points ?? "");
  const crew = div("crew", ...side.people.slice(0, MOST_FIGURES_A_TEAM).map(puppet));
  const node = div(`team-score ${paint(side)} ${side.active ? "active" : ""}`, crew, div("plate", title(side), points));
  // The room has seen a team's points come in one by one, so they are not counted up again.
  if (side.gained) node.lastChild.append(beat(gain(side.gained), 0.5, "score", 1));
  node.dataset.team = side.team;
  return node;
}

/** The old number, until the gain lands on it. */
function counting(points, side, then) {
  return Object.assign(beat(gain(side.gained), 0.4, "score", 1), {
    beforeBeat() {
      points.textContent = side.points - side.gained;
    },
    onBeat() {
      points.textContent = side.points;
      bump(points);
      then();
    },
  });
}

/** The rows start in the old order, and change places once the last point has landed. */
function ladder(sides) {
  const most = Math.max(1, ...sides.map(({ points }) => points));
  const oldOrder = [...sides].sort((a, b) => b.points - b.gained - (a.points - a.gained));
  const width = (points) => `translateX(${(100 * Math.max(0, points)) / most - 100}%)`;
  const rows = sides.map((side) => {
    const [points, bar] = [element("b", "points", side.points), div("bar")];
    bar.style.transform = width(side.points);
    const grow = () => {
      bar.classList.add("grows"); // only now, or it would be seen to shrink to its old length first
      bar.style.transform = width(side.points);
    };
    const gained = side.gained ? counting(points, side, grow) : element("b", "");
    const row = div(`rung ${paint(side)} ${side.gained ? "cheers" : ""}`, element("b", "place", side.place), ...side.people.map(puppet), div("track", bar, name(side.name)), points, gained);
    return Object.assign(row, { bar });
  });
  const settle = Object.assign(beat(element("span", ""), 0.5, "", 2), {
    beforeBeat() {
      for (const [place, side] of sides.entries()) {
        rows[place].style.transform = `translateY(${100 * (oldOrder.indexOf(side) - place)}%)`;
        rows[place].bar.style.transform = width(side.points - side.gained);
      }
      node.classList.add("unsettled");
    },
    onBeat() {
      for (const row of rows) row.style.transform = "";
      node.classList.remove("unsettled");
    },
  });
  const node = div("ladder", ...rows, sides.some(({ gained }) => gained) ? settle : "");
  return node;
}

function scores({ sides }) {
  return sides.some(({ team }) => team !== null) ? div("team-scores", ...sides.map(teamScore)) : ladder(sides);
}

function fillBowl(node, { left, size, text }) {
  const shown = size > HEAP.length ? Math.ceil((left * HEAP.length) / size) : left;
  for (const [place, each] of node.querySelectorAll(".in-bowl").entries()) each.classList.toggle("gone", place >= shown);
  node.lastChild.replaceWith(words("count", text));
  return node;
}

/** From the bowl, past the room's eyes, to its team. Without movement it just shows for a moment. */
function fly(layer, { event, text, team }) {
  if (event <= layer.event) return;
  layer.event = event;
  const moment = layer.closest(".moment");
  const card = div(`flying ${text.length > LONGEST_NAME / 2 ? "long" : ""}`, team === null ? "" : tick(), typed("", text));
  layer.replaceChildren(card);
  setTimeout(() => card.remove(), 1700);
  play(team === null ? "pass" : "score");
  const [from, to] = [moment.querySelector(".bowl"), moment.querySelector(`[data-team="${team}"] .points`)];
  if (!from) return;
  const centre = (node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  card.style.maxWidth = `${from.offsetWidth}px`; // so that it covers no clock
  const [x, y] = centre(card);
  const above = (node, scale, turn) => `translate(${centre(node)[0] - x}px, ${centre(node)[1] - y}px) scale(${scale}) rotate(${turn}deg)`;
  const [start, held, end] = [above(from, 0.1, -40), above(from, 1, -4), above(to ?? from, 0.1, 30)];
  card.style.transform = held;
  if (isCalm()) return;
  const frames = [{ transform: start }, { transform: held, offset: 0.12 }, { transform: held, offset: 0.68, easing: "ease-in" }, { transform: end, opacity: 1, offset: 0.97 }, { transform: end, opacity: 0 }];
  move(card, frames, 1300, { fill: "forwards", easing: "linear" });
  if (to) bump(to, 1250);
}

/** The beat that ends a pause, and with which `whole()` may show its verdicts. */
function told(answer, whole) {
  return Object.assign(answer, { beforeBeat: () => whole().classList.remove("told"), onBeat: () => whole().classList.add("told") });
}

function reveal({ word, guesses, pause, truth, points }) {
  const isRight = ({ number }) => number === truth.number;
  const cards = guesses.map((guess) => {
    const verdict = div("verdict", isRight(guess) ? gain(1) : "", isRight(guess) ? tick() : cross());
    const card = div(`guess ${isRight(guess) ? "right" : "wrong"}`, task(guess.number, guess.task), div("guessers", ...guess.people.map(person)), verdict);
    return beat(card, guesses.length > 3 ? 1.4 : 1.8, "pop");
  });
  const understood = truth.people.length > 0;
  const answer = told(beat(div("truth", task(truth.number, truth.task)), 2, understood ? "cheer" : "groan"), () => node);
  const earned = beat(points ? gain(points) : div(""), 1.3, points ? "score" : "", 1);
  const inventor = div(`inventor ${understood ? "right" : "wrong"}`, person(word.person), tiles(word), earned);
  const node = div("reveal told", inventor, div(`guesses of-${cards.length}`, ...cards), div("outcome", beat(words("pause", pause), 1.8, "drumroll"), answer));
  return node;
}

// The runner-up comes with the winner: any earlier, it would give the winner away.
const STEP_BEATS = { 3: [0.8, "pop", -4], 1: [1.9, "fanfare", -2], 2: [0, "", -1] };

function podium({ sides, pause, headline }) {
  const steps = [2, 1, 3].map((place) => {
    const here = sides.filter((side) => side.place === place);
    if (!here.length) return "";
    const crew = div("crew", ...here.flatMap((side) => side.people).map(puppet));
    crew.style.setProperty("--count", Math.sqrt(crew.childNodes.length));
    const plinth = div("plinth", element("b", "place", place), div("holders", ...here.map(title)), element("b", "points", here[0].points ?? ""));
    const step = div(`step step-${place} ${here.length > 1 ? "shared" : paint(here[0])} ${place === 1 ? "cheers" : ""}`, place === 1 ? div("crown", crown()) : "", crew, plinth);
    return beat(step, ...STEP_BEATS[place]);
  });
  const rest = sides.filter(({ place }) => place > 3).map((side) => div(`also ${paint(side)}`, side.team === null ? puppet(side.people[0]) : "", title(side), element("b", "", side.points)));
  const confetti = Array.from({ length: 36 }, (_, number) => {
    const bit = element("i", colourOf(number));
    Object.assign(bit.style, { left: `${(number * 37) % 100}%`, animationDelay: `${(number ** 3 * 173) % 2300}ms` });
    return bit;
  });
  const outcome = div("outcome told", words("pause", pause), told(beat(words("headline", headline), 0), () => outcome));
  return div("podium", beat(div("roll"), 0.5, "drumroll", -3), outcome, div("steps", ...steps), beat(div("others", ...rest), 0.6), beat(div("confetti", ...confetti), 0, "", -0.5));
}

const plain = (className) => ({ create: ({ text }) => words(className, text) });

export const COMPONENTS = {
  prompt: plain("prompt"),
  deadline: plain("deadline"),
  headline: plain("headline"),
  card: { create: ({ caption, value }) => div("caption", words("prompt", caption), div("slips", typed("slip", value))) },
  tiles: { create: ({ caption, word, colour }) => div("word", words("prompt", caption), tiles({ person: { look: colour }, word })) },
  picture: {
    create: ({ name: which, caption: [heading, ...lines] }) =>
      div("picture-part", div("easel", picture(which)), heading ? div("caption", words("headline", heading), ...lines.map((line) => words("prompt", line))) : ""),
  },
  steps: { create: ({ at, of }) => div("pips", ...Array.from({ length: of }, (_, step) => element("b", step === at ? "here" : "", step + 1))) },
  stamp: { create: ({ picture: which, text, detail }) => div(`stamp stamp-${which}`, picture(which), words("headline", text), words("prompt", detail)) },
  award: {
    create: ({ title: what, detail }) => div("caption award", element("p", "headline", what), beat(element("p", "prompt", ...detail.split(/( )/).map((word) => (word.trim() ? name(word) : word))), 1.2, "cheer")),
  },
  qrcode: {
    create: ({ qr, code, address }) => div("ticket", qrCode(qr), address ? typed("site", address) : "", code ? element("b", "code typed", code) : ""),
  },
  people: { create: (data) => gather(div(""), data, false), update: (node, data) => gather(node, data, true) },
  posed: { create: ({ people, mood, prop }) => div(`posed ${mood}`, ...people.map(puppet), prop ? div("prop", picture(prop)) : "") },
  spotlight: {
    create: ({ person: who, text, team }) =>
      div(`spotlight ${team === null ? colourOf(who.look) : `colour-${team}`}`, puppet(who), div("plate", team === null ? "" : sign(team), name(who.name)), words("prompt", text)),
  },
  teams: {
    create: ({ sides }) => div("teams", ...sides.map((side) => beat(div(`team ${paint(side)}`, div("plate", title(side)), gather(div(""), side, false, sides.flatMap(({ people }) => people).length)), 0.4, "pop"))),
  },
  scores: {
    create: scores,
    update(node, data) {
      node.replaceChildren(...scores(data).childNodes);
    },
  },
  bowl: {
    create: (data) => fillBowl(div("bowl", draw(bowl(HEAP.map((place) => `<g class="in-bowl">${slip(...place)}</g>`).join("")), 400, 300), div("")), data),
    update: fillBowl,
  },
  clock: {
    create({ ends_at: endsAt, seconds }) {
      const node = div("dial", stopwatch(), element("b", "reading"));
      node.setAttribute("role", "timer");
      return Object.assign(node, { endsAt, seconds });
    },
    update: (node, { ends_at: endsAt }) => Object.assign(node, { endsAt }),
  },
  flight: { create: ({ event }) => Object.assign(div("flight"), { event }), update: fly },
  slips: {
    create({ cards, more, author }) {
      const heap = div("slips", ...cards.map((card) => beat(typed("slip", card), Math.min(0.35, 2 / cards.length), "pop")), more ? element("b", "slip", `+${more}`) : "");
      if (!author) return heap;
      const outcome = div("outcome told cheers", element("b", "which", "?"), told(beat(person(author), 1.6, "arrive", 1), () => outcome));
      return div("credit", outcome, heap);
    },
  },
  word: { create: (word) => div("word", person(word.person), tiles(word)) },
  spread: {
    create: ({ words: laid, tasks }) =>
      div("spread", div("entries", ...laid.map((word) => div("entry", person(word.person), tiles(word)))), element("b", "which", "?"), div("tasks", ...tasks.map((text, place) => task(place + 1, text)))),
  },
  reveal: { create: reveal },
  flags: {
    create: ({ flags, text }) =>
      div("flags", words("", text), ...flags.map(({ word, raised, needed, struck }) => div(`flagged ${struck ? "struck" : ""}`, flag(), typed("name", word), struck ? cross() : element("b", "", `${raised}/${needed}`)))),
    cue: "flag",
  },
  podium: { create: podium },
  remark: { create: ({ text }) => beat(div("remark", div("compere", compere()), words("", text)), 0.8, "", 3) },
};
