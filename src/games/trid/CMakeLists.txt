target_sources(parlor_games PRIVATE
  attacks.cpp
  catalogue.cpp
  explain.cpp
  keys.cpp
  legal_moves.cpp
  move_reader.cpp
  move_writer.cpp
  play.cpp
  position.cpp
  position_reader.cpp
  position_writer.cpp
  roster.cpp
  rules.cpp
  view.cpp
  written_move.cpp)
