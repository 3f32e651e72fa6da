#pragma once

#include <QString>

namespace upstage {

class LevelScene;
struct BakedOrder;
struct Export;

/// Describes one kind of export, and says how to make it. To add a target, give it a folder with a
/// function that returns this, and add that to the table in targets.cpp.
struct ExportTarget {
    /// The value of --target. The editor's settings store it too.
    const char* name = nullptr;
    /// The words for it in the help of --target, such as "for a game".
    QString purpose;
    /// The text of its item in the export dialog.
    QString label;
    /// The ending of the main file.
    QString ending;
    /// Text that is near the start of every main file with this ending, and of no other file.
    const char* signature = nullptr;
    /// Adds the main file, the images and any warnings to `result`.
    void (*build)(LevelScene& scene, const BakedOrder& order, Export& result) = nullptr;
    /// Whether `build` takes the tiles of ground layers from the order, and not from the scene.
    bool takesGroundApart = false;
    /// Whether the images are inside the main file, and not beside it.
    bool holdsImages = false;
};

} // namespace upstage
