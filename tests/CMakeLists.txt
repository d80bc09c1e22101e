find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(parlor_tests ${sources})
target_include_directories(parlor_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(parlor_tests PRIVATE PARLOR_ROOT="${PROJECT_SOURCE_DIR}")
# The tests spend their time in the libraries; optimising their own code only slows the build.
target_compile_options(parlor_tests PRIVATE -O0)
# With the example's registry, so that what is checked of every game is checked of a fourth.
target_link_libraries(parlor_tests PRIVATE
  parlor_arena parlor_goofspiel Boost::json GTest::gmock_main rapidcheck)
set_target_properties(parlor_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
add_test(NAME parlor_tests COMMAND parlor_tests)
