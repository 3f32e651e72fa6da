#include "import/aseprite/aseprite_sheet.hpp"

#include "formats/files.hpp"
#include "formats/json_text.hpp"
#include "import/record_list.hpp"
#include "import/unread_keys.hpp"

#include <sortcore/look.hpp>

#include <QRegularExpression>

namespace upstage::aseprite {
namespace {

using sortcore::maxExtent;

constexpr int maxStoredNumber = 65'535;
constexpr std::size_t maxTags = 4'096;
constexpr std::array tagDirections{"forward", "reverse", "pingpong", "pingpong_reverse"};

/// The modes are in the order of their numbers.
constexpr std::array blendModes{"normal",     "multiply",       "screen",      "overlay",
                                "darken",     "lighten",        "color_dodge", "color_burn",
                                "hard_light", "soft_light",     "difference",  "exclusion",
                                "hsl_hue",    "hsl_saturation", "hsl_color",   "hsl_luminosity",
                                "addition",   "subtract",       "divide"};
/// The art on the sheet already has its layer's opacity, and the rest serves Aseprite's window.
constexpr QStringView harmlessKeys =
    u"app format scale trimmed color group layers.opacity keys.frame "
    u"keys.bounds keys.center bounds.w bounds.h";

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
            Sheet::Layer& listed = sheet_.layers.emplace_back(Sheet::Layer{layer["name"].text()});
            if (const auto mode = layer.find("blendMode")) {
                listed.blendMode = static_cast<int>(
                    std::ranges::find_if(
                        blendModes,
                        [&](const char* word) { return mode->text() == QLatin1String(word); }) -
                    blendModes.begin());
            }
            noteUserData(layer);
        });
        meta.read("version", sheet_.version, &Field::text);
        sheet_.checkCounts();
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
        // Aseprite writes this number as text.
        if (const auto repeat = record.find("repeat")) {
            const auto* text = repeat->json().as<QString>();
            bool isNumber = true;
            tag.repeat = text != nullptr ? text->toUShort(&isNumber) : repeat->integer(0, 65'535);
            if (!isNumber) {
                repeat->fail(QObject::tr("expected a whole number from 0 to 65535"));
            }
        }
        noteUserData(record);
        sheet_.addTag(std::move(tag));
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
        sheet_.addSlice(std::move(slice));
    }

    void noteUserData(Record& record) {
        const std::array has{record.find("data").has_value(), record.find("properties").has_value(),
                             hasItems(record, "cels")};
        if (std::ranges::any_of(has, std::identity())) {
            sheet_.withUserData << record["name"].text();
        }
    }

    Sheet sheet_;
    QRect bounds_{0, 0, maxExtent, maxExtent};
};

} // namespace

QPoint Slice::pivotAt(int frame) const {
    Q_ASSERT(!pivots.empty());
    const auto after = pivots.upper_bound(frame);
    return (after == pivots.begin() ? after : std::prev(after))->second;
}

QImage Cel::pixelsIn(const QImage& sheet) const {
    return region.isEmpty()
               ? QImage()
               : sheet.copy(region).transformed(QTransform().rotate(rotated ? -90 : 0));
}

void Sheet::addTag(Tag tag) {
    // Each repeat is stored as frames, so a small file must not ask for thousands.
    constexpr int maxRepeat = 16;
    if (tag.repeat > maxRepeat) {
        longRepeats << tag.name;
        tag.repeat = 0;
    }
    tags.push_back(std::move(tag));
}

void Sheet::addSlice(Slice slice) {
    if (slice.pivots.empty()) {
        slicesWithoutPivot << slice.name;
    } else {
        slices.push_back(std::move(slice));
    }
}

void Sheet::checkCounts() const {
    if (tags.size() > maxTags || slices.size() > sortcore::maxParts) {
        throw FileError(path, QObject::tr("has more than %1 tags or %2 slices with a pivot")
                                  .arg(maxTags)
                                  .arg(sortcore::maxParts));
    }
}

void Sheet::noteLosses(Imported& imported) const {
    const auto note = [&](const QString& sentence, QStringList names) {
        names.removeDuplicates();
        if (!names.isEmpty()) {
            imported.note(sentence.arg(names.join(u", ")));
        }
    };
    note(QObject::tr("Slices without a pivot were left out: %1."), slicesWithoutPivot);
    note(QObject::tr("These tags repeat too often, and will loop instead: %1."), longRepeats);
    note(QObject::tr("User data was left out from: %1."), withUserData);
    note(QObject::tr("These tags have no frames on the sheet: %1."), emptyTags);
    note(QObject::tr("The sheet does not say which sprite these slices belong to, so they were "
                     "left out: %1."),
         slicesWithoutSprite);
    note(QObject::tr("Hidden, and so left out: %1."), hiddenLayers);
}

Sheet readSheet(const QString& path, Imported& imported) {
    const Json json = parseJson(readFile(path), path, "frames");
    const QDir folder = QFileInfo(path).dir();
    const Field root(json, path, folder);
    Sheet sheet = SheetReader().read(root, path);
    noteUnreadKeys(root, harmlessKeys, imported);
    return sheet;
}

} // namespace upstage::aseprite
