target_sources(parlor_games PRIVATE
  comparison.cpp
  follower.cpp
  json_text.cpp
  mjai_reader.cpp
  mjai_words.cpp
  mjai_writer.cpp
  narration.cpp
  tags.cpp
  tenhou6_order.cpp
  tenhou6_reader.cpp
  tenhou6_words.cpp
  tenhou6_writer.cpp)
