#pragma once

#include "import/vox/voxel_grid.hpp"

#include <QRgb>
#include <QStringList>

#include <bitset>
#include <map>
#include <set>

/// These types mirror the chunks of a MagicaVoxel file.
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

/// A transform applies quarter turns and mirrors first, and then a move.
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
    /// The offset of its chunk in the file, in bytes.
    qsizetype offset = 0;
    QString name;
    bool hidden = false;
    int layer = -1;
    /// The transform of the first frame.
    Transform transform;
    std::vector<int> children;
    /// A shape has one model for each frame.
    std::vector<int> models;
};

struct File {
    QString path;
    std::vector<Model> models;
    Palette palette{};
    /// The nodes by id. The root has the id 0. Older files have no nodes.
    std::map<int, Node> nodes;
    std::set<int> hiddenLayers;
    /// The colours that have a special material, such as glass or metal.
    std::bitset<256> materials;
    /// Whether the scene graph has more than one frame.
    bool animated = false;
    /// The first models are the frames of one animation, if a PACK chunk counts more than one.
    int packedFrames = 0;
    /// The chunks and attributes that the reader does not know.
    QStringList unread;

    [[noreturn]] void fail(qsizetype offset, const QString& cause) const;
};

/// Throws FileError.
File readChunks(const QString& path);

} // namespace upstage::vox
