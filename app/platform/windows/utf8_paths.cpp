// Makes a path that is given as a narrow string UTF-8, as it is on every other system.
//
// libstdc++ gives a path's `string()` in UTF-8, but makes one from a string through `mbrtowc`, and the C library's
// knows no UTF-8. The linker sends those calls here instead.
#include <cstddef>
#include <cwchar>

#include <utf8proc.h>

extern "C" std::size_t __wrap_mbrtowc(wchar_t* out, const char* bytes, std::size_t size, std::mbstate_t* state) {
    constexpr wchar_t kReplacement = 0xfffd;
    if (out == nullptr || bytes == nullptr || state == nullptr) return static_cast<std::size_t>(-1);
    // A letter that takes two wide characters takes two calls, and the second is given its last byte.
    if (*state != 0) {
        *out = static_cast<wchar_t>(*state);
        *state = 0;
        return 1;
    }
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes),
                                                     static_cast<utf8proc_ssize_t>(size), &letter);
    if (length <= 0 || letter <= 0xffff) {
        *out = length <= 0 ? kReplacement : static_cast<wchar_t>(letter);
        return length <= 0 ? 1 : static_cast<std::size_t>(length);
    }
    *out = static_cast<wchar_t>(0xd800 + ((letter - 0x10000) >> 10));
    *state = 0xdc00 + (letter & 0x3ff);
    return static_cast<std::size_t>(length - 1);
}
