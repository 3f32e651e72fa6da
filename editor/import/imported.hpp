#pragma once

#include "model/level.hpp"

#include <QImage>

/// What the reader of another program's file gives. Readers throw FileError and write nothing.
namespace upstage {

inline constexpr int maxVoxelScale = 16;

/// How a voxel model is turned into sprites.
struct VoxelOptions {
    View view = View::HeadOn;
    /// Pixels for each voxel.
    int scale = 2;
    /// Divides a model that has an overhang into parts that can be walked under.
    bool parts = true;
};

struct ImportedLevel {
    /// Tells it from the file's other levels, however it is renamed. A map needs none.
    QString key;
    /// Goes into its file's name, if there are several.
    QString name;
    /// Without prop sets: its references name those of the whole import. Every layer is `fixed` and
    /// has a `source`. What follows the last "-" in the id of an object or a marker is its own, and
    /// stays the same when the map changes.
    Level level;
};

struct Imported {
    /// None if the file is art.
    std::vector<ImportedLevel> levels;
    /// With keys and no paths. Art gives one. A prop's name stays the same when the file changes.
    std::vector<PropSet> sets;
    /// Images that the reader made. Props name them by these plain file names, and not by a path.
    std::map<QString, QImage> images;
    /// Sentences on what could not be carried over.
    QStringList notes;
    /// How they were drawn, if the file holds voxels.
    std::optional<VoxelOptions> voxels;

    void note(const QString& text) {
        if (!notes.contains(text)) {
            notes << text;
        }
    }
};

} // namespace upstage
