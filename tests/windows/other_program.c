/* Does what other programs on Windows do to Upstage's files.
 *   hold FILE   keeps a file open for reading, until a line is entered.
 *   load DLL    loads the add-on's library as Godot does, and looks for its entry. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

int wmain(int count, wchar_t** arguments) {
    if (count != 3) {
        return 2;
    }
    if (wcscmp(arguments[1], L"load") == 0) {
        const HMODULE library = LoadLibraryW(arguments[2]);
        return library && GetProcAddress(library, "upstageStart") ? 0 : 1;
    }
    if (!_wfopen(arguments[2], L"rb")) {
        return 1;
    }
    puts("open");
    fflush(stdout);
    getchar();
    return 0;
}
