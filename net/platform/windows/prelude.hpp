// Comes first in every file of `net` on Windows, whose headers make macros of two of the simulation's words.
#pragma once

#include <winsock2.h>
#include <ws2tcpip.h>

#undef far
#undef near
#undef FAR
#undef NEAR
#define FAR
#define NEAR
