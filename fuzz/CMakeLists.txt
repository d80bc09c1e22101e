# Of the club and the network, only what the targets call: the rest would double the build.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB sitting CONFIGURE_DEPENDS ${src}/club/sitting/*.cpp)
add_library(parlor_fuzzed STATIC
  ${sitting} ${src}/club/import_plan.cpp ${src}/club/pace.cpp ${src}/store/reckoning.cpp
  ${src}/net/line/command.cpp ${src}/net/line/words.cpp
  ${src}/net/mjai/interpreter.cpp ${src}/net/mjai/results.cpp ${src}/net/mjai/sight.cpp
  ${src}/net/mjai/words.cpp)
target_link_libraries(parlor_fuzzed PUBLIC parlor_games Boost::json)

# The targets live with the tests, which call them too.
set(tests ${PROJECT_SOURCE_DIR}/tests)
add_executable(parlor_fuzz main.cpp ${tests}/fuzz/samples.cpp ${tests}/fuzz/targets.cpp)
target_include_directories(parlor_fuzz PRIVATE ${tests})
target_link_libraries(parlor_fuzz PRIVATE parlor_fuzzed)
target_link_options(parlor_fuzz PRIVATE -fsanitize=fuzzer)
