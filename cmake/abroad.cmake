# The simulation and the reference games alone, for another compiler or another machine.

# These libraries are only headers, so this system's serve for any.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
foreach(name IN ITEMS boost cereal fmt tl utf8cpp xxhash.h zstd.h)
  find_path(GABION_HAS_${name} ${name} PATHS /usr/include /usr/local/include NO_DEFAULT_PATH REQUIRED)
  file(CREATE_LINK ${GABION_HAS_${name}}/${name} ${PROJECT_BINARY_DIR}/headers/${name} SYMBOLIC)
endforeach()

gabion_simulation()
target_include_directories(gabion_sim SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/headers)
# The JSON library has floating point in it.
set_source_files_properties(sim/persist/inspect.cpp PROPERTIES HEADER_FILE_ONLY ON)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES "general-regs-only")
  # So has fmt, which is therefore linked here and not compiled.
  target_link_libraries(gabion_sim PUBLIC fmt)
else()
  target_compile_definitions(gabion_sim PUBLIC FMT_HEADER_ONLY)
endif()
if(CMAKE_CROSSCOMPILING)
  # There is no zstd to link with, and so no files.
  foreach(name IN ITEMS container playback record_reader replay replay_export replay_index snapshot transfer)
    set_source_files_properties(sim/persist/${name}.cpp PROPERTIES HEADER_FILE_ONLY ON)
  endforeach()
else()
  target_link_libraries(gabion_sim PRIVATE zstd)
endif()

enable_testing()
include(cmake/reference.cmake)
