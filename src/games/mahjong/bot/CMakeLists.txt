target_sources(parlor_games PRIVATE
  features.cpp
  forecast.cpp
  holding.cpp
  loss.cpp
  mind.cpp
  network.cpp
  plain.cpp
  prospect.cpp
  routes.cpp
  sight.cpp
  strong.cpp
  threat.cpp
  weights.cpp)
