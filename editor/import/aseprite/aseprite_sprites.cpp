#include "import/aseprite/aseprite_sprites.hpp"

#include "formats/file_error.hpp"
#include "import/aseprite/aseprite_images.hpp"

#include <QHash>
#include <QRegularExpression>

#include <tuple>

namespace upstage::aseprite {
namespace {

/// An entry with the parts of its name.
struct EntryLabel {
    const Entry* entry = nullptr;
    /// The name without its number and its ending.
    QString stem;
    /// The title is empty unless the name has a file ending.
    QString title;
    QString layer;
    QString tag;
    int number = -1;
    /// Whether the name has the form that Aseprite gives by default. Its number then counts from 0.
    bool isUsual = false;
    int blendMode = 0;
};

/// Without `anyNumberCounts`, digits that are not set off by a space belong to the name of a
/// document, as in "tree2.aseprite".
EntryLabel labelOf(const Entry& entry, const Sheet& sheet, bool anyNumberCounts) {
    static const QRegularExpression ending(QStringLiteral(R"(\.[A-Za-z]{3,8}$)"));
    static const QRegularExpression numbered(QStringLiteral(R"([ _-]?(?<!\d)(\d{1,6})$)"));
    EntryLabel label{&entry, QString(entry.name).remove(ending)};
    const bool isFile = label.stem != entry.name;
    const auto tagIn = [](const QString& name) {
        return name.contains(u" #") ? name.section(QStringLiteral(" #"), -1) : QString();
    };
    const auto isTag = [&](const QString& name) {
        return !name.isEmpty() && indexByName(sheet.tags, name).has_value();
    };
    // The name of a tag may end in a digit, and a tag of one frame gets no number.
    if (const auto match = numbered.match(label.stem);
        match.hasMatch() && !isTag(tagIn(label.stem)) &&
        (anyNumberCounts || !isDocument(entry.name) || match.captured().startsWith(u' '))) {
        label.isUsual = isDocument(entry.name) && match.captured().startsWith(u' ');
        label.number = match.captured(1).toInt();
        label.stem.truncate(match.capturedStart());
    }
    QString rest = label.stem;
    if (const QString tag = tagIn(rest);
        isTag(tag) || (sheet.tags.empty() && !tag.isEmpty() && !tag.endsWith(u')'))) {
        label.tag = tag;
        rest.chop(tag.size() + 2);
    }
    for (qsizetype at = rest.indexOf(u'('); at >= 0 && rest.endsWith(u')');
         at = rest.indexOf(u'(', at + 1)) {
        if (const QString layer = rest.mid(at + 1).chopped(1);
            sheet.layers.empty() || indexByName(sheet.layers, layer)) {
            label.layer = layer;
            rest.truncate(at);
            break;
        }
    }
    label.title = isFile ? rest.trimmed() : QString();
    return label;
}

/// Gives each entry the blend mode of its layer. Layers of one name are told apart by their order.
void findBlendModes(std::vector<EntryLabel>& labels, const Sheet& sheet) {
    QHash<QString, QList<int>> modes;
    for (const Sheet::Layer& layer : sheet.layers) {
        if (layer.blendMode) {
            modes[layer.name] << *layer.blendMode;
        }
    }
    QHash<QString, qsizetype> earlier;
    for (EntryLabel& label : labels) {
        label.blendMode = modes.value(label.layer).value(earlier[label.entry->name]++);
    }
}

/// Numbers that follow "_" or "-" are those of frames if they start at 0, as Aseprite's do. Any
/// numbers are, if the tags need more than one frame and nothing else gives them.
std::vector<EntryLabel> labelsOf(const Sheet& sheet) {
    static const QRegularExpression firstFrame(QStringLiteral(R"([_-]0+\.[A-Za-z]+$)"));
    const auto labelled = [&](bool anyNumberCounts) {
        std::vector<EntryLabel> labels;
        labels.reserve(sheet.entries.size());
        for (const Entry& entry : sheet.entries) {
            labels.push_back(labelOf(entry, sheet, anyNumberCounts));
        }
        findBlendModes(labels, sheet);
        return labels;
    };
    std::vector<EntryLabel> labels = labelled(false);
    const bool needsFrames =
        sheet.entries.front().name.contains(firstFrame) ||
        std::ranges::any_of(sheet.tags, [](const Tag& tag) { return tag.to > 0; });
    return needsFrames && std::ranges::none_of(labels, &EntryLabel::isUsual) ? labelled(true)
                                                                             : labels;
}

/// The frames of one sprite, each with the label of its lowest cel.
struct Strip {
    explicit Strip(std::vector<EntryLabel> entries) {
        Q_ASSERT(!entries.empty());
        layered =
            std::ranges::all_of(entries, [](const EntryLabel& l) { return !l.layer.isEmpty(); });
        if (layered) {
            gatherLayers(entries);
        }
        for (const EntryLabel& label : entries) {
            Cel cel = label.entry->cel;
            cel.layer = label.layer;
            cel.blendMode = label.blendMode;
            if (layered && !labels.empty() && isSameFrame(labels.back(), label)) {
                frames.back().cels.push_back(cel);
            } else {
                frames.push_back(
                    {{cel}, label.entry->milliseconds, static_cast<int>(frames.size())});
                labels.push_back(label);
            }
        }
        // Empty frames that were not exported leave gaps in the numbers.
        isNumbered = (labels.front().number == 0 || labels.front().isUsual) &&
                     std::ranges::adjacent_find(labels, std::greater_equal(),
                                                &EntryLabel::number) == labels.end();
        if (isNumbered) {
            for (std::size_t i = 0; i < frames.size(); ++i) {
                frames[i].number = labels[i].number;
            }
        }
    }

    /// Two layers may have one name. Only a name without a number or an ending repeats for frames.
    static bool isSameFrame(const EntryLabel& first, const EntryLabel& second) {
        return first.tag == second.tag && first.number == second.number &&
               (first.layer != second.layer || first.number >= 0 || isDocument(first.entry->name));
    }

    static void gatherLayers(std::vector<EntryLabel>& entries) {
        QHash<QString, qsizetype> tagOrder;
        for (const EntryLabel& label : entries) {
            tagOrder.insert(label.tag, tagOrder.value(label.tag, tagOrder.size()));
        }
        std::ranges::stable_sort(entries, {}, [&](const EntryLabel& label) {
            return std::pair(tagOrder.value(label.tag), label.number);
        });
    }

    bool splitByTag() const {
        return std::ranges::any_of(labels,
                                   [](const EntryLabel& label) { return !label.tag.isEmpty(); });
    }
    bool startsLikeDocument() const { return labels.front().number <= 0; }
    bool reaches(const Tag& tag) const { return tag.to <= frames.back().number; }

    /// Returns a tag for each run of frames whose labels have the same text in `part`. Empty text
    /// makes no run.
    std::vector<Tag> runsOf(QString EntryLabel::*part) const {
        std::vector<Tag> runs;
        for (int i = 0; i < std::ssize(labels); ++i) {
            if (i > 0 && !runs.empty() && runs.back().to == i - 1 &&
                runs.back().name == labels[i].*part) {
                runs.back().to = i;
            } else if (!(labels[i].*part).isEmpty()) {
                runs.push_back({labels[i].*part, i, i});
            }
        }
        return runs;
    }

    std::vector<Frame> frames;
    std::vector<EntryLabel> labels;
    bool layered = false;
    /// Whether the names give the numbers of the frames in their document.
    bool isNumbered = false;
};

std::vector<Strip> stripsByTitle(const std::vector<EntryLabel>& labels) {
    std::map<std::tuple<QString, int, int>, std::size_t> places;
    std::vector<std::vector<EntryLabel>> groups;
    for (const EntryLabel& label : labels) {
        const QSize canvas = label.title.isEmpty() ? QSize() : label.entry->canvas;
        const auto [place, isNew] =
            places.try_emplace({label.title, canvas.width(), canvas.height()}, groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(label);
    }
    return {groups.begin(), groups.end()};
}

/// Assigns the tags to the strips. Aseprite lists them sprite by sprite, and within a sprite by
/// first frame. Returns nothing if they do not fit, which means that the titles do not name
/// sprites.
std::vector<std::vector<Tag>> tagsPerStrip(const std::vector<Tag>& tags,
                                           const std::vector<Strip>& strips) {
    std::vector<std::vector<Tag>> stripTags(strips.size());
    std::size_t at = 0;
    for (const Tag& tag : tags) {
        if (!stripTags[at].empty() && tag.from <= stripTags[at].back().from &&
            at + 1 < strips.size()) {
            ++at;
        }
        const auto next =
            std::find_if(strips.begin() + static_cast<std::ptrdiff_t>(at), strips.end(),
                         [&](const Strip& strip) { return strip.reaches(tag); });
        // The last frames of a tag may have been empty, and left off the sheet.
        if (next != strips.end()) {
            at = next - strips.begin();
        } else if (!std::ranges::all_of(strips, &Strip::startsLikeDocument) ||
                   !strips[at].isNumbered) {
            return {};
        }
        stripTags[at].push_back(tag);
    }
    return stripTags;
}

/// Finds the tags in the names of the entries. This is for "Split Tags" and for the export of one
/// tag.
void tagByLabels(Sprite& sprite, const Strip& strip, const std::vector<Tag>& listed) {
    sprite.tags = strip.runsOf(&EntryLabel::tag);
    for (Tag& tag : sprite.tags) {
        if (const auto index = indexByName(listed, tag.name)) {
            tag.direction = listed[*index].direction;
            for (int i = tag.from; i <= tag.to; ++i) {
                sprite.frames[i].number = listed[*index].from + std::max(0, strip.labels[i].number);
            }
        }
    }
}

/// Returns whether `run` has the tag's length and is named after it, as with the format
/// "{tag}_{tagframe}".
bool isRunOf(const Tag& run, const Tag& tag) {
    const qsizetype before = run.name.size() - tag.name.size();
    return run.to - run.from == tag.to - tag.from && run.name.endsWith(tag.name) &&
           (before == 0 || !run.name[before - 1].isLetterOrNumber());
}

void tagByNumbers(Sprite& sprite, const Strip& strip, const std::vector<Tag>& listed,
                  const Sheet& sheet) {
    const std::vector<Frame>& frames = strip.frames;
    // Some versions of Aseprite 1.2 close the gaps in the tags of a flat sheet themselves.
    const bool countsGaps =
        strip.layered || !sheet.version.startsWith(u"1.2.") ||
        std::ranges::any_of(listed, [&](const Tag& tag) { return tag.to >= std::ssize(frames); });
    const auto firstFrom = [&](int number) {
        return static_cast<int>(std::ranges::lower_bound(frames, number, {}, &Frame::number) -
                                frames.begin());
    };
    std::vector<Tag> runs = strip.runsOf(&EntryLabel::stem);
    for (Tag tag : listed) {
        const auto run =
            std::ranges::find_if(runs, [&](const Tag& one) { return isRunOf(one, tag); });
        if (run != runs.end()) {
            tag.from = run->from;
            tag.to = run->to;
            runs.erase(run);
        } else if (!strip.reaches(tag) && !strip.isNumbered) {
            throw FileError(
                sheet.path,
                QObject::tr("meta.frameTags: the tag “%1” ends at frame %2, but the "
                            "sheet's last is %3; export all frames, with the empty ones")
                    .arg(tag.name, QString::number(tag.to), QString::number(frames.back().number)),
                tag.line);
        } else if (countsGaps) {
            tag.from = firstFrom(tag.from);
            tag.to = firstFrom(tag.to + 1) - 1;
        }
        if (tag.from <= tag.to) {
            sprite.tags.push_back(tag);
        }
    }
}

/// Assigns the slices to the sprites. With several sprites, the owner is clear only if each sprite
/// has a slice of that name.
void assignSlices(std::vector<Sprite>& sprites, Sheet& sheet) {
    QHash<QString, std::size_t> seen;
    for (const Slice& slice : sheet.slices) {
        if (sprites.size() == 1) {
            sprites.front().slices.push_back(slice);
        } else if (std::ranges::count(sheet.slices, slice.name, &Slice::name) ==
                   std::ssize(sprites)) {
            sprites[seen[slice.name]++].slices.push_back(slice);
        } else {
            sheet.slicesWithoutSprite << slice.name;
        }
    }
}

void noteLostTags(const std::vector<Sprite>& sprites, Sheet& sheet) {
    for (const Tag& tag : sheet.tags) {
        if (std::ranges::none_of(sprites, [&](const Sprite& sprite) {
                return indexByName(sprite.tags, tag.name).has_value();
            })) {
            sheet.emptyTags << tag.name;
        }
    }
}

} // namespace

std::vector<Sprite> spritesOf(Sheet& sheet, Imported& imported) {
    const std::vector<EntryLabel> labels = labelsOf(sheet);
    // If the numbers run on from one title to the next, the titles do not name sprites.
    const bool runsOn = labels.front().number >= 0 && !sheet.tags.empty() &&
                        std::ranges::adjacent_find(labels, std::greater_equal(),
                                                   &EntryLabel::number) == labels.end();
    std::vector<Strip> strips = runsOn ? std::vector{Strip(labels)} : stripsByTitle(labels);
    std::vector<std::vector<Tag>> stripTags(strips.size());
    if (std::ranges::none_of(strips, &Strip::splitByTag)) {
        stripTags = tagsPerStrip(sheet.tags, strips);
        if (stripTags.empty()) {
            strips = {Strip(labels)};
            stripTags = {sheet.tags};
        } else if (strips.size() > 1 && !sheet.tags.empty()) {
            imported.note(QObject::tr("The sheet does not say which sprite a tag belongs to, so "
                                      "the tags were shared out in their order."));
        }
    }
    std::vector<Sprite> sprites;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        const EntryLabel& first = strips[i].labels.front();
        Sprite& sprite = sprites.emplace_back(Sprite{strips.size() > 1 ? first.title : QString(),
                                                     first.entry->canvas, strips[i].frames});
        if (strips[i].splitByTag()) {
            tagByLabels(sprite, strips[i], sheet.tags);
        } else {
            tagByNumbers(sprite, strips[i], stripTags[i], sheet);
        }
    }
    noteLostTags(sprites, sheet);
    assignSlices(sprites, sheet);
    return sprites;
}

} // namespace upstage::aseprite
