// Usage: node write-faces.js FOLDER. Writes mahjong-KIND.svg for each kind, as the page is built.
// The package has the faces only as React components, and as files a browser can cache them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as tiles from "riichi-mahjong-tiles";

const COMPONENTS = new Map(Object.entries(tiles));
const SUITS = { m: "Man", p: "Pin", s: "Sou" };
const HONOURS = ["Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun"];
const NAMESPACED = { xlinkHref: "xlink:href", xmlnsXlink: "xmlns:xlink" };

const hyphenated = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function markup({ type, props: { children = [], style, ...attributes } }) {
  if (style) {
    attributes.style = Object.entries(style)
      .map(([name, value]) => `${hyphenated(name)}:${value}`)
      .join(";");
  }
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${NAMESPACED[name] ?? name}="${value}"`,
  );
  return `<${type}${written.join("")}>${[children].flat().map(markup).join("")}</${type}>`;
}

function write(kind, name) {
  const face = COMPONENTS.get(`Regular${name}`)({});
  writeFileSync(join(process.argv[2], `mahjong-${kind}.svg`), markup(face));
}

for (const [suit, name] of Object.entries(SUITS)) {
  write(`0${suit}`, `${name}5Dora`);
  for (let rank = 1; rank <= 9; rank++) write(`${rank}${suit}`, `${name}${rank}`);
}
for (const [index, name] of HONOURS.entries()) write(`${index + 1}z`, name);
