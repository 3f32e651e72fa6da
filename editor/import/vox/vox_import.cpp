#include "import/vox/vox_import.hpp"

#include "formats/files.hpp"
#include "import/unread_keys.hpp"
#include "import/vox/vox_scene.hpp"
#include "import/vox/voxel_sprites.hpp"
#include "model/names.hpp"

namespace upstage {
namespace vox {
namespace {

constexpr int rotations = 4;
/// These limit the volume and the longest side of a scene's bounding box, in voxels.
constexpr double maxVolume = 1 << 25;
constexpr int maxSide = 4'096;
/// These limit the voxels visited and the pixels drawn, for one rotation of everything in a file.
constexpr double maxSteps = 1 << 29;
constexpr double maxPixels = 1 << 25;
constexpr std::size_t maxModels = 1'024;

QString rotationName(const QString& name, int turns) {
    return turns == 0 ? name : QString(name + u'-' + QString::number(90 * turns));
}

class VoxImporter {
public:
    VoxImporter(const QString& path, const VoxelOptions& options)
        : file_(readChunks(path)), options_(options), stem_(stemOf(path)) {}

    Imported run() {
        const std::vector<Instance> shown = shownInstances();
        std::vector<Instance> scene = shown;
        std::erase_if(scene, [](const Instance& instance) { return !instance.firstFrame; });
        const bool isScene = !file_.nodes.empty() && scene.size() > 1;
        const QString whole = freeName(stem_);
        std::set<int> models;
        QStringList tooLarge;
        for (const Instance& instance : shown) {
            if (!models.insert(instance.model).second) {
                continue;
            }
            if (models.size() > maxModels) {
                throw FileError(file_.path, QObject::tr("has more than %1 models").arg(maxModels));
            }
            const bool namedAfterFile = !isScene && models.size() == 1;
            const QString name = namedAfterFile ? whole : freeName(nameOf(instance));
            if (!addProps(name, {&instance, 1})) {
                tooLarge << name;
            }
        }
        if (props_.empty()) {
            throw FileError(file_.path,
                            QObject::tr("is too large to draw at scale %1; choose a smaller scale")
                                .arg(options_.scale));
        }
        if (!tooLarge.isEmpty()) {
            imported_.note(QObject::tr("Left out, because the file has too much to draw at this "
                                       "scale: %1.")
                               .arg(tooLarge.join(u", ")));
        }
        if (isScene && addProps(whole, scene)) {
            std::rotate(props_.begin(), props_.end() - rotations, props_.end());
        } else if (isScene) {
            imported_.note(QObject::tr("The scene is too large to be one prop at this scale, so "
                                       "only its separate models were imported."));
        }
        if (file_.packedFrames > 1 && !animatePack(freeName(stem_ + "-animated"))) {
            imported_.note(QObject::tr("The animation is too large to draw at this scale, so its "
                                       "frames are only still props."));
        }
        noteLosses(models);
        imported_.sets.push_back({.key = "voxels", .props = std::move(props_)});
        return std::move(imported_);
    }

private:
    QString nameOf(const Instance& instance) const {
        return instance.name.isEmpty() ? QString(stem_ + u'-' + QString::number(instance.model + 1))
                                       : instance.name;
    }

    /// Returns an unused name, and reserves it together with the names of its rotations.
    QString freeName(QString wanted) {
        constexpr int longestName = 100;
        wanted = wanted.left(longestName).replace(u'/', u'_').replace(u'\\', u'_');
        QString name = unusedName(wanted, [&](const QString& candidate) {
            return std::ranges::any_of(std::array{0, 1, 2, 3}, [&](int turns) {
                return names_.contains(rotationName(candidate, turns));
            });
        });
        for (int turns = 0; turns < rotations; ++turns) {
            names_.insert(rotationName(name, turns));
        }
        return name;
    }

    std::vector<Instance> shownInstances() {
        std::vector<Instance> shown;
        QStringList hidden;
        std::set<int> placed;
        for (const Instance& instance : instancesOf(file_)) {
            placed.insert(instance.model);
            if (instance.hidden) {
                hidden << nameOf(instance);
            } else if (!file_.models[instance.model].voxels.empty()) {
                shown.push_back(instance);
            }
        }
        if (shown.empty()) {
            throw FileError(file_.path, hidden.isEmpty() ? QObject::tr("has no voxels")
                                                         : QObject::tr("has only hidden voxels"));
        }
        if (!hidden.isEmpty()) {
            hidden.removeDuplicates();
            imported_.note(QObject::tr("Hidden, and so left out: %1.").arg(hidden.join(u", ")));
        }
        for (int model = 0; model < std::ssize(file_.models); ++model) {
            if (!placed.contains(model) && !file_.models[model].voxels.empty()) {
                imported_.note(QObject::tr("Models that the scene does not use were left out."));
            }
        }
        return shown;
    }

    /// Adds the four rotations of the instances. Returns false if they are too large.
    bool addProps(const QString& name, std::span<const Instance> instances) {
        const std::optional<Extent> reserved = reserveExtent(instances);
        if (!reserved) {
            return false;
        }
        const Extent& extent = *reserved;
        const Grid model = gridOf(file_, instances, extent);
        const Division division = options_.parts ? divided(model) : undivided(model);
        for (int turns = 0; turns < rotations; ++turns) {
            addProp(rotationName(name, turns),
                    spritesOf(model, file_.palette, division, Ground(extent, options_, turns)));
        }
        return true;
    }

    /// Adds the four rotations of a prop that plays the frames of a PACK chunk. Its shape covers
    /// all frames. Returns false if they are too large.
    bool animatePack(const QString& name) {
        std::vector<Instance> frames(file_.packedFrames);
        for (int model = 0; model < file_.packedFrames; ++model) {
            frames[model].model = model;
        }
        const auto isEmpty = [&](const Instance& one) {
            return file_.models[one.model].voxels.empty();
        };
        const std::optional<Extent> extent =
            std::ranges::all_of(frames, isEmpty) ? std::nullopt : reserveExtent(frames);
        if (!extent ||
            !std::ranges::all_of(frames, [&](const Instance&) { return reserveBudget(*extent); })) {
            return false;
        }
        const Grid all = gridOf(file_, frames, *extent);
        for (int turns = 0; turns < rotations; ++turns) {
            const Ground ground(*extent, options_, turns);
            addProp(rotationName(name, turns),
                    spritesOf(all, file_.palette, undivided(all), ground));
            Prop& prop = props_.back();
            Animation animation{prop.defaultAnimation = QStringLiteral("default")};
            for (const Instance& frame : frames) {
                const Grid model = gridOf(file_, {&frame, 1}, *extent);
                animation.frames.push_back(
                    {.art = frameArt(prop.name + "-frame" + QString::number(frame.model + 1),
                                     isEmpty(frame) ? std::vector<Sprite>()
                                                    : spritesOf(model, file_.palette,
                                                                undivided(model), ground))});
            }
            // The picture of all frames at once has only served to find the shape.
            imported_.images.erase(prop.parts.front().art.image);
            prop.parts.front().art = *animation.frames.front().art;
            prop.animations.push_back(std::move(animation));
        }
        return true;
    }

    Art frameArt(const QString& wanted, const std::vector<Sprite>& sprites) {
        Art art = sprites.empty() ? Art() : sprites.front().part.art;
        art.image = imported_.addImage(wanted, sprites.empty() ? QImage() : sprites.front().art);
        return art;
    }

    /// Returns the box around the instances, or nothing if they are too large to draw.
    std::optional<Extent> reserveExtent(std::span<const Instance> instances) {
        for (const Instance& instance : instances) {
            steps_ += static_cast<double>(file_.models[instance.model].voxels.size());
        }
        if (steps_ > maxSteps) {
            return std::nullopt;
        }
        const Extent extent = extentOf(file_, instances);
        return reserveBudget(extent) ? std::optional(extent) : std::nullopt;
    }

    bool reserveBudget(const Extent& extent) {
        if (extent.volume() > maxVolume ||
            std::max({extent.length(0), extent.length(1), extent.length(2)}) > maxSide) {
            return false;
        }
        double steps = 0;
        double pixels = 0;
        for (int turns = 0; turns < 2; ++turns) {
            const Ground ground(extent, options_, turns);
            const QSize size = pictureSize(extent, ground);
            if (std::max(size.width(), size.height()) > sortcore::maxExtent) {
                return false;
            }
            steps = std::max(steps, 1.0 * size.width() * ground.area().height() * extent.length(2));
            pixels = std::max(pixels, 1.0 * size.width() * size.height());
        }
        // Looking for overhangs passes over the box many times.
        constexpr int passes = 8;
        steps += steps_ + passes * extent.volume();
        pixels += pixels_;
        if (steps > maxSteps || pixels > maxPixels) {
            return false;
        }
        steps_ = steps;
        pixels_ = pixels;
        return true;
    }

    void addProp(const QString& name, std::vector<Sprite> sprites) {
        Prop& prop = props_.emplace_back(Prop{name});
        for (Sprite& sprite : sprites) {
            PropPart& part = prop.parts.emplace_back(std::move(sprite.part));
            const QString stem =
                unusedName(part.name.isEmpty() ? name : QString(name + u'-' + part.name),
                           [&](const QString& candidate) {
                               return imported_.images.contains(candidate + ".png") ||
                                      imported_.images.contains(candidate + ".height.png");
                           });
            imported_.images[part.art.image = stem + ".png"] = sprite.art;
            imported_.images[part.shape->image = stem + ".height.png"] = sprite.heights;
        }
    }

    void noteLosses(const std::set<int>& models) {
        const auto special = [&](const Voxel& voxel) { return file_.materials[voxel.colour]; };
        if (std::ranges::any_of(models, [&](int model) {
                return std::ranges::any_of(file_.models[model].voxels, special);
            })) {
            imported_.note(QObject::tr(
                "Glass, metal and glowing materials are drawn in their plain colours."));
        }
        noteUnread(file_.path, file_.unread, imported_);
        if (file_.animated) {
            imported_.note(QObject::tr("The animation was not carried over: the scene is at its "
                                       "first frame, and each model is a still prop."));
        }
    }

    File file_;
    VoxelOptions options_;
    QString stem_;
    QSet<QString> names_;
    double steps_ = 0;
    double pixels_ = 0;
    std::vector<Prop> props_;
    Imported imported_;
};

} // namespace
} // namespace vox

Imported importVox(const QString& path, const VoxelOptions& options) {
    Imported imported = vox::VoxImporter(path, options).run();
    imported.voxels = options;
    return imported;
}

ImportFormat voxFormat() {
    return {.program = "MagicaVoxel",
            .filterName = QObject::tr("MagicaVoxel"),
            .endings = {".vox"},
            .contents = ImportFormat::Contents::Art,
            .takesVoxelOptions = true,
            .read = importVox};
}

} // namespace upstage
