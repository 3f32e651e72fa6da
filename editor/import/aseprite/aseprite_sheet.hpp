#pragma once

#include "model/prop.hpp"

/// These types mirror the JSON file of an Aseprite sprite sheet. Points are on the sprite's canvas.
namespace upstage::aseprite {

/// A rectangle of the sheet.
struct Cel {
    QRect region;
    /// Whether it is rotated 90 degrees clockwise on the sheet.
    bool rotated = false;
    /// Its place on the canvas, before it was trimmed.
    QRect place;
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
};

struct Slice {
    QString name;
    /// Maps a frame to the pivot that applies from that frame on. There is at least one.
    std::map<int, QPoint> pivots;

    QPoint pivotAt(int frame) const;
};

struct Sheet {
    QString path;
    QString image;
    /// There is at least one entry.
    std::vector<Entry> entries;
    QStringList layers;
    std::vector<Tag> tags;
    /// The slices that have a pivot.
    std::vector<Slice> slices;
    /// Sentences that say what was left out.
    QStringList notes;

    /// Adds the sentence as a note, with `names` in it. It adds nothing if there are no names.
    void note(const QString& sentence, QStringList names);
};

/// Throws FileError.
Sheet readSheet(const QString& path);

} // namespace upstage::aseprite
