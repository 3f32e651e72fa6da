#include "formats/aseprite/aseprite_sheet.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "formats/record_list.hpp"

#include <QRegularExpression>
#include <QSet>

namespace upstage::aseprite {
namespace {

using sortcore::maxExtent;

constexpr int longestDuration = 65'535;
/// So that the difference of two points is still an offset that a prop can have.
constexpr int farthestPoint = maxExtent / 4;
constexpr std::array tagDirections{"forward", "reverse", "pingpong", "pingpong_reverse"};

QPoint pointIn(Record& record, int low, int high) {
    return {record["x"].integer(low, high), record["y"].integer(low, high)};
}

QSize sizeIn(Record& record) {
    return {record["w"].integer(0, maxExtent), record["h"].integer(0, maxExtent)};
}

struct NamedFrame {
    QString name;
    Frame frame;
};

/// Keys that differ only by a frame number were written in its order, so a tool that has since
/// sorted them, with 10 before 2, changes nothing.
void restoreOrder(std::vector<NamedFrame>& frames) {
    static const QRegularExpression numbered(
        QStringLiteral(R"(^(.*\D)?(\d+)(\.aseprite|\.ase|\.png)?$)"));
    const QString start = numbered.match(frames.front().name).captured(1);
    std::multimap<qint64, NamedFrame> byNumber;
    for (const NamedFrame& frame : frames) {
        const QRegularExpressionMatch match = numbered.match(frame.name);
        if (!match.hasMatch() || match.captured(1) != start) {
            return;
        }
        byNumber.emplace(match.captured(2).toLongLong(), frame);
    }
    std::ranges::transform(byNumber, frames.begin(), [](const auto& pair) { return pair.second; });
}

class SheetReader {
public:
    Sheet read(const Field& root, const QString& path) {
        Record record(root);
        Record meta(record["meta"]);
        sheet_.image = imageOf(meta, path);
        if (const auto size = meta.find("size")) {
            Record stated(*size);
            bounds_ = {{0, 0}, sizeIn(stated)};
        }
        stackLayers(readFrames(record["frames"]), meta);
        forEachRecord(meta, "frameTags", [&](Record& tag) { readTag(tag); });
        forEachRecord(meta, "slices", [&](Record& slice) { readSlice(slice); });
        forEachRecord(meta, "layers", [&](Record& layer) { noteUserData(layer); });
        note(QObject::tr("Slices without a pivot were left out: %1."), withoutPivot_);
        note(QObject::tr("These tags repeat a set number of times, and will loop instead: %1."),
             counted_);
        note(QObject::tr("User data was left out from: %1."), withData_);
        return std::move(sheet_);
    }

private:
    static QString imageOf(Record& meta, const QString& path) {
        const QDir folder = QFileInfo(path).dir();
        const auto image = meta.find("image");
        if (!image) {
            return folder.filePath(stemOf(path) + ".png");
        }
        // Older versions wrote the whole path, as it was on the artist's machine.
        const QString beside = folder.filePath(QFileInfo(image->path()).fileName());
        return !QFileInfo::exists(image->path()) && QFileInfo::exists(beside) ? beside
                                                                              : image->path();
    }

    std::vector<NamedFrame> readFrames(const Field& list) {
        const bool isHash = list.json().as<Json::Members>() != nullptr;
        std::vector<NamedFrame> frames;
        for (const Field& item : isHash ? list.entries() : list.items()) {
            Record record(item);
            NamedFrame named{isHash ? item.key() : QString(), {{readCel(record)}}};
            record.read("filename", named.name, &Field::text);
            int& duration = named.frame.milliseconds;
            record.read("duration", duration, &Field::integer, 0, longestDuration);
            duration = std::max(duration, 1);
            frames.push_back(std::move(named));
        }
        if (frames.empty()) {
            list.fail(QObject::tr("the sheet has no frames"));
        }
        if (isHash) {
            restoreOrder(frames);
        }
        return frames;
    }

    Cel readCel(Record& record) {
        Record frame(record["frame"]);
        Cel cel{.place = {{0, 0}, sizeIn(frame)}};
        record.read("rotated", cel.rotated, &Field::boolean);
        const QSize size = cel.place.size();
        cel.region = {pointIn(frame, 0, maxExtent), cel.rotated ? size.transposed() : size};
        if (!size.isEmpty() && !bounds_.contains(cel.region)) {
            frame.field().fail(QObject::tr("reaches outside the sheet of %1 x %2 pixels")
                                   .arg(bounds_.width())
                                   .arg(bounds_.height()));
        }
        if (const auto source = record.find("spriteSourceSize")) {
            Record trimmed(*source);
            // Inner padding makes the frame larger than what was trimmed, equally all round.
            const QSize padding = (size - sizeIn(trimmed)).expandedTo({0, 0});
            cel.place.moveTo(pointIn(trimmed, -farthestPoint, farthestPoint) -
                             QPoint(padding.width() / 2, padding.height() / 2));
        }
        if (!sheet_.canvas.isValid()) {
            sheet_.canvas = size;
            if (const auto canvas = record.find("sourceSize")) {
                Record stated(*canvas);
                sheet_.canvas = sizeIn(stated);
            }
        }
        return cel;
    }

    /// "Split Layers" lists all frames once for each layer, as "NAME (LAYER) 0.aseprite".
    void stackLayers(const std::vector<NamedFrame>& frames, Record& meta) {
        QSet<QString> layers;
        forEachRecord(meta, "layers", [&](Record& layer) { layers << layer["name"].text(); });
        const auto layerOf = [&](const NamedFrame& frame) {
            const QString name = frame.name.section(u'(', 1).section(u')', 0, -2);
            return layers.contains(name) ? name : QString();
        };
        const QString bottom = layerOf(frames.front());
        const auto length = static_cast<std::size_t>(
            std::ranges::find_if(frames, [&](const auto& one) { return layerOf(one) != bottom; }) -
            frames.begin());
        bool split = frames.size() % length == 0;
        for (std::size_t i = 0; i < frames.size() && split; ++i) {
            const QString layer = layerOf(frames[i]);
            split = !layer.isEmpty() && layer == layerOf(frames[i - i % length]);
        }
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (split && i >= length) {
                sheet_.frames[i % length].cels.push_back(frames[i].frame.cels.front());
            } else {
                sheet_.frames.push_back(frames[i].frame);
            }
        }
    }

    void readTag(Record& record) {
        Tag tag{record["name"].text(), record["from"].integer(0, longestDuration)};
        tag.to = record["to"].integer(tag.from, longestDuration);
        if (tag.to >= std::ssize(sheet_.frames)) {
            record["to"].fail(QObject::tr("the tag “%1” ends at frame %2, but the sheet's last is "
                                          "%3; export all frames, with the empty ones")
                                  .arg(tag.name, QString::number(tag.to),
                                       QString::number(sheet_.frames.size() - 1)));
        }
        record.read("direction", tag.direction, &Field::choice<Tag::Direction>,
                    Words(tagDirections));
        if (record.find("repeat")) {
            counted_ << tag.name;
        }
        noteUserData(record);
        sheet_.tags.push_back(std::move(tag));
    }

    void readSlice(Record& record) {
        Slice slice{record["name"].text()};
        forEachRecord(record, "keys", [&](Record& key) {
            if (const auto pivot = key.find("pivot")) {
                Record bounds(key["bounds"]);
                Record point(*pivot);
                slice.pivots[key["frame"].integer(0, longestDuration)] =
                    pointIn(bounds, -farthestPoint, farthestPoint) +
                    pointIn(point, -farthestPoint, farthestPoint);
            }
        });
        noteUserData(record);
        if (slice.pivots.empty()) {
            withoutPivot_ << slice.name;
        } else {
            sheet_.slices.push_back(std::move(slice));
        }
    }

    void noteUserData(Record& record) {
        if (record.find("data") || record.find("properties") || hasItems(record, "cels")) {
            withData_ << record["name"].text();
        }
    }

    void note(const QString& sentence, const QStringList& names) {
        if (!names.isEmpty()) {
            sheet_.notes << sentence.arg(names.join(u", "));
        }
    }

    Sheet sheet_;
    QRect bounds_{0, 0, maxExtent, maxExtent};
    QStringList withoutPivot_;
    QStringList counted_;
    QStringList withData_;
};

} // namespace

QPoint Slice::pivotAt(int frame) const {
    const auto after = pivots.upper_bound(frame);
    return (after == pivots.begin() ? after : std::prev(after))->second;
}

Sheet readSheet(const QString& path) {
    const Json json = parseJson(readFile(path), path);
    const QDir folder = QFileInfo(path).dir();
    return SheetReader().read(Field(json, path, folder), path);
}

} // namespace upstage::aseprite
