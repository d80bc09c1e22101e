const KEYS = {
  "N, P": "The next or previous cell or spot",
  "1 to 9": "The spot with that number",
  R: "Turn the tile, or change the figure",
  Space: "Confirm, or skip",
  Esc: "Take the choice back",
  A: "Recall the abbot",
  Arrows: "Pan, once the map has the focus; elsewhere, step through the game",
  "+, −, 0": "Zoom in, zoom out, fit all",
  F: "Tint the fields by owner",
  "S, T": "The scores, the tiles that remain",
};

export function Help({ tinyCity }: { tinyCity: unknown }) {
  return (
    <div class="land-help">
      <p>
        Lay your tile so that its edges match, then put a follower on it if you like. Whoever has
        the most followers on a feature scores it.
      </p>
      <dl>
        <dt>Road</dt>
        <dd>1 a tile</dd>
        <dt>City</dt>
        <dd>
          2 a tile and pennant, or 1 if unfinished at the end.
          {tinyCity === 2 && " A city of two tiles pays only 2, as in the first two editions."}
        </dd>
        <dt>Cloister</dt>
        <dd>1, and 1 for each tile around it</dd>
        <dt>Field</dt>
        <dd>At the end, 3 for each finished city that it touches</dd>
      </dl>
      <h3>Keys</h3>
      <dl>
        {Object.entries(KEYS).map(([key, meaning]) => [
          <dt key={key}>{key}</dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
      <a href="/tiles/carcassonne" target="_blank" rel="noopener">
        All the tiles on one sheet
      </a>
    </div>
  );
}
