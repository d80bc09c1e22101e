import "./guide.css";
import { bold } from "../../../features/rules/markup";
import { Topic } from "../../../features/rules/Topic";
import { KeyList } from "../../../ui/KeyList";
import { KEYS, PointerHelp } from "../sheet/Controls";
import { speech } from "../speech";
import { useCorners } from "../tiles/useCorners";
import { ExampleHand } from "./Diagram";
import { NO_YAKU } from "./examples";
import { Calls, Dora, Furiten, Prices, Ready, Shape, Three, TileSet, Turn } from "./figures";
import { t } from "./locales";
import { AllYaku, CommonYaku } from "./YakuList";

const TERMS = { term: bold };

export function Guide() {
  const [corners] = useCorners();
  return (
    <div class="mj-guide" data-corners={corners || undefined}>
      <Basics />
      <Winning />
      <Reference />
    </div>
  );
}

function Basics() {
  return (
    <>
      <Topic
        title={t("The tiles")}
        figure={<TileSet />}
        caption={t("There are four of each of these 34 tiles.")}
      >
        <p>
          {t(
            "Four players race to complete a hand of tiles. The first to do so is paid by the others, and whoever has most points after several hands wins the game.",
          )}
        </p>
        <p>
          {t.rich(
            "Three <term>suits</term> run from 1 to 9. Their ones and nines are the <term>terminals</term>. The four winds and the three dragons have no numbers, and are the <term>honours</term>.",
            TERMS,
          )}
        </p>
        <p>
          {t(
            "You need not read the faces: the table can print a number or a letter in each corner.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("A complete hand")}
        figure={<Shape />}
        caption={t("Four sets and a pair: fourteen tiles.")}
      >
        <p>
          {t.rich(
            "You need <term>four sets and a pair</term>. A set is a <term>run</term> of three numbers in a row in one suit, or a <term>triplet</term> of three equal tiles.",
            TERMS,
          )}
        </p>
        <p>{t("Honours make no runs, and a run does not go on from 9 to 1.")}</p>
      </Topic>
      <Topic
        title={t("A turn")}
        figure={<Turn />}
        caption={t("The 8 of circles completes a run, so the lone West can go.")}
      >
        <p>
          {t.rich(
            "You hold thirteen tiles. On your turn you draw one from the <term>wall</term>, and discard one face up into your <term>river</term>. Then the player on your right goes on.",
            TERMS,
          )}
        </p>
        <p>{t("Keep pairs and neighbouring numbers. Let lone honours and terminals go first.")}</p>
        <p>
          {t.rich(
            "With one tile to go you are <term>tenpai</term>. Draw that tile and you win by <term>tsumo</term>. If somebody discards it, you win by <term>ron</term>.",
            TERMS,
          )}
        </p>
      </Topic>
      <Topic
        title={t("Calls")}
        figure={<Calls />}
        caption={t("The tile that was called lies on its side.")}
      >
        <p>
          {t(
            "You may take the latest discard to complete a set. The set is laid face up, and then you discard.",
          )}
        </p>
        <ul>
          <li>
            {t.rich("<term>Chi</term> makes a run, but only from the player on your left.", TERMS)}
          </li>
          <li>{t.rich("<term>Pon</term> makes a triplet, from anybody.", TERMS)}</li>
          <li>
            {t.rich(
              "<term>Kan</term> makes four of a kind, which count as a triplet, and you draw a replacement.",
              TERMS,
            )}
          </li>
        </ul>
        <p>
          {t.rich(
            "A call makes your hand <term>open</term>, which rules out riichi and several other ways to win. If in doubt, pass. A kan of four tiles that you drew yourself leaves the hand <term>closed</term>.",
            TERMS,
          )}
        </p>
      </Topic>
    </>
  );
}

function Winning() {
  return (
    <>
      <Topic
        title={t("You need a yaku")}
        figure={<ExampleHand example={NO_YAKU} />}
        caption={t("Complete, but it cannot win: after the pon it has no yaku.")}
      >
        <p>
          {t.rich(
            "A complete hand wins only if it has at least one <term>yaku</term>: a pattern in its tiles, or something special in how it was won.",
            TERMS,
          )}
        </p>
        <p>
          {t(
            "This is where most first games go wrong. Call a tile only if you know which yaku you will have.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Riichi: your first win")}
        figure={<Ready />}
        caption={t("The same tiles without the pon. With riichi, they win.")}
      >
        <p>{t.rich("<term>Riichi</term> is a yaku that any closed hand can have.", TERMS)}</p>
        <ol>
          <li>{t("Pass every chi, pon and kan.")}</li>
          <li>
            {t(
              "Collect sets until the Riichi button appears. Press it, and discard one of the bright tiles.",
            )}
          </li>
          <li>
            {t("From now on you discard whatever you draw, until you can press Ron or Tsumo.")}
          </li>
        </ol>
        <p>{t("Riichi stakes 1,000 points, which go to whoever wins next.")}</p>
      </Topic>
      <Topic title={t("The commonest yaku")}>
        <p>
          {t.rich(
            "Each yaku is worth some <term>han</term>, and they add up. Click a hand to see it scored.",
            TERMS,
          )}
        </p>
        <CommonYaku />
        <p class="hint">
          {t(
            "The framed tile is the winning one. Your seat's wind and the round's wind stand in the middle of the table.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Furiten")}
        figure={<Furiten />}
        caption={t("The 2 of bamboo is in your river, so ron is barred on the 5 too.")}
      >
        <p>
          {t.rich(
            "If you have discarded any tile that would complete your hand, you are <term>furiten</term>: you can win only by tsumo. The same holds after you let a winning tile go by, until your next discard, or in riichi for the rest of the hand.",
            TERMS,
          )}
        </p>
        <p>
          {t(
            "This is also your defence. When somebody declares riichi, the tiles in their river are safe from their ron.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Dora")}
        figure={<Dora />}
        caption={t(
          "After 9 comes 1. Winds go East, South, West, North, and dragons white, green, red.",
        )}
      >
        <p>
          {t.rich(
            "One tile of the wall lies face up. The tile that comes after it is the <term>dora</term>, and each one in a winning hand adds a han. So does each red five. Dora are no yaku.",
            TERMS,
          )}
        </p>
        <p>
          {t.rich(
            "Each kan turns up another indicator. A win in riichi also reveals those beneath them, for <term>ura dora</term>.",
            TERMS,
          )}
        </p>
      </Topic>
      <Topic
        title={t("Points, and the game")}
        figure={<Prices />}
        caption={t("What a ron pays, with the usual 30 fu.")}
      >
        <p>
          {t.rich(
            "Each han doubles a hand's worth, up to a limit. Small points called <term>fu</term>, for triplets and hard waits, matter below 5 han. After a ron the discarder pays it all. After a tsumo the others share it.",
            TERMS,
          )}
        </p>
        <p>
          {t.rich(
            "East is the <term>dealer</term>, who wins half as much again, and pays double for another's tsumo. The deal passes to the right, unless the dealer has won or is tenpai in a draw. Each repeat or draw adds a <term>honba</term>: 300 points more for the next win.",
            TERMS,
          )}
        </p>
        <p>
          {t("If the wall runs out, those who are not tenpai pay 3,000 in all to those who are.")}
        </p>
        <p>
          {t(
            "All start with 25,000. A game has an East and a South round, and in each everybody deals. It ends early if somebody falls below zero, and runs on for a while if nobody has 30,000. A table's variants may change this.",
          )}
        </p>
      </Topic>
    </>
  );
}

function Reference() {
  return (
    <>
      <Topic
        title={t("Three players")}
        figure={<Three />}
        caption={t("A North that is set aside counts as a dora.")}
      >
        <p>
          {t.rich(
            "The 2 to 8 of characters are left out, and there is no chi. You may set a North aside with <term>kita</term>, and draw a replacement. All start with 35,000, and a tsumo pays less, as one payer is missing.",
            TERMS,
          )}
        </p>
      </Topic>
      <Topic title={t("All the yaku")}>
        <AllYaku />
        <p class="hint">
          {t(
            "Some variants add renhou, a ron before your first draw, and count the hardest yakuman twice.",
          )}
        </p>
      </Topic>
      <Topic
        title={t("Playing here")}
        figure={<KeyList shortcuts={KEYS} />}
        caption={t("The keys at the table.")}
      >
        <PointerHelp />
        <p>
          {t(
            "A button appears for each call that you may make. A small arrow marks each discard that leaves you tenpai: point at it to see your waits, with a warning of furiten or of no yaku.",
          )}
        </p>
        <p>{t("The tab Text describes the table in words, and takes typed moves.")}</p>
        <p>{speech.howToType}</p>
      </Topic>
    </>
  );
}
