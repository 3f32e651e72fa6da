#pragma once

#include "cli/command_line.hpp"
#include "editor/support/scratch.hpp"
#include "formats/level_files.hpp"
#include "import/sources.hpp"
#include "problems/live_level.hpp"
#include "scene/painting.hpp"

#include <gmock/gmock.h>

#include <QTextStream>

namespace upstage {

/// Imports as the command line does, and draws the result.
class ImportFixture : public testing::Test {
protected:
    /// Returns the path of `output`, and leaves the notes and problems in `messages`.
    QString importAs(const QString& source, const QString& output, const QStringList& flags = {}) {
        QString printed;
        QString complaints;
        QTextStream out(&printed);
        QTextStream errors(&complaints);
        QString path = scratch.path(output);
        EXPECT_EQ(runCommandLine(QStringList{"import", source, "-o", path, "--afresh"} + flags, out,
                                 errors),
                  0)
            << complaints;
        messages = complaints.toStdString();
        return path;
    }

    static std::string readErrorOf(const QString& source, const VoxelOptions& options = {}) {
        try {
            readSource(source, options);
        } catch (const FileError& error) {
            return error.what();
        }
        return "no error";
    }

    static QImage drawn(const Level& level, const QRect& area) {
        LiveLevel live(level);
        return renderLevel(live.scene, area).convertToFormat(QImage::Format_ARGB32);
    }

    /// Returns a line for each row, with a letter for each pixel. "." is clear, and "?" is an
    /// unknown colour.
    static std::string lettered(const QImage& image, const std::map<QRgb, char>& letters) {
        std::string text;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const auto letter = letters.find(image.pixel(x, y));
                text += qAlpha(image.pixel(x, y)) == 0 ? '.'
                        : letter == letters.end()      ? '?'
                                                       : letter->second;
            }
            text += '\n';
        }
        return text;
    }

    static QStringList namesIn(const auto& items) {
        QStringList names;
        for (const auto& item : items) {
            names << item.name;
        }
        return names;
    }

    support::Scratch scratch;
    std::string messages;
};

/// An image made from lines of letters. Each letter has its own colour.
struct LetterImage {
    explicit LetterImage(const QStringList& rows)
        : image(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()),
                QImage::Format_ARGB32) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const char letter = rows[y][x].toLatin1();
                image.setPixel(x, y, letter == '.' ? 0 : qRgb(letter, 200, 0));
                letters[qRgb(letter, 200, 0)] = letter;
            }
        }
    }

    QImage image;
    std::map<QRgb, char> letters;
};

} // namespace upstage
