import { linkTo } from "../../../app/router";
import { bold, kbd } from "../../../features/rules/markup";
import { Topic } from "../../../features/rules/Topic";
import { Diagram } from "./Diagram";
import { Pieces, SideView, TopView } from "./figures";
import { pathOf } from "./lessons/lessons";
import { t } from "./locales";
import { START } from "./setup";

const KINGS = "Ke0KL1 ke9KL6";

function Practice({ lesson }: { lesson: string }) {
  return <p>{t.rich("<link>Try it on the board</link>", { link: linkTo(pathOf(lesson)) })}</p>;
}

/** The rules, for somebody who may not know chess either. */
export function Topics() {
  return (
    <>
      <Topic
        title={t("The set and the aim")}
        figure={<SideView />}
        caption={t(
          "The start, from the side. White is at the foot of the stairs, and Black at the top.",
        )}
      >
        <p>
          {t(
            "White and Black take turns, White first. You win by checkmate: you attack the enemy king, and no move can save it.",
          )}
        </p>
        <p>
          {t.rich(
            "Three <b>main boards</b> rise like stairs: W, N and B, for White's, the neutral one and Black's. Four small <b>attack boards</b> stand on their corners, and can move.",
            { b: bold },
          )}
        </p>
      </Topic>

      <Topic
        title={t("Think from above")}
        figure={<TopView />}
        caption={t(
          "The bars show each main board's ranks. The cell b4 has two squares, b4W and b4N.",
        )}
      >
        <p>
          {t.rich(
            "From above, the boards overlap into one grid of six <b>files</b>, z and a to e, and ten <b>ranks</b>, 0 to 9.",
            { b: bold },
          )}
        </p>
        <p>
          {t.rich(
            "A file and a rank make a <b>cell</b>, such as b4. A <b>square</b> is a cell on one level, such as b4N.",
            { b: bold },
          )}
        </p>
        <p>
          {t(
            "The flat view lays the levels out next to each other. Point at a square, and its cell lights up on every level.",
          )}
        </p>
      </Topic>

      <Topic
        title={t("The men")}
        figure={<Diagram setup={START} />}
        caption={t(
          "The start in the flat view. Kings, queens and rooks begin on the attack boards.",
        )}
      >
        <p>
          {t(
            "Seen from above, they move as in ordinary chess. A man captures an enemy by landing on its square.",
          )}
        </p>
        <Pieces />
      </Topic>

      <Topic
        title={t("Changing level")}
        figure={<Diagram setup={{ pieces: `${KINGS} Nb2W` }} levels={["W", "N"]} selected="b2W" />}
        caption={t("The knight on b2W reaches the cells a4, c4 and d3 on W and on N alike.")}
      >
        <p>
          {t(
            "Work out the move from above. Then stop on any level of that cell, however far up or down it is.",
          )}
        </p>
        <p>{t("A move must change the cell: nothing moves or attacks straight up or down.")}</p>
        <Practice lesson="levels" />
      </Topic>

      <Topic
        title={t("Blocking")}
        figure={
          <Diagram setup={{ pieces: `${KINGS} Rb2W pb4N` }} levels={["W", "N"]} selected="b2W" />
        }
        caption={t(
          "The pawn on b4N stops the rook. The rook may capture it, or stop below it on b4W, but cannot reach b5.",
        )}
      >
        <p>
          {t(
            "A man blocks its whole cell, on every level. The empty squares above and below it show it in miniature.",
          )}
        </p>
        <p>
          {t("You may still stop in a blocked cell. And a gap between the boards blocks nothing.")}
        </p>
        <Practice lesson="blocking" />
      </Topic>

      <Topic
        title={t("Attack boards")}
        figure={
          <Diagram
            setup={{ pieces: "Kc2W ke9KL6 Ra0QL1", boards: "QL1w QL6b KL3w KL6b" }}
            levels={["W", "N", "QL1", "QL2", "QL3", "KL1"]}
            selected="QL1"
          />
        }
        caption={t(
          "The board on QL1 can carry its rook forward to QL2 or QL3, or sideways to KL1.",
        )}
      >
        <p>
          {t.rich(
            "The corners of the main boards are twelve <b>pins</b>: QL1 to QL6 on the queen's wing, and KL1 to KL6 on the king's. In place of a man, you may move a board to a free pin: one or two numbers along its wing, or straight across.",
            { b: bold },
          )}
        </p>
        <ul>
          <li>
            {t.rich("<b>Empty</b>, it is moved by its owner, in any direction.", { b: bold })}
          </li>
          <li>
            {t.rich("<b>With one man</b>, it is moved by that man's player, forward or sideways.", {
              b: bold,
            })}
          </li>
          <li>{t.rich("<b>With more</b>, it stays where it is.", { b: bold })}</li>
        </ul>
        <Practice lesson="boards" />
      </Topic>

      <Topic
        title={t("Castling")}
        figure={
          <Diagram
            setup={{
              pieces: "Kd0KL1 Re0KL1 Rz0QL1 Dd1KL1 De1KL1 Dz1QL1 Da1QL1 Dc2W Bc1W ke9KL6",
              castling: "KQ",
            }}
            levels={["W", "QL1", "KL1"]}
            selected="d0KL1"
          />
        }
        caption={t("The king may castle with either rook. Pick the king, then the rook.")}
      >
        <p>
          {t(
            "On the king's side, king and rook swap squares. On the queen's side, the king crosses to the queen's empty square, and the rook takes the king's.",
          )}
        </p>
        <p>
          {t(
            "Neither may have moved or been carried, and the king may not be in check before or after. Nobody castles on the first move.",
          )}
        </p>
        <Practice lesson="castling" />
      </Topic>

      <Topic
        title={t("Promotion")}
        figure={
          <Diagram
            setup={{ pieces: "Ke0KL1 kd5B Pa8B Pc7B", boards: "QL1w QL6b KL1w KL4b" }}
            levels={["B", "QL6", "KL6"]}
            selected="a8B"
          />
        }
        caption={t(
          "Under the board on QL6, the pawn on a8B has one more step to go. The pawn on c7B promotes on c8B.",
        )}
      >
        <p>
          {t(
            "A pawn that gets to the end of its file becomes a queen, rook, bishop or knight. It may ride there on a board.",
          )}
        </p>
        <p>
          {t(
            "On files a and d, an attack board over the last corner makes the file one rank longer. If the board leaves, a pawn that waits under it promotes at once.",
          )}
        </p>
        <Practice lesson="promotion" />
      </Topic>

      <Topic title={t("Check, draws and en passant")}>
        <ul>
          <li>
            {t.rich(
              "An attacked king is in <b>check</b>. No move may leave your own king in check.",
              {
                b: bold,
              },
            )}
          </li>
          <li>
            {t.rich(
              "The game is a <b>draw</b> if the player to move has no move and is not in check, if only the kings are left, if a position stands for the third time, after fifty moves each without a capture or a pawn's advance, or by agreement.",
              { b: bold },
            )}
          </li>
          <li>
            {t.rich(
              "Right after a pawn's double step, an enemy pawn beside it may capture it <b>en passant</b>, landing on any level of the cell that it passed.",
              { b: bold },
            )}
          </li>
        </ul>
        <p class="hint">
          {t(
            "These are Jens Meder's tournament rules. A table may add two variants: queen pawns and rotating boards.",
          )}
        </p>
      </Topic>

      <Topic title={t("Playing here")}>
        <ul>
          <li>
            {t.rich(
              "<b>Pointer or finger.</b> Pick a man, or a board by its handle, and then one of the marked places. A mouse can drag too, and draws arrows with its right button. A move made in your opponent's turn waits for yours.",
              { b: bold },
            )}
          </li>
          <li>
            {t.rich(
              "<b>Keys.</b> On the board, the arrows go from square to square, <key>PgUp</key> and <key>PgDn</key> change level, <key>M</key> goes through your men or the destinations, <key>Enter</key> picks and <key>Esc</key> lets go. <key>F</key> turns the board round.",
              { b: bold, key: kbd },
            )}
          </li>
          <li>
            {t.rich(
              "<b>Typing.</b> <key>/</key> opens the table in words, which suits a screen reader. Type <key>b2W b4N</key>, <key>Nb3N</key>, <key>QL1 QL3</key> or <key>O-O</key>, or ask what stands in a cell with <key>?b4</key>.",
              { b: bold, key: kbd },
            )}
          </li>
          <li>
            {t.rich(
              "<b>3D.</b> The switch above the board shows the set in space. Drag to turn it; you can play there too.",
              { b: bold },
            )}
          </li>
        </ul>
      </Topic>
    </>
  );
}
