import { type Brush, oval } from "./brush";
import type { Landmark } from "./layout";

// Things that stand upright however their tile is turned. Each is drawn about the origin.

export const STONE = "#e6dcc6";
export const WATER = "#62aedb";
export const SHADOW = "rgb(40 35 15 / 22%)";
const STONE_SHADE = "#bfb197";
const PLASTER = "#fbf1d9";
const PLASTER_SHADE = "#e2cfa8";
const DARK = "#53392a";
const SLATE = "#54729c";
const ROOFS = ["#c9553a", "#d86f42", "#b5452f", "#cf6238", "#a9553c", "#c9553a", "#667c9c"];

/** `chance`, from 0 to 1, chooses among the looks. */
export function house(brush: Brush, chance: number): void {
  const roof = ROOFS[Math.floor(chance * 70) % ROOFS.length] ?? DARK;
  if (chance < 0.5) brush.context.scale(-1, 1);
  brush.fill(oval(0, 4, 6.5, 1.8), SHADOW);
  if (Math.abs(chance - 0.5) < 0.15) {
    brush.shape("M-3.2 4.5v-7h6.4v7Z", PLASTER);
    brush.shape("M-4.2-2 0-7.5 4.2-2Z", roof);
    brush.fill("M-.8 4.5v-2.6h1.6v2.6ZM-2-.8h1.2v1.3H-2ZM.8-.8H2v1.3H.8Z", DARK);
    return;
  }
  brush.shape("M-1 4V-.5h6.2V4Z", PLASTER_SHADE);
  brush.shape("M-5.5 4V-.5L-3.2-4-1-.5V4Z", PLASTER);
  brush.shape("M-3.4-4.6H3.8L6.2.2h-7Z", roof);
  brush.fill("M-4 4V1.4h1.5V4ZM.5 1.4h1.2v1.2H.5ZM3 1.4h1.2v1.2H3Z", DARK);
}

export function tower(brush: Brush): void {
  brush.fill(oval(1, 3.6, 5, 2), SHADOW);
  brush.shape("M-3.5-4v7q3.5 2.4 7 0v-7Z", STONE);
  brush.fill("M1.3-4v8q1.2-.3 2-1.1V-4Z", STONE_SHADE);
  brush.shape("M-4.5-3.8 0-10.5l4.5 6.7q-4.5 2.2-9 0Z", "#b5452f");
  brush.fill("M-.9-1h1.1v2.4H-.9Z", DARK);
}

export function gate(brush: Brush): void {
  brush.fill(oval(1, 5, 8.5, 2), SHADOW);
  brush.shape("M-7 5V-7h2v1.5h1.5V-7h2v2.5h3V-7h2v1.5H5V-7h2V5Z", STONE);
  brush.fill("M4.8-5h2v9.8h-2Z", STONE_SHADE);
  brush.shape("M-2.8 5V.8a2.8 2.8 0 0 1 5.6 0V5Z", DARK);
}

export function tree(brush: Brush, chance: number): void {
  brush.fill(oval(1, 4.2, 4.4, 1.5), SHADOW);
  brush.fill("M-.6 4.4V0H.6v4.4Z", DARK);
  if (chance < 0.3) {
    brush.fill("M0-7l3 4.6H1.8L4 2.4h-8l2.2-4.8H-3Z", "#3c7443");
    return;
  }
  brush.fill(oval(-2, 0, 2.8) + oval(2, 0, 2.8) + oval(0, -2.4, 3.1), "#4b8539");
  brush.fill(oval(-1, -2.6, 1.9) + oval(-2.4, -0.6, 1.4), "#6ba548");
}

function cloister(brush: Brush): void {
  brush.fill(oval(1, 12, 17, 3.5), SHADOW);
  brush.shape("M-15 11V1h30v10Z", PLASTER_SHADE);
  brush.shape("M-16.5 2-13-5h26l3.5 7Z", "#b5452f");
  brush.shape("M4-2v-14h7v14Z", PLASTER);
  brush.shape("M3-15.5 7.5-24l4.5 8.5Z", "#b5452f");
  brush.shape("M-9 13V-2l6.5-8L4-2v15Z", PLASTER);
  brush.shape("M-10.8-1.2-2.5-12l8.3 10.8H3L-2.5-8-8-1.2Z", "#c9553a");
  const arch = (x: number, y: number) => `M${x} ${y}v-3a1.1 1.1 0 0 1 2.2 0v3Z`;
  brush.fill(arch(-13.2, 9) + arch(6, 9) + arch(10.5, 9) + arch(6.4, -9.5), DARK);
  brush.fill(`M-5 13V8a2.5 2.5 0 0 1 5 0v5Z${oval(-2.5, 0, 1.8)}`, DARK);
  brush.stroke("M-2.5-12v-5m-1.7 1.7h3.4", DARK, 0.9);
}

function cathedral(brush: Brush): void {
  brush.fill(oval(0, 2, 26), "#ead9ae");
  brush.fill(oval(1, 20, 20, 4), SHADOW);
  brush.shape("M-21 18V6h42v12Z", STONE_SHADE);
  brush.shape("M-22.5 7-18 0h36l4.5 7Z", SLATE);
  brush.shape("M-7 20V-5l7-9 7 9v25Z", "#f6efdf");
  for (const x of [-15, 7]) {
    brush.shape(`M${x} 20v-33h8v33Z`, STONE);
    brush.shape(`M${x - 1}-13l5-16 5 16Z`, SLATE);
    brush.fill(`M${x + 2.8}-4v-5l1.2-2 1.2 2v5Zm0 14V4l1.2-2 1.2 2v6Z`, DARK);
  }
  brush.shape(oval(0, 0, 4), "#4f86c6");
  brush.stroke("M-4 0h8M0-4v8M-2.8-2.8l5.6 5.6m0-5.6-5.6 5.6", "#f4d35e", 0.6);
  brush.fill("M-3.5 20v-7Q-3.5 10 0 8q3.5 2 3.5 5v7Z", DARK);
  brush.stroke("M0-14v-6m-2 2h4", DARK, 1);
}

function garden(brush: Brush): void {
  brush.fill(oval(0, 0, 10.5), "#eadfb8");
  brush.stroke(oval(0, 0, 10.5), "#35692f", 2.4);
  ["#e2627f", "#f2c53d", "#9a6cc9", "#f08a4b"].forEach((colour, quarter) => {
    const bed = () => {
      brush.fill("M1.2 1.2h7a8 8 0 0 1-7 7Z", "#5c9a44");
      brush.fill(oval(3, 5.6, 1.3) + oval(5.6, 3, 1.3) + oval(3.4, 3.4, 1), colour);
    };
    brush.at({ x: 0, y: 0 }, bed, 1, (quarter * Math.PI) / 2);
  });
  brush.shape(oval(0, 0, 2.2), WATER);
}

function inn(brush: Brush): void {
  const pond = "M-13 7q0-6 8-6t14 1q5 2 3 6t-12 4.5T-13 7Z";
  brush.stroke(pond, "#dcd3a0", 2);
  brush.fill(pond, WATER);
  brush.stroke("M-8 8h4m4 2h5", "#d8eefa", 0.7);
  brush.shape("M-8 3v-8H7v8Z", PLASTER);
  brush.stroke("M-8-1.5H7M-4.5-5v8M3.5-5v8", DARK, 0.6);
  brush.shape("M2.5-9v-4.5h2.2V-9Z", STONE_SHADE);
  brush.shape("M-9.8-4.5-6.5-11.5h12l3.3 7Z", "#d23c2c");
  brush.fill("M-2 3V-.5h3V3Z", DARK);
  brush.stroke("M7-3h5", DARK, 0.7);
  brush.shape("M8.6-2.5h3.2v3.3H8.6Z", "#f4c542");
}

function well(brush: Brush): void {
  brush.shape("M-2.6-1v2.6q2.6 2 5.2 0V-1Z", STONE_SHADE);
  brush.shape(oval(0, -1, 2.6, 1.5), WATER);
}

function spring(brush: Brush): void {
  brush.shape("M-12-6-7-16l5 3 4-6 7 7 3 6-7-2-5 1-6-1Z", "#a9a79c");
  brush.fill("M2-19l7 7 3 6-7-2Z", "#85847c");
  brush.stroke("M-.5-12q-1.5 5 0 11", "#dff1fb", 2.4);
  brush.stroke("M-5 0q4.5 4 9 0M-7 3q6.5 5 13 0", "#dff1fb", 0.7);
}

function lake(brush: Brush): void {
  brush.stroke("M-16 6q2-2 4 0t4 0M4 14q2-2 4 0t4 0M-12-12q2-2 4 0t4 0", "#d8eefa", 0.7);
  brush.shape("M-2 1h14l-3 3.5H1Z", "#8a5a36");
  brush.shape("M5 0v-12l6.5 12ZM4 0v-9l-4.5 9Z", PLASTER);
}

function pennant(brush: Brush): void {
  const shield = "M-6.5-7.5h13V0q0 5.5-6.5 8.5Q-6.5 5.5-6.5 0Z";
  brush.stroke(shield, DARK, 3);
  brush.stroke(shield, "#fff", 1.9);
  brush.fill(shield, "#2456a8");
  brush.fill("M-5.5 1.5 0-4.5l5.5 6-1.7 2.3L0-.4l-3.8 4.2Z", "#f6cf47");
}

function token(brush: Brush, rim: string): void {
  brush.shape(oval(0, 0, 9), rim);
  brush.fill(oval(0, 0, 7.4), "#fffaf0");
}

function wine(brush: Brush): void {
  token(brush, "#7b2d5b");
  brush.shape("M-3.2-5h6.4q2.6 5 0 10h-6.4q-2.6-5 0-10Z", "#a8693a");
  brush.stroke("M-4.2-2.4h8.4M-4.2 2.4h8.4", DARK, 0.9);
}

function grain(brush: Brush): void {
  token(brush, "#d9a21b");
  brush.stroke("M-2 6 3-2M2 6-3-2M0 6.4V-3", "#96690f", 0.8);
  brush.shape(
    oval(-3.3, -2, 1.3, 2.5) + oval(3.3, -2, 1.3, 2.5) + oval(0, -3.8, 1.3, 2.6),
    "#edbb3a",
  );
}

function cloth(brush: Brush): void {
  token(brush, "#2b7f9e");
  brush.shape("M-4.5-3h8v7.5l-2-1.2-2 1.2-2-1.2-2 1.2Z", "#58b3d3");
  brush.shape("M-4.5-4.8h8.5a1.6 1.6 0 0 1 0 3.2h-8.5a1.6 1.6 0 0 1 0-3.2Z", "#2b7f9e");
}

export const LANDMARKS: Record<Landmark["name"], (brush: Brush) => void> = {
  cloister,
  cathedral,
  garden,
  inn,
  well,
  spring,
  lake,
  pennant,
  wine,
  grain,
  cloth,
};
