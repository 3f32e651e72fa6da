#include "world.hpp"

#include <cstdio>

// Godot starts the extension here.
namespace upstage::godot {
namespace {

void begin(void* library, std::int32_t level) {
    if (level == Initialization::sceneLevel) {
        ClassBinding<World> binding(library);
        addSorterMethods(binding);
        addCanvasMethods(binding);
    }
}

void end(void* library, std::int32_t level) {
    if (level == Initialization::sceneLevel) {
        const StringName name = nameOf(World::className);
        engine.unregisterClass(library, &name);
    }
}

} // namespace

/// upstage.gdextension names this function.
extern "C" UPSTAGE_EXPORT bool upstageStart(FindFunction find, void* library,
                                            Initialization* initialization) {
    try {
        engine = Interface(find);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "Upstage cannot start: %s.\n", failure.what());
        return false;
    }
    *initialization = {Initialization::sceneLevel, library, begin, end};
    return true;
}

} // namespace upstage::godot
