# Makes a library of a folder, so that a new file needs no line in any list.
#
#   parlor_library(NAME FOLDER [EXCLUDE REGEX] [PUBLIC LIBRARY...] [PRIVATE LIBRARY...])
#
# defines parlor_NAME from the .cpp files below FOLDER whose path within it does not match REGEX.
function(parlor_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" EXCLUDE "PUBLIC;PRIVATE")
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  list(TRANSFORM sources PREPEND ${folder}/)
  add_library(parlor_${name} STATIC ${sources})
  target_link_libraries(parlor_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# Makes parlor_NAME of the game in FOLDER. Its folders cli/ and server/ belong to the program.
function(parlor_game name folder)
  parlor_library(${name} ${folder} EXCLUDE "^(cli|server)/"
    PUBLIC parlor_nn parlor_records PRIVATE pugixml::pugixml)
  file(GLOB migrations CONFIGURE_DEPENDS ${folder}/sql/migrations/*)
  if(migrations)
    parlor_embed(parlor_${name} ${name}_migrations ${folder}/sql/migrations ${migrations})
  endif()
  file(GLOB weights CONFIGURE_DEPENDS ${folder}/bot/weights/*)
  if(weights)
    parlor_embed(parlor_${name} ${name}_weights ${folder}/bot/weights ${weights})
  endif()
  file(GLOB puzzles CONFIGURE_DEPENDS ${folder}/puzzles/data/*)
  if(puzzles)
    parlor_embed(parlor_${name} ${name}_puzzles ${folder}/puzzles/data ${puzzles})
  endif()
endfunction()
