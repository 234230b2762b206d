#pragma once

// The writer's one way to Windows' headers. Only its own .cpp files include this, so no macro reaches the game.

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4668) // These headers test undefined macros, which Unreal's build makes an error.
#endif

#include <winsock2.h> // Before windows.h.

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>
#include <ws2tcpip.h>

#ifdef _MSC_VER
#pragma warning(pop)
#endif

#endif
