if(NOT TARGET CLI11::CLI11)
  find_package(CLI11 2.1 CONFIG REQUIRED)
endif()
include_directories(${PROJECT_SOURCE_DIR})

# Each game's folder has its own programs.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
