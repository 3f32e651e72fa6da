#include "export/game/game_props.hpp"

#include "formats/json_text.hpp"
#include "model/names.hpp"
#include "model/object_transform.hpp"
#include "model/tiled_hints.hpp"

namespace upstage {
namespace {

/// Returns whether a placeholder replaces the whole prop. It has none of the prop's parts or
/// sockets.
bool isPlaceholder(const Appearance& appearance) {
    return appearance.partNames.front().isEmpty();
}

QString exportedPartName(const Appearance& appearance, std::size_t part) {
    return isPlaceholder(appearance) ? pieceName({}) : appearance.partNames[part];
}

Json partRecords(const Appearance& appearance) {
    std::size_t index = 0;
    return arrayOf(appearance.look.parts(), [&](const sortcore::Part& part) {
        RecordWriter record;
        record.add("name", exportedPartName(appearance, index++)).add("reference", part.reference);
        if (part.follows) {
            record.add("follows", appearance.partNames[*part.follows]);
        }
        return record.finish();
    });
}

Json socketRecords(const Appearance& appearance) {
    std::size_t index = 0;
    return arrayOf(appearance.look.sockets(), [&](const sortcore::Socket& socket) {
        RecordWriter record;
        record.add("name", appearance.socketNames[index++])
            .add("part", appearance.partNames[socket.part]);
        if (!socket.takes.empty()) {
            record.add("takes", QString::fromStdString(socket.takes))
                .add("from", appearance.socketNames[socket.from]);
        }
        return record.finish();
    });
}

} // namespace

RecordWriter& addPropertyList(RecordWriter& record, const Json::Members& properties) {
    const auto typed = [](const Json::Member& property) {
        const auto [type, value] = propertyText(property.value);
        return RecordWriter()
            .add("name", property.key)
            .add("type", type)
            .add("value", value)
            .finish();
    };
    const Json::Members shown = hints::removedFrom(properties);
    return shown.empty() ? record : record.add("properties", arrayOf(shown, typed));
}

GameProps::GameProps(LevelScene& scene, bool sharesPages)
    : scene_(scene), sharesPages_(sharesPages) {
    for (const PropSet& set : scene.document().level().propSets) {
        for (const Prop& prop : set.props) {
            const QString reference = set.key + u'/' + prop.name;
            addProp(reference, reference, noTint);
        }
    }
}

QString GameProps::idFor(const QString& reference, const QString& ending) const {
    return unusedName(reference + u'*' + ending,
                      [&](const QString& id) { return scene_.document().prop(id) != nullptr; });
}

void GameProps::addProp(const QString& id, const QString& reference, QRgb tint) {
    QStringList names;
    if (playedAnimation(scene_.document(), {reference}).isEmpty()) {
        names << QString();
    }
    const Prop& prop = *scene_.document().prop(reference);
    for (const Animation& animation : prop.animations) {
        names << animation.name;
    }
    // The animations of one sheet are built together, so that the sheet is read only once.
    std::multimap<QString, qsizetype> bySheet;
    for (qsizetype index = 0; index < names.size(); ++index) {
        bySheet.emplace(prop.artOf(0, prop.framesOf(names[index]).front()).image, index);
    }
    Variant variant{reference, tint};
    std::map<qsizetype, PackedAnimation> packed;
    for (const auto& [sheet, index] : bySheet) {
        const auto appearance = scene_.appearances().getOnce(reference, names[index], tint);
        for (const ArtError& artError : appearance->artErrors) {
            artErrors_.emplace(artError.message, reference);
        }
        if (!isPlaceholder(*appearance)) {
            packed.emplace(index, pack(variant, names[index], *appearance));
        }
    }
    for (auto& [index, animation] : packed) {
        variant.animations.push_back(std::move(animation));
    }
    if (!packed.empty()) {
        variants_.emplace(id, std::move(variant));
    }
}

GameProps::PackedAnimation GameProps::pack(const Variant& variant, const QString& name,
                                           Appearance appearance) {
    Atlas& atlas = atlases_[atlasKeyOf(variant, appearance)].atlas;
    std::vector<std::vector<std::size_t>> pictures;
    for (std::vector<Cel>& frame : appearance.cels) {
        pictures.emplace_back();
        for (Cel& cel : frame) {
            pictures.back().push_back(atlas.add(cel.image));
            cel = {.bounds = cel.bounds};
        }
    }
    return {name, std::move(appearance), std::move(pictures)};
}

GameProps::Choice GameProps::choiceFor(const PropUse& use, int layer,
                                       const Appearance& appearance) {
    if (const auto known = choices_.constFind(&appearance); known != choices_.cend()) {
        return *known;
    }
    const Document& document = scene_.document();
    Choice choice{use.prop, playedAnimation(document, use)};
    QRgb tint = document.layer(layer).settings.tint;
    if (isPlaceholder(appearance)) {
        choice = {document.prop(use.prop) != nullptr ? idFor(use.prop, "broken") : use.prop};
        tint = noTint;
    } else if (tint != noTint) {
        choice.prop = idFor(use.prop, QColor(tint).name().sliced(1));
    }
    // A tinted, turned or scaled prop is packed when it is first used.
    if (!isPlaceholder(appearance) && !variants_.contains(choice.prop)) {
        addProp(choice.prop, use.prop, tint);
    }
    // If an object names an animation that its prop lacks, it shows the still prop, even if the
    // prop has a default animation.
    Variant& variant = variants_.try_emplace(choice.prop, Variant{use.prop, tint}).first->second;
    if (!indexByName(variant.animations, choice.animation)) {
        variant.animations.push_back(pack(variant, choice.animation, appearance));
    }
    return choices_[&appearance] = choice;
}

bool GameProps::usesFightRules() const {
    const auto uses = [](const PackedAnimation& animation) {
        const sortcore::Look& look = animation.appearance.look;
        return look.role() != Role::Scenery || !look.parts().front().solid ||
               animation.appearance.once ||
               std::ranges::any_of(look.sockets(),
                                   [](const auto& one) { return !one.takes.empty(); });
    };
    return std::ranges::any_of(variants_, [&](const auto& entry) {
        return std::ranges::any_of(entry.second.animations, uses);
    });
}

/// Tinted art, turned art and placeholders differ from level to level.
QString GameProps::atlasKeyOf(const Variant& variant, const Appearance& appearance) const {
    const bool isAlike = variant.tint == noTint && !isPlaceholder(appearance) &&
                         baseOf(variant.reference) == variant.reference;
    return sharesPages_ && isAlike ? setKeyOf(variant.reference) : QString();
}

Json GameProps::packAtlases(ExportFiles& files) {
    Json::Array pages;
    for (auto& [key, paged] : atlases_) {
        paged.atlas.pack();
        paged.firstPage = static_cast<int>(pages.size());
        for (int index = 0; index < paged.atlas.pageCount(); ++index) {
            const QImage page = paged.atlas.page(index);
            pages.push_back(RecordWriter()
                                .add("image", files.addImage(page))
                                .add("size", QPoint(page.width(), page.height()))
                                .finish());
        }
    }
    return pages;
}

void GameProps::finish(RecordWriter& root, Export& result) {
    Json pages = packAtlases(result.files);
    Json props = arrayOf(variants_,
                         [&](const auto& entry) { return propRecord(entry.first, entry.second); });
    root.add("pages", Json::lines(std::move(pages)))
        .add("shapes", Json::lines(std::move(shapes_)))
        .add("props", Json::lines(std::move(props)));

    // The level's problems cover only the props that are placed in it.
    const ExportWarnings reported = result.warnings;
    for (const auto& artError : artErrors_) {
        if (std::ranges::none_of(reported, [&](const ExportWarning& warning) {
                return warning.message.contains(artError.first);
            })) {
            result.warnings.push_back(
                {Problem::Severity::Warning,
                 QObject::tr("The prop “%1” has a fault that the level does not show: %2.")
                     .arg(artError.second, artError.first)});
        }
    }
}

Json GameProps::propRecord(const QString& id, const Variant& variant) {
    const Prop* prop = scene_.document().prop(variant.reference);
    const QString played = playedAnimation(scene_.document(), {variant.reference});
    const PackedAnimation& usual =
        variant.animations[indexByName(variant.animations, played).value_or(0)];
    RecordWriter record;
    record.add("id", id)
        .addUnlessDefault("tint", QColor(variant.tint), QColor(noTint))
        .add("animation", usual.name)
        .add("parts", partRecords(usual.appearance))
        .add("sockets", socketRecords(usual.appearance));
    if (const Role role = usual.appearance.look.role(); role != Role::Scenery) {
        record.add("role", wordFor(role, sortcore::roleWords));
    }
    record.addUnlessDefault("solid", usual.appearance.look.parts().front().solid, true);
    return addPropertyList(record, prop != nullptr ? prop->properties : Json::Members())
        .add("animations", Json::lines(arrayOf(variant.animations,
                                               [&](const PackedAnimation& animation) {
                                                   return animationRecord(variant, animation);
                                               })))
        .finish();
}

Json GameProps::animationRecord(const Variant& variant, const PackedAnimation& animation) {
    const Appearance& appearance = animation.appearance;
    Json::Array parts;
    for (const sortcore::Part& part : appearance.look.parts()) {
        const std::size_t index = parts.size();
        QString wanted = variant.reference;
        if (appearance.partNames.size() > 1) {
            wanted += u'#' + appearance.partNames[index];
        }
        const Json::Members solid = solidRecord(appearance, index);
        parts.push_back(RecordWriter()
                            .add("shape", shapeId(wanted, solid))
                            .add("bounds", toQRect(part.mask.bounds()))
                            .add("mask", maskRuns(part.mask))
                            .finish());
    }
    Json::Array frames;
    while (frames.size() < appearance.cels.size()) {
        frames.push_back(frameRecord(variant, animation, frames.size()));
    }
    return RecordWriter()
        .add("name", animation.name)
        .addUnlessDefault("once", appearance.once)
        .add("parts", Json(std::move(parts)))
        .add("frames", Json::lines(std::move(frames)))
        .finish();
}

Json GameProps::frameRecord(const Variant& variant, const PackedAnimation& animation,
                            std::size_t frame) const {
    const Appearance& appearance = animation.appearance;
    const PagedAtlas& paged = atlases_.at(atlasKeyOf(variant, appearance));
    Json::Array quads;
    for (int part = 0; part < appearance.partNames.size(); ++part) {
        const Cel& cel = appearance.cels[frame][part];
        for (const Atlas::Patch& patch : paged.atlas.patchesOf(animation.pictures[frame][part])) {
            quads.push_back(RecordWriter()
                                .add("part", part)
                                .add("page", paged.firstPage + patch.page)
                                .add("rect", patch.rect)
                                .add("offset", cel.bounds.topLeft() + patch.offset)
                                .finish());
        }
    }
    const std::vector<qint64>& ends = appearance.frameEnds;
    RecordWriter record;
    record.add("duration", ends[frame] - (frame > 0 ? ends[frame - 1] : 0))
        .add("quads", Json(std::move(quads)));
    const sortcore::Frame& sorted = appearance.look.frames()[frame];
    if (!sorted.sockets.empty()) {
        record.add("sockets", arrayOf(sorted.sockets, [](Vec3 at) {
                       return RecordWriter().add("at", at).finish();
                   }));
    }
    if (!sorted.alphas.empty()) {
        record.add("alphas", arrayOf(sorted.alphas, alphaRecord));
    }
    if (sorted.order.size() > 1) {
        const auto named = [&](sortcore::StatedEntry entry) {
            const bool isPart = entry.kind == sortcore::StatedEntry::Kind::Part;
            return (isPart ? appearance.partNames : appearance.socketNames)[entry.index];
        };
        record.add("order", arrayOf(sorted.order, named))
            .add("flippedOrder", arrayOf(sorted.flippedOrder, named));
    }
    return record.finish();
}

QString GameProps::shapeId(const QString& wanted, const Json::Members& solid) {
    QString& id = shapeIds_[jsonText(solid)];
    if (id.isEmpty()) {
        id = unusedName(wanted, [&](const QString& name) { return takenShapeIds_.contains(name); });
        takenShapeIds_.insert(id);
        shapes_.push_back(RecordWriter().add("id", id).finish(solid));
    }
    return id;
}

} // namespace upstage
