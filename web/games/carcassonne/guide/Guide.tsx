import "../pieces/pieces.css";
import "../map/map.css";
import "./guide.css";
import { useFetch } from "../../../api/useFetch";
import { Loading } from "../../../app/lazy";
import { linkTo } from "../../../app/router";
import { bold, kbd } from "../../../features/rules/markup";
import { Topic } from "../../../features/rules/Topic";
import { KeyList } from "../../../ui/KeyList";
import { KEYS } from "../board/Help";
import { loadTiles } from "../model/tileTable";
import { Diagram } from "./Diagram";
import examples from "./examples.json";
import { t } from "./locales";

export function Guide() {
  const { data, failure } = useFetch(() => loadTiles().then(() => true), null);
  if (failure) return <p class="failure">{failure}</p>;
  if (!data) return <Loading />;
  return (
    <>
      <Turn />
      <Scoring />
      <Expansions />
      <Controls />
    </>
  );
}

function Turn() {
  return (
    <>
      <Topic
        title={t("Lay a tile")}
        figure={<Diagram example={examples.placing} choosing />}
        caption={t(
          "The framed tile continues the city. It would also fit in the outlined cell, where it would continue the road.",
        )}
      >
        <p>
          {t(
            "Two to five players build one landscape from 72 tiles, and score for the roads, cities, cloisters and fields in it. The most points win.",
          )}
        </p>
        <p>
          {t(
            "In your turn you draw a tile and lay it edge to edge with those on the table, turned as you like. Wherever it touches a neighbour, road must meet road, city must meet city, and field must meet field.",
          )}
        </p>
        <p>{t("A tile that fits nowhere leaves the game, and you draw another.")}</p>
      </Topic>
      <Topic
        title={t("Place a follower")}
        figure={<Diagram example={examples.followers} />}
        caption={t(
          "Four followers: in a cloister, in a city, on a road and, with a hat, in a field. Each player's figures have a colour and a sign.",
        )}
      >
        <p>
          {t(
            "You have seven followers. After laying your tile you may put one on a road, city, cloister or field of that tile, to claim that feature.",
          )}
        </p>
        <p>
          {t(
            "The feature must be free: no follower may stand anywhere on it, however far away, not even one of yours.",
          )}
        </p>
        <p>
          {t(
            "Then every feature that the tile has completed pays, whoever holds it, and its followers go home to be used again. So you can claim a feature and score it in the same turn.",
          )}
        </p>
      </Topic>
    </>
  );
}

function Scoring() {
  return (
    <>
      <Topic
        title={t("Roads")}
        figure={<Diagram example={examples.road} />}
        caption={t("This road runs over four tiles, from a cloister to a junction.")}
      >
        <p>
          {t(
            "A road is complete when both its ends stop at a junction, a city or a cloister, or when it closes in a loop.",
          )}
        </p>
        <p>{t.rich("It pays <b>1 point for each tile</b>.", { b: bold })}</p>
      </Topic>
      <Topic
        title={t("Cities")}
        figure={<Diagram example={examples.city} />}
        caption={t("A city of four tiles, with one pennant.")}
      >
        <p>
          {t("A city is complete when its wall is closed all round and it has no hole inside.")}
        </p>
        <p>
          {t.rich(
            "It pays <b>2 points for each tile</b>, and <b>2 for each pennant</b>, the small blue shield on some tiles.",
            { b: bold },
          )}
        </p>
      </Topic>
      <Topic
        title={t("Cloisters")}
        figure={<Diagram example={examples.cloister} />}
        caption={t("Eight tiles surround this cloister.")}
      >
        <p>{t("A cloister is complete when tiles lie in all eight cells round it.")}</p>
        <p>
          {t.rich("It pays <b>9 points</b>: one for itself and one for each neighbour.", {
            b: bold,
          })}
        </p>
      </Topic>
      <Topic
        title={t("Sharing a feature")}
        figure={<Diagram example={examples.sharing} />}
        caption={t(
          "Red and Blue began two cities, and the tile at the bottom in the middle joined them. Each gets all 10 points.",
        )}
      >
        <p>
          {t(
            "You cannot put a follower on a feature that is held. But you can begin another one nearby, and join the two with a later tile.",
          )}
        </p>
        <p>
          {t.rich(
            "Whoever then has <b>the most followers</b> on it takes all the points, and the others get none. Players who tie each get the full points.",
            { b: bold },
          )}
        </p>
      </Topic>
      <Topic
        title={t("Fields")}
        figure={<Diagram example={examples.fields} />}
        caption={t(
          "Red's field touches two finished cities; the unfinished one does not count. The road cuts Blue's field off from all of them.",
        )}
      >
        <p>
          {t(
            "A field is a stretch of grass, bounded by roads, walls and the edge of the map. A follower there is a farmer, and stays until the game ends.",
          )}
        </p>
        <p>
          {t.rich(
            "At the end a field pays <b>3 points for each finished city</b> that it touches. One city can pay several fields.",
            { b: bold },
          )}
        </p>
        <p>
          {t(
            "Farmers often decide the game, but each is a follower that you never get back. For a first game you can switch them off among the table's variants.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("The end")}
        figure={<Diagram example={examples.end} />}
        caption={t("An unfinished city, road and cloister in the final scoring.")}
      >
        <p>
          {t(
            "The game ends after the turn with the last tile. What is unfinished still pays those who hold it:",
          )}
        </p>
        <ul>
          <li>{t("A road pays 1 for each tile.")}</li>
          <li>{t("A city pays only 1 for each tile and pennant.")}</li>
          <li>{t("A cloister pays 1, and 1 for each tile round it.")}</li>
        </ul>
        <p>{t("Then the fields pay, and the highest score wins. A tie is a shared win.")}</p>
      </Topic>
    </>
  );
}

function Expansions() {
  return (
    <>
      <Topic
        title={t("Expansion: The River")}
        figure={<Diagram example={examples.river} />}
        caption={t("The spring, and the first three tiles of a river.")}
      >
        <p>{t("Each expansion is a variant that you can choose for a new table.")}</p>
        <p>
          {t(
            "With the river, the game opens with twelve tiles that lead from a spring to a lake. Each must continue the river, and two bends in a row may not turn the same way. The river divides fields, and takes no follower.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Expansion: The Abbot")}
        figure={<Diagram example={examples.abbot} />}
        caption={t(
          "One abbot in a cloister, and one in a garden. The garden on the right is still free.",
        )}
      >
        <p>
          {t(
            "Your abbot goes into a cloister or a garden. A garden scores like a cloister, and takes no other figure.",
          )}
        </p>
        <p>
          {t(
            "Instead of placing a figure you may recall him. He scores at once, as he would at the end of the game.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Expansion: Inns & Cathedrals")}
        figure={<Diagram example={examples.inns} />}
        caption={t("A finished road with an inn, and a big follower in a city with a cathedral.")}
      >
        <p>
          {t(
            "There are 18 more tiles, room for a sixth player, and a big follower each, who counts as two.",
          )}
        </p>
        <p>
          {t(
            "A road with an inn pays 2 for each tile, and a city with a cathedral 3 for each tile and pennant. But if they are unfinished at the end, they pay nothing.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Expansion: Traders & Builders")}
        figure={<Diagram example={examples.traders} />}
        caption={t("A builder in a city with wine and grain, and a pig beside a farmer.")}
      >
        <p>
          {t(
            "There are 24 more tiles. Whoever completes a city takes the wine, grain and cloth in it, and at the end the most of each kind pays 10.",
          )}
        </p>
        <p>
          {t(
            "Your builder joins a road or city where you have a follower. When you extend it later, you get a second turn, but no third.",
          )}
        </p>
        <p>
          {t(
            "Your pig joins a field where you have a farmer. If you win that field, it pays you 4 for each city.",
          )}
        </p>
      </Topic>
    </>
  );
}

function Controls() {
  return (
    <>
      <Topic title={t("Playing on this page")}>
        <p>
          {t(
            "The page draws your tile and counts all points. Click or tap an outlined cell, do so again to turn the tile, and confirm. Then choose a numbered spot for a follower and confirm, or skip.",
          )}
        </p>
        <p>
          {t(
            "Drag to move the map, and zoom with the wheel or two fingers. Point at a follower or a score to light up its feature.",
          )}
        </p>
        <p>
          {t.rich(
            "The tab “Text” describes the whole table, and takes typed moves. A cell is two numbers: steps east and steps south of the start tile. Type <kbd>2 -1 left</kbd> or <kbd>2 -1 city west</kbd> for the tile, and then <kbd>city</kbd>, <kbd>field north</kbd> or <kbd>skip</kbd>. A question such as <kbd>?completes</kbd> or <kbd>?2 -1</kbd> finds every line with those words.",
            { kbd: kbd },
          )}
        </p>
        <p>
          {t.rich("One sheet shows <link>all the tiles</link>.", {
            link: linkTo("/tiles/carcassonne"),
          })}
        </p>
      </Topic>
      <Topic title={t("Keys")}>
        <KeyList shortcuts={KEYS} />
      </Topic>
    </>
  );
}
