add_library(parlor_games STATIC
  registry.cpp
  trid/catalogue.cpp
  trid/explain.cpp
  trid/legal_moves.cpp
  trid/move_reader.cpp
  trid/move_writer.cpp
  trid/play.cpp
  trid/position.cpp
  trid/position_reader.cpp
  trid/position_writer.cpp
  trid/roster.cpp
  trid/rules.cpp
  trid/view.cpp
  trid/written_move.cpp)
target_link_libraries(parlor_games PUBLIC parlor_core Boost::headers)
