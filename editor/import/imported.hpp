#pragma once

#include "model/level.hpp"

#include <QImage>

/// These types hold the result of reading another program's file. Readers throw FileError and write
/// nothing.
namespace upstage {

inline constexpr int maxVoxelScale = 16;

/// Says how a voxel model is turned into sprites.
struct VoxelOptions {
    View view = View::HeadOn;
    /// The number of pixels for each voxel.
    int scale = 2;
    /// Whether a model with an overhang is divided into parts that characters can walk under.
    bool parts = true;
};

struct ImportedLevel {
    /// Identifies the level within its source, even after a rename. It is empty if the source is a
    /// single map.
    QString key;
    /// The name is used in the level's file name, if the source has several levels.
    QString name;
    /// The level has no prop sets; its references name those of the whole import. Every layer is
    /// `fixed` and has a `source`. In the id of an object or a marker, the text after the last "-"
    /// is unique, and stays the same when the map changes.
    Level level;
};

struct Imported {
    /// There are no levels if the source is art.
    std::vector<ImportedLevel> levels;
    /// The sets have keys but no paths. Art has one set. A prop keeps its name when the source
    /// changes.
    std::vector<PropSet> sets;
    /// The images that the reader made. Props refer to them by these file names, without a folder.
    std::map<QString, QImage> images;
    /// Sentences that say what could not be imported.
    QStringList notes;
    /// The options that were used, if the source holds voxels.
    std::optional<VoxelOptions> voxels;
    /// The files that were read besides the source and the images of the props, such as tilesets.
    QStringList inputs;

    /// Adds an image under an unused name like `stem`, and returns its file name. A null image
    /// becomes one clear pixel.
    QString addImage(const QString& stem, QImage image);

    void note(const QString& text) {
        if (!notes.contains(text)) {
            notes << text;
        }
    }
};

} // namespace upstage
