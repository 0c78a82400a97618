# Targets are made from folders: every .cpp file under one belongs to it.

set(GABION_WARNINGS
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wdouble-promotion -Wimplicit-fallthrough -Wformat=2)

# g++ 12 sees overlapping copies in any "text" + std::string that it inlines (its bug 105329).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  list(APPEND GABION_WARNINGS -Wno-restrict)
endif()

# On the system that checks every change, the game is built as its tests build it, so the two share one compilation.
# Elsewhere a newer compiler's warning must not keep a player from playing.
cmake_host_system_information(RESULT distribution QUERY DISTRIB_ID)
cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_ID)
set(is_tested_system OFF)
if("${distribution} ${release} ${CMAKE_CXX_COMPILER_ID}" MATCHES "^debian 12 GNU$" AND NOT GABION_ABROAD)
  set(is_tested_system ON)
endif()
option(GABION_STRICT "Treat warnings in the source as errors" ${is_tested_system})

# Code for one system is in a folder named for it. Its headers have macros, so each file is compiled by itself.
set(GABION_OTHER_SYSTEM "/platform/windows/")
if(WIN32)
  set(GABION_OTHER_SYSTEM "/platform/posix/")
endif()

# Compiles the folders as one file, and at that level of optimisation in a release. Reading the game's headers costs as
# much as a thousand lines, so few files are quicker from cold.
function(gabion_join target group level)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    if(NOT GABION_WHOLE)
      set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  if(NOT GABION_ABROAD)
    set_source_files_properties(${PROJECT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:${level}>)
  endif()
endfunction()

function(gabion_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "${GABION_OTHER_SYSTEM}[^/]*$")
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(GET parent FILENAME group)
      if(group MATCHES "^(posix|windows)$")
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        continue()
      endif()
      if(GABION_WHOLE AND NOT folder MATCHES "^tests")
        set(group whole)
      endif()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GABION_UNITY} UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

function(gabion_warnings target)
  target_compile_options(${target} PRIVATE ${GABION_WARNINGS} $<$<BOOL:${GABION_STRICT}>:-Werror>)
endfunction()

function(gabion_library target)
  add_library(${target} STATIC)
  gabion_sources(${target} ${ARGN})
  gabion_warnings(${target})
endfunction()

function(gabion_simulation)
  gabion_library(gabion_sim sim)
  gabion_join(gabion_sim scenario -O1 sim)
  gabion_join(gabion_sim persist -O1 sim/persist)
  gabion_join(gabion_sim colony -O2 sim/colony sim/vehicles)
  gabion_join(gabion_sim ground -O3 sim/world sim/map sim/terrain sim/mapgen)
  gabion_join(gabion_sim fight -O3 sim/core sim/game sim/sight sim/people sim/path sim/combat sim/ai)
endfunction()

function(gabion_program target)
  add_executable(${target})
  gabion_sources(${target} ${ARGN})
  gabion_warnings(${target})
endfunction()
