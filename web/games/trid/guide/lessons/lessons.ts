import { t } from "../locales";
import type { Lesson } from "./lesson";

const KINGS = "Ke0KL1 ke9KL6";

const CLIMBER = { pieces: `${KINGS} Rb2W` };
const levels: Lesson = {
  name: "levels",
  title: t("Changing level"),
  summary: t("Move as seen from above, and stop on any level."),
  icon: "knight",
  steps: [
    {
      ...CLIMBER,
      task: t(
        "Seen from above, men move as in chess, and they may stop on any level. Pick the rook, then the star on b4N.",
      ),
      solutions: ["b2W-b4N"],
      hint: t("The star is on the middle board, N."),
      praise: t("Two cells forward and one level up, in a single move."),
    },
    {
      ...CLIMBER,
      played: ["b2W-b4N", "e9KL6-d9KL6"],
      task: t("Files and ranks run on from board to board. Follow file b up to b7B."),
      solutions: ["b4N-b7B"],
      hint: t("The star is on the top board, B."),
      praise: t("Height costs nothing: only the way seen from above counts."),
    },
    {
      pieces: `${KINGS} Ba2W rd5B pd5N`,
      task: t(
        "Two black men share the cell d5. You capture only the one on whose square you land. Take the rook on d5B.",
      ),
      solutions: ["a2W-d5B"],
      hint: t("Follow the bishop's diagonal to d5, and choose the top board."),
      praise: t("From the bottom board to the top. The pawn below is untouched."),
    },
    {
      pieces: `${KINGS} Rc4W Ba2W nc4N`,
      task: t(
        "Nothing moves straight up or down, so the knight on c4N is safe from the rook below it. Capture it all the same.",
      ),
      solutions: ["a2W-c4N"],
      hint: t("The bishop stands in another cell, on the knight's diagonal."),
      praise: t("A man attacks every level of other cells, but never its own cell."),
    },
    {
      pieces: `${KINGS} Nb2W Pd2W`,
      task: t("The small attack boards are levels like any other. Jump to z1QL1 with the knight."),
      solutions: ["b2W-z1QL1"],
      hint: t("File z lies to the left of file a: two files left, and one rank back."),
      praise: t("Files z and e exist only where an attack board stands."),
    },
  ],
};

const blocking: Lesson = {
  name: "blocking",
  title: t("Blocking"),
  summary: t("A man blocks its cell on every level."),
  icon: "bishop",
  steps: [
    {
      pieces: `${KINGS} Rc1W Ra4N pc3N nc4W`,
      task: t(
        "A man blocks its cell on every level. So only one of your rooks can capture the knight on c4W. Which?",
      ),
      solutions: ["a4N-c4W"],
      hint: t("File c is shut by the pawn on c3N, but rank 4 is open."),
      praise: t("The tiny pawn on c3W is your warning: that cell is blocked from another level."),
    },
    {
      pieces: `${KINGS} Rb1W pb4N`,
      task: t(
        "You cannot pass a blocked cell, but you may stop in it. Put the rook on b4W, right below the pawn.",
      ),
      solutions: ["b1W-b4W"],
      hint: t("Stay on the bottom board, W."),
      praise: t("Rook and pawn now share a cell, and neither can touch the other."),
    },
    {
      pieces: "Kb1W Bd2W rb8B ke9KL6",
      task: t("Check! The rook on b8B attacks your king down file b. Block it with the bishop."),
      solutions: ["d2W-b4W", "d2W-b4N"],
      hint: t("The bishop's diagonal meets file b on rank 4."),
      praise: t("Either level of b4 will do: the whole cell is blocked."),
    },
    {
      pieces: "Ka2W Rz0QL1 bd0KL1 ke9KL6",
      task: t("Only men block; gaps do not. Capture the bishop on d0KL1."),
      solutions: ["z0QL1-d0KL1"],
      hint: t("The rook slides along rank 0, from one attack board to the other."),
      praise: t("The cells b0 and c0 have no squares, but lines run across them."),
    },
  ],
};

const CROWDED = { pieces: "Kd0KL1 Ne1KL1 rb8B ke9KL6", boards: "QL2w QL6b KL1w KL6b" };
const boards: Lesson = {
  name: "boards",
  title: t("Attack boards"),
  summary: t("Move the small boards, and ride on them."),
  icon: "rook",
  steps: [
    {
      pieces: `${KINGS} Db2W`,
      task: t(
        "In place of a man, you may move an empty board of your own. Pick the tab marked QL1, then the star on QL3.",
      ),
      solutions: ["QL1-QL3"],
      hint: t("A board is picked up by its handle, the tab at its side."),
      praise: t("A board goes one or two pin numbers along its wing, and its squares go with it."),
    },
    {
      pieces: `${KINGS} Pz3QL3`,
      boards: "QL3w QL6b KL1w KL6b",
      task: t(
        "A board can carry one man, forward or sideways but never back. Take the pawn from QL3 to QL5.",
      ),
      solutions: ["QL3-QL5"],
      hint: t("Pick the board by its handle, not the pawn."),
      praise: t("The pawn had no square in front of it, and yet it has gained two ranks."),
    },
    {
      ...CROWDED,
      task: t(
        "With two men on it, the board on KL1 cannot move. Make room: jump to c2W with the knight.",
      ),
      solutions: ["e1KL1-c2W"],
      hint: t("The knight on e1KL1 goes two files left and one rank forward."),
      praise: t("Now the king is the only passenger."),
    },
    {
      ...CROWDED,
      played: ["e1KL1-c2W", "b8B-d8B"],
      task: t("Check, down file d! Escape in style: carry the king across to QL1."),
      solutions: ["KL1-QL1"],
      hint: t("Move the board on KL1 sideways, to the same number on the other wing."),
      praise: t("Four files in one move. A king alone on a board is hard to catch."),
    },
    {
      pieces: `${KINGS} Na6QL4`,
      boards: "QL1w QL4b KL1w KL6b",
      task: t(
        "The board on QL4 is Black's, but a lone passenger commands any board. Ride it to QL6.",
      ),
      solutions: ["QL4-QL6"],
      hint: t("Pick the black handle marked QL4."),
      praise: t("Hijacked! It obeys Black again once your knight gets off."),
    },
  ],
};

const HOME = "Kd0KL1 Re0KL1 Rz0QL1 Dz1QL1 Da1QL1 Dd1KL1";
const WITH_QUEEN = { pieces: `${HOME} De1KL1 Qa0QL1 kd9KL6 ra8B`, castling: "KQ" };
const castling: Lesson = {
  name: "castling",
  title: t("Castling"),
  summary: t("King and rook move at once, even across the gap."),
  icon: "king",
  steps: [
    {
      ...WITH_QUEEN,
      task: t(
        "On the king's side, king and rook simply swap squares. Pick the king, then the rook on e0KL1.",
      ),
      solutions: ["O-O"],
      hint: t("Castling is the king's move, so pick the king first."),
      praise: t("That is written O-O. It is allowed from your second move on."),
    },
    {
      ...WITH_QUEEN,
      task: t("To castle on the queen's side, the king needs the queen's square. Move her to b1W."),
      solutions: ["a0QL1-b1W"],
      hint: t("The queen on a0QL1 goes one cell diagonally, down to the main board."),
      praise: t("The square a0QL1 is free."),
    },
    {
      ...WITH_QUEEN,
      played: ["a0QL1-b1W", "a8B-c8B"],
      task: t(
        "Black's rook aims at the gap between your boards, but that does not matter. Castle: king to a0QL1.",
      ),
      solutions: ["O-O-O"],
      hint: t("Castling is the king's move, so pick the king first."),
      praise: t("King and rook have both changed wings. That is written O-O-O."),
    },
    {
      pieces: `${HOME} kd9KL6 re9KL6`,
      castling: "KQ",
      task: t(
        "The king may not castle out of check, or into it. Only one side is safe here. Castle there.",
      ),
      solutions: ["O-O-O"],
      hint: t("Black's rook looks down file e, so go to the queen's side."),
      praise: t("Remember too that a king or rook that has moved, or been carried, cannot castle."),
    },
  ],
};

const RUNNER = { pieces: `${KINGS} Pa7B` };
const promotion: Lesson = {
  name: "promotion",
  title: t("Promotion"),
  summary: t("An overhanging board makes the way longer."),
  icon: "queen",
  steps: [
    {
      pieces: `${KINGS} Pb7B`,
      task: t("Files b and c end on rank 8. Move the pawn to b8B, and choose what it becomes."),
      solutions: ["b7B-b8B"],
      hint: t("Move the pawn one cell forward."),
      praise: t("A pawn may become a queen, rook, bishop or knight."),
    },
    {
      ...RUNNER,
      task: t(
        "Now file a, where the board on QL6 overhangs the corner. Move the pawn to a8B, and watch.",
      ),
      solutions: ["a7B-a8B"],
      hint: t("Stay on the main board, B."),
      praise: t("Still a pawn! While a board overhangs the corner, the file goes on to rank 9."),
    },
    {
      ...RUNNER,
      played: ["a7B-a8B", "e9KL6-e8KL6"],
      task: t("Take the last step, up to a9QL6."),
      solutions: ["a8B-a9QL6"],
      hint: t("Move the pawn one cell forward."),
      praise: t("That is the end of the file, whoever owns the board."),
    },
    {
      pieces: `${KINGS} Pa8B`,
      boards: "QL1b QL6w KL1w KL6b",
      task: t(
        "This time the board over your pawn is your own. Promote without moving the pawn: take the board on QL6 away.",
      ),
      solutions: ["QL6-QL4", "QL6-QL5"],
      hint: t("Pick the board by its handle, not the pawn."),
      praise: t("Without the overhang the file ends on rank 8, so the pawn promotes at once."),
    },
    {
      pieces: "Ke0KL1 kb5B Pd8B",
      turn: "b",
      played: ["KL6-KL4"],
      task: t(
        "Black has just moved the board away from over your pawn on d8B. Choose what the pawn becomes.",
      ),
      solutions: ["d8B"],
      hint: t("Any of the four will do."),
      praise: t("That choice is free: it is still your move."),
    },
  ],
};

/** In the order in which they are best taken. */
export const LESSONS: readonly Lesson[] = [levels, blocking, boards, castling, promotion];

export function pathOf(name: string): string {
  return `/rules/trid/lessons/${name}`;
}
