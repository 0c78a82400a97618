# The system's libraries, as one target for each part of the game.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Takes the part's name, and then pkg-config's names.
function(gabion_needs part)
  pkg_check_modules(${part} REQUIRED IMPORTED_TARGET ${ARGN})
  add_library(${part}_libraries INTERFACE)
  target_link_libraries(${part}_libraries INTERFACE PkgConfig::${part})
endfunction()

gabion_needs(common fmt)
gabion_needs(sim libzstd)
gabion_needs(net libenet libsodium miniupnpc)
find_library(NATPMP natpmp REQUIRED)
target_link_libraries(net_libraries INTERFACE ${NATPMP})
gabion_needs(app libpng libutf8proc libzip sndfile tinygltf tomlplusplus)
if(GABION_FUZZ)
  return()
endif()

gabion_needs(window epoxy openal sfml-audio sfml-window x11 xrandr)
# Not every system has pkg-config files for these.
find_path(IMGUI_HEADERS imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(IMGUI imgui REQUIRED)
find_library(STB stb)
find_path(STB_HEADERS stb_truetype.h PATH_SUFFIXES stb)
target_include_directories(window_libraries SYSTEM INTERFACE ${IMGUI_HEADERS} $<$<BOOL:${STB_HEADERS}>:${STB_HEADERS}>)
target_link_libraries(window_libraries INTERFACE ${IMGUI} $<$<BOOL:${STB}>:${STB}>)
