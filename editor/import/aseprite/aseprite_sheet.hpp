#pragma once

#include "model/prop.hpp"

/// The JSON file of an Aseprite sprite sheet, as it is stored. Points are on the sprite's canvas.
namespace upstage::aseprite {

/// A rectangle of the sheet.
struct Cel {
    QRect region;
    /// Turned a quarter clockwise on the sheet.
    bool rotated = false;
    /// Where it lay before it was trimmed.
    QRect place;
};

/// An item of "frames": a frame, or one layer of it.
struct Entry {
    QString name;
    Cel cel;
    /// Invalid if the file does not state it.
    QSize canvas;
    int milliseconds = 100;
};

struct Tag {
    enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

    QString name;
    int from = 0;
    /// One less than `from` if all its frames were empty and were not exported.
    int to = 0;
    Direction direction = Direction::Forward;
    int line = 0;
};

struct Slice {
    QString name;
    /// By the frame from which each holds. At least one.
    std::map<int, QPoint> pivots;

    QPoint pivotAt(int frame) const;
};

struct Sheet {
    QString path;
    QString image;
    /// At least one.
    std::vector<Entry> entries;
    QStringList layers;
    std::vector<Tag> tags;
    /// Those with a pivot.
    std::vector<Slice> slices;
    /// On what the above leaves out.
    QStringList notes;

    /// Puts `names` into the sentence, if there are any.
    void note(const QString& sentence, QStringList names);
};

/// Throws FileError.
Sheet readSheet(const QString& path);

} // namespace upstage::aseprite
