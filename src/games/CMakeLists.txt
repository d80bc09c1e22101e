add_library(parlor_games STATIC registry.cpp)
target_link_libraries(parlor_games
  PUBLIC parlor_core Boost::headers
  PRIVATE Boost::json pugixml::pugixml)
# An object of its own, so that a program can bring another registry, as examples/goofspiel does.
set_source_files_properties(registry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB games CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS games)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
