target_sources(parlor_games PRIVATE
  action.cpp
  catalogue.cpp
  edition.cpp
  explain.cpp
  legality.cpp
  map.cpp
  pile.cpp
  play.cpp
  rules.cpp
  scoring.cpp
  state.cpp
  tiles.cpp
  tiles_json.cpp
  turn.cpp
  turn_list_reader.cpp
  turn_list_writer.cpp
  view.cpp)
