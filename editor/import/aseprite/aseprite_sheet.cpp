#include "import/aseprite/aseprite_sheet.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "import/record_list.hpp"

#include <sortcore/look.hpp>

#include <QRegularExpression>

namespace upstage::aseprite {
namespace {

using sortcore::maxExtent;

constexpr int maxStoredNumber = 65'535;
constexpr std::size_t maxTags = 4'096;
/// This limit keeps the difference of two points within the offsets that a prop can have.
constexpr int maxPointOffset = maxExtent / 4;
constexpr std::array tagDirections{"forward", "reverse", "pingpong", "pingpong_reverse"};

QPoint pointIn(Record& record, int low, int high) {
    return {record["x"].integer(low, high), record["y"].integer(low, high)};
}

QSize sizeIn(Record& record) {
    return {record["w"].integer(0, maxExtent), record["h"].integer(0, maxExtent)};
}

/// Sorts entries by frame number if their keys differ only in that. Aseprite writes them in this
/// order, but another tool may have sorted 10 before 2.
void restoreOrder(std::vector<Entry>& frames) {
    static const QRegularExpression numbered(
        QStringLiteral(R"(^(.*\D)?(\d+)(\.aseprite|\.ase|\.png)?$)"));
    const QString start = numbered.match(frames.front().name).captured(1);
    std::multimap<qint64, Entry> byNumber;
    for (const Entry& frame : frames) {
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
        sheet_.path = path;
        sheet_.image = imageOf(meta, path);
        if (const auto size = meta.find("size")) {
            Record stated(*size);
            bounds_ = {{0, 0}, sizeIn(stated)};
        }
        sheet_.entries = readFrames(record["frames"]);
        forEachRecord(meta, "frameTags", [&](Record& tag) { readTag(tag); });
        forEachRecord(meta, "slices", [&](Record& slice) { readSlice(slice); });
        forEachRecord(meta, "layers", [&](Record& layer) {
            sheet_.layers << layer["name"].text();
            noteUserData(layer);
        });
        if (sheet_.tags.size() > maxTags || sheet_.slices.size() > sortcore::maxParts) {
            meta.field().fail(QObject::tr("has more than %1 tags or %2 slices with a pivot")
                                  .arg(maxTags)
                                  .arg(sortcore::maxParts));
        }
        sheet_.note(QObject::tr("Slices without a pivot were left out: %1."), withoutPivot_);
        sheet_.note(
            QObject::tr("These tags repeat a set number of times, and will loop instead: %1."),
            tagsWithRepeat_);
        sheet_.note(QObject::tr("User data was left out from: %1."), withData_);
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

    std::vector<Entry> readFrames(const Field& list) {
        const bool isHash = list.json().as<Json::Members>() != nullptr;
        std::vector<Entry> frames;
        for (const Field& item : isHash ? list.entries() : list.items()) {
            Record record(item);
            Entry named{isHash ? item.key() : QString(), readCel(record)};
            if (const auto canvas = record.find("sourceSize")) {
                Record stated(*canvas);
                named.canvas = sizeIn(stated);
            }
            record.read("filename", named.name, &Field::text);
            int& duration = named.milliseconds;
            record.read("duration", duration, &Field::integer, 0, maxStoredNumber);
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
            // Inner padding makes the frame larger than the trimmed art, by the same amount on all
            // sides.
            const QSize padding = (size - sizeIn(trimmed)).expandedTo({0, 0});
            cel.place.moveTo(pointIn(trimmed, -maxPointOffset, maxPointOffset) -
                             QPoint(padding.width() / 2, padding.height() / 2));
        }
        return cel;
    }

    void readTag(Record& record) {
        Tag tag{record["name"].text(), record["from"].integer(0, maxStoredNumber)};
        tag.to = record["to"].integer(tag.from - 1, maxStoredNumber);
        tag.line = record["to"].json().line();
        record.read("direction", tag.direction, &Field::choice<Tag::Direction>,
                    Words(tagDirections));
        if (record.find("repeat")) {
            tagsWithRepeat_ << tag.name;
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
                slice.pivots[key["frame"].integer(0, maxStoredNumber)] =
                    pointIn(bounds, -maxPointOffset, maxPointOffset) +
                    pointIn(point, -maxPointOffset, maxPointOffset);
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

    Sheet sheet_;
    QRect bounds_{0, 0, maxExtent, maxExtent};
    QStringList withoutPivot_;
    QStringList tagsWithRepeat_;
    QStringList withData_;
};

} // namespace

QPoint Slice::pivotAt(int frame) const {
    Q_ASSERT(!pivots.empty());
    const auto after = pivots.upper_bound(frame);
    return (after == pivots.begin() ? after : std::prev(after))->second;
}

void Sheet::note(const QString& sentence, QStringList names) {
    names.removeDuplicates();
    if (!names.isEmpty()) {
        notes << sentence.arg(names.join(u", "));
    }
}

Sheet readSheet(const QString& path) {
    const Json json = parseJson(readFile(path), path);
    const QDir folder = QFileInfo(path).dir();
    return SheetReader().read(Field(json, path, folder), path);
}

} // namespace upstage::aseprite
