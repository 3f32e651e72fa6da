#pragma once

#include <QByteArray>
#include <QPoint>
#include <QSize>

#include <vector>

/// These functions write the parts of an Aseprite document.
namespace upstage::aseprite_file {

/// Encodes the numbers as little-endian, two bytes each.
inline QByteArray words(const std::vector<int>& values) {
    QByteArray bytes;
    for (const int value : values) {
        bytes.append(static_cast<char>(value)).append(static_cast<char>(value >> 8));
    }
    return bytes;
}

inline QByteArray longs(const std::vector<int>& values) {
    QByteArray bytes;
    for (const int value : values) {
        bytes += words({value, value >> 16});
    }
    return bytes;
}

inline QByteArray sized(const QByteArray& bytes) {
    return longs({static_cast<int>(bytes.size()) + 4}) + bytes;
}

inline QByteArray text(const QByteArray& name) {
    return words({static_cast<int>(name.size())}) + name;
}

/// Returns pixels in the colours of a LetterImage.
inline QByteArray pixels(const QByteArray& letters) {
    QByteArray bytes;
    for (const char letter : letters) {
        bytes += letter == '.' ? QByteArray(4, '\0') : letter + QByteArray::fromHex("c800ff");
    }
    return bytes;
}

inline QByteArray layer(int flags, int type, int depth, int blend = 0,
                        const QByteArray& more = {}) {
    return sized(words({0x2004, flags, type, depth, 0, 0, blend, 255, 0}) + text("Ink") + more);
}

inline QByteArray celOfType(int type, int index, QPoint at, const QByteArray& rest) {
    return sized(words({0x2005, index, at.x(), at.y()}) + "\xFF" +
                 words({type, 0, 0, 0}).append('\0') + rest);
}

/// The cel is one row of `width` pixels.
inline QByteArray cel(int index, QPoint at, int width, const QByteArray& bytes) {
    return celOfType(2, index, at, words({width, 1}) + qCompress(bytes).mid(4));
}

inline QByteArray frame(const QByteArray& chunks, int milliseconds = 100) {
    return sized(words({0xF1FA, 0, milliseconds, 0, 0, 0}) + chunks);
}

/// The canvas is 4 x 4.
inline QByteArray document(const QByteArrayList& frames, int bits = 32) {
    return sized(
        words({0xA5E0, static_cast<int>(frames.size()), 4, 4, bits, 1}).leftJustified(124, '\0') +
        frames.join());
}

} // namespace upstage::aseprite_file
