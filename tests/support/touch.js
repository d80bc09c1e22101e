// The two rules of a touch screen: a double tap makes one choice, and what a move needs is in view.
import assert from "node:assert/strict";

/** The smallest screens that are supported: a browser with its bars, an old phone, and sideways. */
export const SMALL_SIZES = [
  [375, 553],
  [320, 568],
  [568, 320],
];

/**
 * Runs in the page. Taps a control without letting the app know, puts a new one in its place, and
 * returns what a second tap would hit.
 */
async function secondTap() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const middleOf = (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  };
  const hitAt = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY);
  const tapped = [...(root?.querySelectorAll("button") ?? [])].find((one) =>
    one.contains(hitAt(middleOf(one))),
  );
  if (!tapped) return null;
  const at = middleOf(tapped);
  const swallow = (event) => {
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", swallow, { capture: true, once: true });
  tapped.dispatchEvent(
    new MouseEvent("click", { ...at, detail: 1, bubbles: true, cancelable: true }),
  );
  const fresh = root.appendChild(document.createElement("button"));
  Object.assign(fresh.style, {
    display: "block",
    position: "fixed",
    inset: 0,
    width: "100%",
    height: "100%",
    zIndex: 50,
  });
  await null;
  const hit = hitAt(at);
  fresh.remove();
  return hit === fresh ? "the new control" : hit.className;
}

/** Runs in the page. Returns what is out of view or covered at a table in play. */
function hiddenAtTable({ width, height }) {
  const NEEDED = `.table-status [role=status], .clock, .table-commands button, .table-commands a,
    .land-buttons button, .mj-call, .mj-tools button, .mj-hand button, .mj-ready button`;
  const PIECES =
    "[data-man], [data-target], .land-cell, .land-spot, .clock, .mj-tile, .mj-standing";
  const COVERS = `.top-message, .table-status button, .trid-switch, .land-zoom, .land-pan, .land-bar,
    .mj-call, .mj-note, .mj-hint, .mj-waits, .mj-indicators, .mj-tools button`;
  /** Shadows and rounding may overlap by this many pixels. */
  const SLACK = 3;

  const overlap = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const boxOf = (element, frame) => {
    const box = element.getBoundingClientRect();
    return overlap(box, element.closest(frame)?.getBoundingClientRect() ?? box);
  };
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (one) =>
        one.checkVisibility({ visibilityProperty: true }) &&
        getComputedStyle(one).clipPath === "none" &&
        hasArea(one.getBoundingClientRect()),
    );
  const nameOf = (one) => `${one.className || one.tagName} "${one.ariaLabel ?? one.textContent}"`;
  const screen = { left: 0, top: 0, right: width, bottom: height };

  const outside = shown(NEEDED).filter((one) => {
    const whole = one.getBoundingClientRect();
    const seen = overlap(screen, boxOf(one, ".table-board"));
    return seen.right - seen.left < whole.width - 1 || seen.bottom - seen.top < whole.height - 1;
  });
  const pieces = shown(PIECES);
  const covered = shown(COVERS).flatMap((cover) =>
    pieces
      .filter((piece) => !cover.contains(piece) && !piece.closest(".mj-sheet"))
      .filter((piece) => hasArea(overlap(cover.getBoundingClientRect(), boxOf(piece, ".land-map"))))
      .slice(0, 1)
      .map((piece) => `${nameOf(cover)} covers ${nameOf(piece)}`),
  );
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollWidth > width + 1 || scrollHeight > height + 1;
  return [
    ...(scrolls ? ["the page scrolls"] : []),
    ...outside.map((one) => `${nameOf(one)} is out of view`),
    ...covered,
  ];
}

export async function auditDoubleTap(page, screen) {
  const hit = await page.evaluate(secondTap);
  if (hit !== null) assert.equal(hit, "tap-guard", `a second tap, on ${screen}`);
}

export const hiddenThings = (page) => page.evaluate(hiddenAtTable, page.viewportSize());

/** Checks a table in play at each of the small sizes, and restores the size that it had. */
export async function auditTableInView(person, screen) {
  const { page } = person;
  if ((await page.locator(".table[data-status=playing]").count()) === 0) return;
  const { width, height } = page.viewportSize();
  for (const size of SMALL_SIZES) {
    await person.resize(...size);
    assert.deepEqual(await hiddenThings(page), [], `at ${size.join(" x ")}, on ${screen}`);
  }
  await person.resize(width, height);
}
