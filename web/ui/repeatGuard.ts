// Keeps a double tap, or a key that is held down, from making a second choice.

/** A little longer than the slowest double tap. */
const GUARD_MS = 480;
/** The square around the finger, in pixels, in which the second tap may land. */
const GUARD_SIZE = 64;
const CONTROLS = "button, a[href], summary, label";

/** The control that was pressed, and whether it still offers the same choice. */
function pressedAt(target: EventTarget | null) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const text = control?.textContent;
  return {
    control,
    isUnchanged: () => !control || (control.isConnected && control.textContent === text),
  };
}

/**
 * For a moment after a tap, whatever comes to lie under the finger is covered. The control that was
 * tapped may be tapped again, as a step through the moves is.
 */
function guardTaps(): void {
  const cover = document.createElement("div");
  cover.className = "tap-guard";
  // It must not take the focus either.
  cover.onmousedown = (event) => event.preventDefault();
  let stop = () => {};

  function onClick({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
    // A click that comes from the keyboard has no count.
    if (detail === 0 || target === cover) return;
    stop();
    const { control, isUnchanged } = pressedAt(target);
    const observer = new MutationObserver(() => {
      // A modal dialog lies above everything outside it.
      const top = document.querySelector("dialog[open]") ?? document.body;
      if (cover.parentElement === top) return;
      const under = document.elementFromPoint(x, y)?.closest(CONTROLS) ?? control;
      if (isUnchanged() && under === control) return;
      Object.assign(cover.style, {
        left: `${x - GUARD_SIZE / 2}px`,
        top: `${y - GUARD_SIZE / 2}px`,
        width: `${GUARD_SIZE}px`,
        height: `${GUARD_SIZE}px`,
      });
      top.append(cover);
    });
    observer.observe(document.body, {
      childList: true,
      characterData: true,
      attributeFilter: ["open"],
      subtree: true,
    });
    const timer = setTimeout(() => stop(), GUARD_MS);
    stop = () => {
      clearTimeout(timer);
      observer.disconnect();
      cover.remove();
    };
  }
  addEventListener("click", onClick, true);
}

/** A held Enter presses a control again only if it is the one on which the key went down. */
function guardKeys(): void {
  let first = pressedAt(null);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter") return;
    const now = pressedAt(event.target);
    if (!event.repeat) first = now;
    else if (now.control !== first.control || !first.isUnchanged()) event.preventDefault();
  }
  addEventListener("keydown", onKeyDown, true);
}

export function guardAgainstRepeats(): void {
  guardTaps();
  guardKeys();
}
