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

struct Frame {
    /// Bottom first. Several if the layers were exported apart.
    std::vector<Cel> cels;
    int milliseconds = 100;
};

struct Tag {
    enum class Direction : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

    QString name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
};

struct Slice {
    QString name;
    /// By the frame from which each holds. At least one.
    std::map<int, QPoint> pivots;

    QPoint pivotAt(int frame) const;
};

struct Sheet {
    QString image;
    QSize canvas;
    /// At least one.
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    /// Those with a pivot.
    std::vector<Slice> slices;
    /// On what the above leaves out.
    QStringList notes;
};

/// Throws FileError.
Sheet readSheet(const QString& path);

} // namespace upstage::aseprite
