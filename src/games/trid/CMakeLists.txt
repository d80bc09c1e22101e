target_sources(parlor_games PRIVATE
  catalogue.cpp
  explain.cpp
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
