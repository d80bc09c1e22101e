target_sources(parlor_games PRIVATE catalogue.cpp play.cpp rules.cpp view.cpp)
