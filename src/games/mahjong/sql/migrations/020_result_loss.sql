-- PostgreSQL replaces the view in place, which keeps the rights that were granted on it.

-- sqlite:
DROP VIEW mahjong_decision;
CREATE VIEW mahjong_decision AS
-- postgres:
CREATE OR REPLACE VIEW mahjong_decision AS
-- both:
SELECT d.game_id, d.move_in_the_game, h.hand, d.seat, d.played, d.best, d.loss, d.is_mistake,
       x.turn, x.shanten, x.opponents_in_riichi, x.dealt_in, d.result_loss
FROM decision d
JOIN mahjong_hand h
  ON h.game_id = d.game_id AND d.move_in_the_game BETWEEN h.first_move AND h.last_move
LEFT JOIN mahjong_discard x ON x.game_id = d.game_id AND x.move_in_the_game = d.move_in_the_game;
