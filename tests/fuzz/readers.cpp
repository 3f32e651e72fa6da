#include "formats/bundle_format.hpp"
#include "formats/level_files.hpp"
#include "fuzz/folder.hpp"
#include "fuzz/fuzzer.hpp"
#include "import/import_plan.hpp"
#include "import/import_record.hpp"
#include "import/sources.hpp"
#include "import/vox/vox_scene.hpp"
#include "problems/live_level.hpp"
#include "scene/painting.hpp"

#include <QFileInfo>

namespace fuzz {
namespace {

using namespace upstage;

/// Returns nothing if the reader refuses its file. A FileError from anywhere else is a bug.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void show(const Level& level) {
    LiveLevel live(level);
    live.scene.order();
    live.scene.setTime(150);
    renderLevel(live.scene, {-16, -32, 48, 48});
}

/// Returns a level with an object for each prop, and one for each of its animations.
Level levelOf(const PropSet& set) {
    Level level = Level::blank(View::HeadOn);
    level.propSets = {set};
    std::vector<Object>& objects = level.layers.front().objects;
    const auto add = [&](const Prop& prop, const QString& animation) {
        const int count = static_cast<int>(objects.size());
        objects.push_back({QString::number(count),
                           set.key + u'/' + prop.name,
                           {count * 3, 0, count},
                           count % 2 == 1,
                           animation});
    };
    for (const Prop& prop : set.props) {
        add(prop, {});
        for (const Animation& animation : prop.animations) {
            add(prop, animation.name);
        }
    }
    return level;
}

void saveAndReadAgain(const Folder& folder, const QString& path) {
    const QByteArray text = canonicalText(path);
    folder.write({path, text});
    require(canonicalText(path) == text, "a saved file is saved the same again");
}

void tryRecord(const Folder& folder, const QString& path) {
    auto record = unlessRefused([&] { return readImportRecord(path); });
    if (!record) {
        return;
    }
    // Paths in the text are relative to the output, and a record is always beside its output.
    record->output = folder.path("again.level.json");
    const QByteArray text = importRecordText(*record);
    folder.write({recordPathFor(record->output), text});
    require(importRecordText(readImportRecord(recordPathFor(record->output))) == text,
            "a saved record is saved the same again");
}

/// A few bytes can ask for thousands of props or objects, which only makes the fuzzer slow.
bool isLarge(const Imported& imported) {
    std::size_t count = 0;
    for (const PropSet& set : imported.sets) {
        count += set.props.size();
    }
    for (const LayerSummary& layer : drawnLayersOf(imported)) {
        count += layer.tiles + layer.objects;
    }
    for (const auto& [name, image] : imported.images) {
        count += image.sizeInBytes() / 4'096;
    }
    return count > 300;
}

void import(const Folder& folder, const QString& source, const VoxelOptions& voxels = {}) {
    const auto imported = unlessRefused([&] { return readSource(source, voxels); });
    if (!imported || isLarge(*imported)) {
        return;
    }
    const bool isArt = imported->levels.empty();
    ImportRequest request{source, folder.path(isArt ? "out/new.props.json" : "out/new.level.json")};
    if (const std::vector<LayerSummary> layers = drawnLayersOf(*imported); !layers.empty()) {
        request.graphLayers = {layers.front().name};
    }
    // The size of the input chooses, so that both ways of giving depth are tried.
    request.autoDepth = QFileInfo(source).size() % 2 == 0;
    const auto plan = unlessRefused([&] { return planImport(*imported, request); });
    if (!plan) {
        return;
    }
    for (const FileContents& file : plan->files) {
        folder.write(file);
    }
    // Whatever an import writes must open, and the next import must be able to update it.
    for (const QString& path : plan->results) {
        show(isArt ? levelOf(LevelFiles().loadSet(path)) : LevelFiles().load(path));
    }
    planImport(*imported, request);
}

/// Two voxels that are far apart take seconds to draw, and minutes under the sanitizers.
bool isSlowToDraw(const QString& path) {
    const vox::File file = vox::readChunks(path);
    const std::vector<vox::Instance> instances = vox::instancesOf(file);
    return instances.size() > 16 || vox::extentOf(file, instances).volume() > 4'096;
}

} // namespace

void tryLevel(std::string_view input) {
    const Folder folder;
    const QString path = folder.unpack(input);
    if (path.endsWith(".import.json")) {
        tryRecord(folder, path);
    } else if (path.endsWith(".props.json")) {
        if (const auto set = unlessRefused([&] { return LevelFiles().loadSet(path); })) {
            show(levelOf(*set));
            saveAndReadAgain(folder, path);
            require(LevelFiles().loadSet(path) == *set, "a saved prop set is read as it was");
        }
    } else if (const auto level = unlessRefused([&] { return LevelFiles().load(path); })) {
        show(*level);
        const QByteArray bundle = bundleText({path, *level});
        require(bundleText(parseBundle(bundle, path)) == bundle, "an autosave is read as it was");
        saveAndReadAgain(folder, path);
        require(LevelFiles().load(path) == *level, "a saved level is read as it was");
    }
}

void tryImport(std::string_view input) {
    const Folder folder;
    import(folder, folder.unpack(input));
}

void tryBinary(std::string_view input) {
    const Folder folder;
    const bool isVox = input.starts_with("VOX ");
    const QString path = folder.path(isVox ? "in.vox" : "in.aseprite");
    folder.write({path, QByteArray(input.data(), std::ssize(input))});
    if (!isVox) {
        import(folder, path);
    } else if (unlessRefused([&] { return isSlowToDraw(path); }) == false) {
        // The file's version has no effect on reading, so the fuzzer uses it to choose the options.
        const int choice = input.size() > 4 ? static_cast<unsigned char>(input[4]) : 0;
        import(folder, path,
               {static_cast<View>(choice % 4), 1 + choice / 4 % 2, choice / 8 % 2 == 0});
    }
}

} // namespace fuzz
