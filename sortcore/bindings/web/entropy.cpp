#include <cstddef>

extern "C" {

/// src/heap.ts provides it, and it cannot fail.
__attribute__((import_module("wasi_snapshot_preview1"), import_name("random_get"))) int
randomBytes(void* buffer, std::size_t size);

/// A new world takes a random number. Without JavaScript of its own, Emscripten 3 would abort.
int getentropy(void* buffer, std::size_t size) {
    return randomBytes(buffer, size);
}
}
