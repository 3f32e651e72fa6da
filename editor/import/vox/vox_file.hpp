#pragma once

#include "import/vox/voxel_grid.hpp"

#include <QRgb>
#include <QString>

#include <bitset>
#include <map>
#include <set>

/// The chunks of a MagicaVoxel file, as they are stored.
namespace upstage::vox {

using Palette = std::array<QRgb, 256>;

struct Voxel {
    std::array<std::uint8_t, 3> at;
    std::uint8_t colour;
};

struct Model {
    Point size{};
    std::vector<Voxel> voxels;
};

/// Quarter turns and mirrors, and then a move.
struct Transform {
    /// Each axis of the result takes this axis of the point, with this sign.
    Point axes{0, 1, 2};
    Point signs{1, 1, 1};
    Point move{};

    Point turned(Point p) const {
        return {signs[0] * p[axes[0]], signs[1] * p[axes[1]], signs[2] * p[axes[2]]};
    }
};

/// A transform, a group or a shape of the scene graph.
struct Node {
    /// Of its chunk, in bytes.
    qsizetype offset = 0;
    QString name;
    bool hidden = false;
    int layer = -1;
    /// That of the first frame.
    Transform transform;
    std::vector<int> children;
    /// One for each frame.
    std::vector<int> models;
};

struct File {
    QString path;
    std::vector<Model> models;
    Palette palette{};
    /// By id. The root is 0. Older files have none.
    std::map<int, Node> nodes;
    std::set<int> hiddenLayers;
    /// The colours that are glass, metal or the like.
    std::bitset<256> materials;
    bool animated = false;

    [[noreturn]] void fail(qsizetype offset, const QString& cause) const;
};

/// Throws FileError.
File readChunks(const QString& path);

} // namespace upstage::vox
