#pragma once

#include "import/imported.hpp"
#include "model/prop.hpp"

/// These types mirror the JSON file of an Aseprite sprite sheet. Points are on the sprite's canvas.
namespace upstage::aseprite {

/// This limit keeps the difference of two points within the offsets that a prop can have.
inline constexpr int maxPointOffset = sortcore::maxExtent / 4;

/// A rectangle of the sheet.
struct Cel {
    QRect region;
    /// Whether it is rotated 90 degrees clockwise on the sheet.
    bool rotated = false;
    /// Its place on the canvas, before it was trimmed.
    QRect place;
    /// The name of one of the import's own images. It is empty for the sheet's image.
    QString image;
    /// The layer, if the layers were exported separately, and the number of its blend mode.
    QString layer;
    int blendMode = 0;

    /// Returns the cel's pixels, turned upright.
    QImage pixelsIn(const QImage& sheet) const;
};

/// An item of "frames": a frame, or one layer of it.
struct Entry {
    QString name;
    Cel cel;
    /// The size is invalid if the file does not state it.
    QSize canvas;
    int milliseconds = 100;
};

struct Tag {
    enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

    QString name;
    int from = 0;
    /// The last frame. It is `from` - 1 if all frames were empty and were not exported.
    int to = 0;
    Direction direction = Direction::Forward;
    int line = 0;
    /// How many times it plays, or 0 if it loops. In ping-pong, each way counts as one time.
    int repeat = 0;
};

struct Slice {
    QString name;
    /// Maps a frame to the pivot that applies from that frame on. There is at least one.
    std::map<int, QPoint> pivots;

    QPoint pivotAt(int frame) const;
};

struct Sheet {
    struct Layer {
        QString name;
        /// Groups have none.
        std::optional<int> blendMode;
    };

    QString path;
    QString image;
    /// The version of Aseprite that wrote it, if it says so.
    QString version;
    /// A JSON file has at least one entry.
    std::vector<Entry> entries;
    std::vector<Layer> layers;
    std::vector<Tag> tags;
    /// The slices that have a pivot.
    std::vector<Slice> slices;

    /// These name what is left out.
    QStringList slicesWithoutPivot;
    QStringList slicesWithoutSprite;
    QStringList emptyTags;
    QStringList longRepeats;
    QStringList hiddenLayers;
    QStringList withUserData;

    void addTag(Tag tag);
    void addSlice(Slice slice);
    /// Throws FileError if there are too many tags or slices.
    void checkCounts() const;
    void noteLosses(Imported& imported) const;
};

/// Notes the keys that it does not know. Throws FileError.
Sheet readSheet(const QString& path, Imported& imported);

} // namespace upstage::aseprite
