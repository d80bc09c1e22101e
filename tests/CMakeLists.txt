find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

add_library(parlor_test_support STATIC support/bids.cpp support/checks.cpp)
target_include_directories(parlor_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# The tests spend their time in the libraries; optimising their own code only slows the build.
target_compile_options(parlor_test_support PUBLIC -O0)
target_link_libraries(parlor_test_support PUBLIC parlor_games GTest::gmock_main rapidcheck)

# Makes the program parlor_NAME_tests of the C++ files in the folders that follow NAME.
function(parlor_tests name)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(parlor_${name}_tests ${sources})
  # With the example's registry, so that what is checked of every game is checked of a fourth.
  target_link_libraries(parlor_${name}_tests PRIVATE parlor_goofspiel parlor_test_support)
  set_target_properties(parlor_${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
  add_test(NAME ${name} COMMAND parlor_${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

parlor_tests(engine engine learning nn)
target_link_libraries(parlor_engine_tests PRIVATE parlor_learning)
foreach(name trid mahjong carcassonne)
  parlor_tests(${name} ${name})
endforeach()

if(PARLOR_SERVER)
  add_library(parlor_test_server STATIC support/test_server.cpp)
  target_link_libraries(parlor_test_server PUBLIC parlor_arena parlor_test_support)
  parlor_tests(server db net features arena)
  parlor_tests(conformance conformance fuzz)
  target_link_libraries(parlor_server_tests PRIVATE parlor_test_server)
  target_link_libraries(parlor_conformance_tests PRIVATE parlor_test_server)
endif()
