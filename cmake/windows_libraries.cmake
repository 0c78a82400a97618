# The libraries that packaging/windows/libraries.sh has built, as one target for each part of the game.

set(prefix $ENV{GABION_PREFIX})
find_package(Threads REQUIRED)
enable_language(RC)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)

# Takes the part's name, and then the libraries, each before those that it uses.
function(gabion_needs part)
  add_library(${part}_libraries INTERFACE)
  target_link_libraries(${part}_libraries INTERFACE ${ARGN})
endfunction()

gabion_needs(common)
target_include_directories(common_libraries SYSTEM INTERFACE ${prefix}/include ${prefix}/include/imgui ${prefix}/include/stb ${prefix}/include/AL)
target_link_directories(common_libraries INTERFACE ${prefix}/lib)
target_compile_definitions(common_libraries INTERFACE FMT_HEADER_ONLY NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00
                           MINIUPNP_STATICLIB NATPMP_STATICLIB SFML_STATIC SODIUM_STATIC UTF8PROC_STATIC ZIP_STATIC EPOXY_PUBLIC=extern
                           TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)

# Its header is the whole library, and this system's copy serves.
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT "#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
add_library(tinygltf STATIC ${PROJECT_BINARY_DIR}/tinygltf.cpp)
target_link_libraries(tinygltf PRIVATE common_libraries)
target_compile_options(tinygltf PRIVATE -O1)

gabion_needs(sim zstd)
gabion_needs(net enet sodium miniupnpc natpmp iphlpapi ws2_32 winmm)
target_compile_options(net_libraries INTERFACE "SHELL:-include ${PROJECT_SOURCE_DIR}/net/platform/windows/prelude.hpp")
gabion_needs(app png utf8proc zip z tinygltf ${prefix}/lib/libsndfile.dll.a psapi winmm ole32 uuid)
gabion_needs(window imgui epoxy sfml-audio-s sfml-window-s sfml-system-s ${prefix}/lib/libOpenAL32.dll.a vorbisenc vorbisfile vorbis FLAC ogg
             opengl32 gdi32 imm32 winmm)
