// The show's pictures, by name. Each is 400 wide and 300 high.

import { at, box, dot, draw, path, posed, STAR } from "./figures.js";

const [CAT, FROG, ROBOT, CHICK, MONSTER, RABBIT, BEAR, PIG, OCTOPUS, , GHOST, OWL] = Array(12).keys();

const UNDERSTUDY = 78; // the same figure in another colour, or the referee would be taken for a player

const actor = (look, x, y, scale, mood, turn = 0) => at(x, y, scale, turn, posed(look + UNDERSTUDY, mood));
const letters = (x, y, size, text, paint = "ink") => `<text class="${paint} bare" x="${x}" y="${y}" font-size="${size}">${text}</text>`;
const group = (className, markup) => `<g class="${className}">${markup}</g>`;
const star = (x, y, scale, turn = 0) => at(x, y, scale, turn, path("gold bold", STAR));
const glove = (x, y, turn) => at(x, y, 1, turn, path("paper", "M-12 12-24-4q3-9 12 0l-3-22q6-7 10 0l3 12 2-17q7-5 9 1v17l7-12q8-1 6 7L12 12z") + box("paper", -13, 11, 26, 9, 4));
const limb = (d) => path("bold", d);
const tile = (x, y, turn, letter) => at(x, y, 1, turn, box("gold", -24, -24, 48, 48, 9) + letters(0, 13, 36, letter));
const tiles = (x, y, word) => [...word].map((letter, place) => tile(x + place * 52, y + (place % 2) * 6, place % 2 ? 6 : -5, letter)).join("");
const bubble = (x, y, w, h, tail = 0.25) =>
  at(x, y, 1, 0, path("paper", `M22 0H${w - 22}q22 0 22 22V${h - 22}q0 22-22 22H${w * tail + 26}l-34 26 8-26H22q-22 0-22-22V22Q0 0 22 0z`));
const banned = (x, y, r) => at(x, y, r / 50, 0, dot("ban-edge", 0, 0, 50) + path("ban-edge", "M-35-35 35 35") + dot("ban", 0, 0, 50) + path("ban", "M-35-35 35 35"));
const notes = path("", "M0 40V4l30-8v36M0 9l30-8") + dot("ink", -8, 41, 8, 6) + dot("ink", 22, 33, 8, 6);
const snowman = dot("paper", 0, 22, 24) + dot("paper", 0, -12, 17) + box("ink", -11, -44, 22, 17, 2) + path("", "M-19-27h38") + path("orange thin", "M0-12l20 4-20 3z") + dot("ink bare", -6, -16, 2.5) + dot("ink bare", 6, -16, 2.5);
const dog = both(dot("brown", 21, -4, 9, 17)) + dot("paper", 0, 0, 21, 20) + both(dot("ink bare", 8, -4, 3)) + dot("pink thin", 0, 16, 4, 6) + dot("ink", 0, 6, 4, 2.5);
const card = (x, y, turn, inside) => at(x, y, 1, turn, box("paper", -45, -52, 90, 104, 10) + inside);

function both(markup) {
  return `${markup}<g transform="scale(-1 1)">${markup}</g>`;
}

export const slip = (x, y, turn) => at(x, y, 1, turn, box("paper thin", -25, -14, 50, 28, 3) + path("scribble", "M-15 1q4-8 7 0t8 0 7 0 8-1"));
const GLASS = "M122 52C20 130 62 280 152 284h96c90-4 132-154 30-232z";
const FISH = path("orange", "M22 0 48-18q-6 18 0 36z") + dot("orange", 0, 0, 30, 20) + dot("paper thin", -12, -4, 7) + dot("ink bare", -14, -4, 3.5) + path("thin", "M-26 8q5 4 10 2M6-6q7 6 0 13");

/** From the bottom up, so that the heap sinks as they go. */
export const HEAP = [3, 4, 5, 5, 5, 4, 4].flatMap((count, row) =>
  Array.from({ length: count }, (_, place) => [200 + (place - (count - 1) / 2) * 44, 259 - row * 26 + ((place * 7 + row) % 3) * 4, ((place * 53 + row * 31) % 70) - 35]),
);

export const bowl = (inside) =>
  path("glass", GLASS) + inside + group("swims", at(205, 100, 0.9, 0, FISH)) + path("shine", "M100 120q-18 36-10 72") + path("bold", GLASS) + box("glass bold", 106, 34, 188, 22, 11);
const heap = (count) => HEAP.slice(0, count).map((place) => slip(...place)).join("");

const PICTURES = {
  bowl: at(50, 72, 0.78, 0, bowl(heap(17))) + actor(CAT, 0, 180, 1.15, "cheers") + actor(FROG, 292, 184, 1.1) + group("floats", slip(150, 56, -25) + slip(215, 22, 12) + slip(268, 62, 35)),
  clues: actor(MONSTER, 4, 140, 1.55, "cheers") + card(178, 238, 10, snowman) + group("floats", bubble(20, 14, 160, 88, 0.4) + letters(100, 76, 50, "Brrr!")) + actor(RABBIT, 262, 166, 1.3, "cheers") + bubble(250, 20, 130, 106, 0.55) + at(300, 78, 0.9, 0, snowman) + letters(352, 96, 60, "!"),
  again: [0, 1, 2].map((round) => card(76 + round * 124, 78, round * 8 - 8, snowman) + dot("gold", 40 + round * 124, 30, 20) + letters(40 + round * 124, 40, 28, round + 1)).join("") + actor(BEAR, 26, 190, 1, "cheers") + path("", "M8 180l12 12M40 160l6 16M110 164l-8 14") + actor(FROG, 150, 190, 1) + dot("paper", 238, 176, 20) + letters(238, 187, 30, "1") + limb("M290 250l-22-40M362 250l20-50") + glove(266, 200, -20) + glove(384, 190, 15) + actor(CAT, 276, 190, 1),
  taboo: actor(CAT, 6, 128, 1.7, "cheers") + group("floats", bubble(120, 8, 264, 104) + path("bold", "M148 44q10-16 20 0t20 0 20 0 20 0M250 44q10-16 20 0t20 0 20 0 20 0 20 0M148 80q10-16 20 0t20 0M210 80q10-16 20 0t20 0 20 0 20 0 20 0")) + card(300, 214, 8, snowman) + banned(300, 214, 70),
  password: actor(OWL, 20, 116, 1.8) + group("floats", bubble(196, 14, 180, 160, 0.18) + letters(286, 140, 130, "1", "red")) + star(330, 196, 0.5, 10),
  charades: group("sways", limb("M140 190Q86 190 74 126M262 196q52 8 66-44") + glove(72, 110, -12) + glove(332, 136, 22) + actor(RABBIT, 106, 96, 1.95) + box("paper", 172, 224, 64, 26, 4) + path("thin", "M180 237h48M190 230v14M204 230v14M218 230v14")) + path("", "M28 104q-8-20 4-40M46 66q4-16 18-22M368 96q14 14 12 36"),
  statue: box("stone", 130, 226, 140, 56, 2) + box("stone", 112, 210, 176, 22) + box("stone", 104, 276, 192, 20) + path("thin", "M160 240v28M186 240v28M214 240v28M240 240v28") + limb("M146 150q-46 0-40-40M254 140q40-14 52-70") + glove(106, 96, 0) + glove(310, 56, 14) + group("carved", actor(BEAR, 124, 62, 1.52)) + group("floats", actor(CHICK, 174, 44, 0.54)),
  sounds: actor(FROG, 10, 110, 1.9, "cheers") + group("floats", path("bold", "M222 176q22 30 0 60M252 154q40 52 0 104M284 132q58 74 0 148") + at(250, 40, 1.3, -12, notes) + at(340, 70, 1, 14, notes)),
  puppet: group("sways", path("string", "M118 30 96 176M282 22l24 120M200 26v96") + at(200, 26, 1, -3, box("brown", -96, -9, 192, 18)) + limb("M142 214q-30 6-44-24M258 206q40-6 46-50") + glove(96, 182, -20) + glove(306, 146, 10) + actor(ROBOT, 122, 110, 1.6)),
  sheet: dot("orange", 168, 284, 26, 11) + dot("orange", 236, 284, 26, 11) + group("sways", path("paper bold", "M92 274q22-70 14-104Q50 130 58 96q30-14 74 30C132 0 268 0 270 110q44-62 76-52 6 40-50 102-6 50 16 114l-42-12-34 16-36-16-36 16-32-16z") + path("thin", "M150 200l-6 40M250 190l8 50M200 210v26")) + letters(50, 70, 60, "?", "gold") + letters(360, 200, 70, "?", "gold"),
  drawing: limb("M200 200l-24 92M330 200l24 92") + box("paper bold", 166, 20, 200, 190) + at(266, 122, 1.6, 0, snowman) + actor(OCTOPUS, 4, 140, 1.55) + group("sways", at(150, 196, 1, -38, box("gold", -30, -9, 84, 18, 2) + path("paper", "M54-9 76 0 54 9z") + box("pink", -42, -9, 14, 18, 3))),
  emoji: actor(ROBOT, 6, 130, 1.65, "cheers") + group("floats", bubble(130, 10, 256, 120) + dot("gold", 196, 70, 38) + path("", "M178 80q18 20 36 0M184 54v8M208 54v8") + star(250, 38, 0.6) + at(342, 74, 0.85, 0, snowman)),
  own: actor(MONSTER, 110, 110, 1.85, "cheers") + group("floats", star(30, 70, 0.8, -14) + star(164, 6, 0.75) + star(306, 56, 0.8, 14)),
  forge: path("stone bold", "M130 196h250q-10 40-76 44v24l30 28H186l30-28v-24q-50-6-86-44z") + tiles(158, 164, "YIPSI") + actor(BEAR, 0, 168, 1.25, "cheers") + dot("paper", 60, 150, 7) + dot("paper", 66, 126, 11) + dot("paper", 82, 64, 62, 50) + at(82, 62, 1.3, 0, dog) + group("strikes", at(300, 66, 1, -15, box("brown", -10, -8, 104, 16) + box("red", -44, -38, 46, 76, 9))),
  match: at(14, 30, 0.8, 0, tiles(24, 24, "YIPSI")) + at(14, 116, 0.8, 0, tiles(24, 24, "BRUM")) + card(340, 66, 5, at(0, 0, 1.2, 0, dog)) + card(340, 190, -5, snowman) + path("dashes", "M226 52q34-24 62 4") + actor(OWL, 60, 182, 1.15) + group("floats", letters(236, 200, 96, "?", "gold")),
  understood: limb("M140 220q40-4 52-50M262 220q-40-4-52-50") + glove(190, 156, 12) + glove(212, 156, -12) + actor(BEAR, 10, 146, 1.5, "cheers") + actor(OWL, 244, 146, 1.5, "cheers") + group("floats", [84, 318].map((x) => dot("gold bold", x, 76, 44) + letters(x, 93, 48, "+1")).join("") + star(172, 56, 0.56)),
  time: group("rings", at(200, 166, 1, 0, both(limb("M60 90l26 34") + at(76, -100, 1, 36, path("gold bold", "M-44 14a44 40 0 0 1 88 0z")) + path("bold", "M140-96l22-14M152-56l26-2")) + dot("red bold", 0, 0, 112) + dot("paper", 0, 0, 88) + both(dot("paper", 32, -24, 20) + dot("ink", 30, -24, 6) + path("bold", "M16-58l34 6")) + dot("ink", 0, 38, 24, 28) + dot("pink bare", 0, 52, 14, 10))),
  foul: group("rings", limb("M240 210q56-10 64-80") + at(316, 74, 1, 14, box("gold bold", -42, -60, 84, 116, 9) + letters(0, 32, 92, "!")) + glove(304, 140, 8) + actor(FROG, 56, 96, 2, "sulks") + path("ink", "M94 138l44 14-4-14-24-6zM218 138l-44 14 4-14 24-6z") + at(150, 234, 1, -8, path("paper", "M0-10h-56a22 22 0 1 0 22 20H0z") + dot("ink", -56, 12, 5)) + path("bold", "M56 206l-30-16M46 240H12")),
  "empty-bowl": bowl("") + group("floats", star(10, 40, 0.7, -15) + star(326, 20, 0.7, 15) + star(340, 200, 0.5)),
  "empty-chair": path("red bold", "M116 200V70q0-50 84-50t84 50v130z") + limb("M120 256l-10 36M280 256l10 36") + box("red bold", 110, 186, 180, 72, 16) + box("red bold", 76, 140, 52, 118, 24) + box("red bold", 272, 140, 52, 118, 24) + group("floats", letters(200, 156, 120, "?", "gold")),
  rain: path("stone bold", "M110 150c-70 0-66-84-4-82 8-64 100-72 124-22 54-30 92 10 80 40 50 10 36 64-10 64z") + group("floats", [[120, 180], [190, 214], [250, 176], [306, 210]].map(([x, y]) => at(x, y, 1, 10, path("glass", "M0 0c34 50-34 50 0 0z"))).join("")),
  star: actor(PIG, 110, 110, 1.85, "cheers") + group("floats", star(30, 70, 0.8, -14) + star(164, 6, 0.75) + star(306, 56, 0.8, 14)),
  scales: group("sways", at(200, 130, 1, -8, path("bold", "M-130 0h260") + both(path("thin", "M130 0 92 84M130 0l38 84") + path("gold bold", "M80 84h100q-8 34-50 34T80 84z")))) + box("gold bold", 190, 126, 20, 150) + box("brown bold", 140, 266, 120, 24) + actor(OWL, 142, 18, 1.16),
  trophy: at(200, 20, 1, 0, both(path("gold", "M72 22h54q6 88-68 102l4-16q46-10 48-70H72z")) + path("gold bold", "M-16 160v50h-34v24H50v-24H16v-50C80 140 80 70 80 0H-80c0 70 0 140 64 160z") + box("brown bold", -72, 232, 144, 38) + at(-38, 34, 0.76, 0, path("paper", STAR))),
  moon: path("gold bold", "M270 16a110 110 0 1 0 100 170A96 96 0 0 1 270 16z") + actor(GHOST, 40, 150, 1.4) + group("floats", star(320, 50, 0.4) + letters(60, 120, 50, "z", "gold") + letters(96, 76, 66, "z", "gold")),
};

export const picture = (name) => draw(PICTURES[name] ?? PICTURES.own, 400, 300);

/** The goldfish, who comments. */
export const compere = () => draw(at(56, 58, 1, 0, `<g transform="scale(-1.15 1.15)">${FISH}</g>`) + at(66, 34, 1, 12, box("ink", -9, -22, 18, 20, 2) + path("", "M-16 0h32")));
export const stopwatch = () =>
  draw(
    box("gold thin", 43, -7, 14, 12, 3) + at(50, 52, 1, 42, box("gold thin", -5, -54, 10, 10, 2)) + dot("gold thin", 50, 52, 46) + dot("paper thin dial-face", 50, 52, 39) +
      group("", '<circle class="ring" cx="50" cy="52" r="33" pathLength="1" transform="rotate(-90 50 52)"/>'),
  );
export const phone = () => draw(box("ink", 24, 4, 52, 92, 11) + box("gold bare", 30, 14, 40, 66, 3) + dot("paper thin", 50, 47, 9) + path("", "M12 32Q2 50 12 68M88 32q10 18 0 36"));
export const tick = () => draw(dot("green bold", 50, 50, 44) + path("tick", "M28 52l15 16 29-34"));
export const cross = () => draw(dot("red bold", 50, 50, 44) + path("tick", "M33 33l34 34M67 33 33 67"));
export const eyes = () => draw([26, 74].map((x) => dot("paper bold", x, 50, 24, 32) + dot("ink bare", x - 6, 54, 12, 15)).join(""));
export const flag = () => draw(path("red bold", "M22 94V10q18-8 34 2t32 0v44q-16 10-32 0t-34-2"));
export const crown = () => draw(path("gold bold", "M16 84 6 28l26 22 18-36 18 36 26-22-10 56z"));
