#include "model/prop_edits.hpp"

#include "model/names.hpp"
#include "model/object_edits.hpp"
#include "model/object_transform.hpp"
#include "model/pin_edits.hpp"
#include "model/set_paths.hpp"

#include <QFileInfo>

namespace upstage {
namespace {

auto findSet(std::vector<PropSet>& sets, const QString& key) {
    return std::ranges::find(sets, key, &PropSet::key);
}

QString freeKey(std::vector<PropSet>& sets, QString wanted) {
    return unusedName(wanted.replace(u'/', u'-'),
                      [&](const QString& key) { return findSet(sets, key) != sets.end(); });
}

QStringList objectsUsing(const Document& document, const QSet<QString>& references) {
    QStringList ids;
    for (const Layer& layer : document.level().layers) {
        for (const Object& object : layer.objects) {
            if (references.contains(baseOf(object.prop))) {
                ids << object.id;
            }
        }
    }
    return ids;
}

/// Changes the prop of the tiles that use any of `references`. An empty `prop` erases them.
Edits replaceTiles(const Document& document, const QSet<QString>& references, const QString& prop) {
    Edits edits;
    for (int layer = 0; layer < document.layerCount(); ++layer) {
        edit::ChangeTiles change{layer};
        for (const auto& [cell, tile] : document.layer(layer).tiles) {
            if (references.contains(tile.prop)) {
                change.cells[cell] = prop.isEmpty()
                                         ? std::nullopt
                                         : std::optional(Tile{prop, tile.flipX, tile.unknown});
            }
        }
        edits.emplace_back(std::move(change));
    }
    return edits;
}

} // namespace

Addition addProps(const Document& document, std::vector<Prop> props, const QString& setKey) {
    std::vector<PropSet> sets = document.level().propSets;
    const QString wanted = setKey.isEmpty() ? QStringLiteral("own") : setKey;
    const QString key = unusedName(QString(wanted).replace(u'/', u'-'), [&](const QString& name) {
        return findSet(sets, name) != sets.end() && findSet(sets, name)->missing;
    });
    auto set = findSet(sets, key);
    if (set == sets.end()) {
        set = sets.insert(sets.end(), PropSet{.key = key});
    }
    QSet<QString> names;
    for (const Prop& prop : set->props) {
        names.insert(prop.name);
    }
    QStringList references;
    for (Prop& prop : props) {
        prop.name = unusedName(prop.name.isEmpty() ? QStringLiteral("prop") : prop.name,
                               [&](const QString& name) { return names.contains(name); });
        names.insert(prop.name);
        references << set->key + u'/' + prop.name;
        set->props.push_back(std::move(prop));
    }
    if (references.isEmpty()) {
        return {};
    }
    return {{edit::ChangePropSets{std::move(sets)}}, references};
}

Addition addPropSet(const Document& document, PropSet set) {
    std::vector<PropSet> sets = document.level().propSets;
    if (const PropSet* known = findSetByPath(sets, set.path)) {
        return {{}, {known->key}};
    }
    const QString key = set.key = freeKey(sets, set.key);
    sets.push_back(std::move(set));
    return {{edit::ChangePropSets{std::move(sets)}}, {key}};
}

Edits changeProp(const Document& document, const QString& reference,
                 const std::function<void(Prop&)>& change) {
    Q_ASSERT(document.prop(reference) != nullptr);
    edit::ChangeProp changed{reference, *document.prop(reference)};
    change(changed.prop);
    return {std::move(changed)};
}

qsizetype countUses(const Document& document, const QString& reference) {
    qsizetype uses = objectsUsing(document, {reference}).size();
    for (const Layer& layer : document.level().layers) {
        uses += std::ranges::count_if(
            layer.tiles, [&](const auto& entry) { return entry.second.prop == reference; });
    }
    return uses;
}

Edits removeProps(const Document& document, const QStringList& references) {
    const QSet<QString> gone(references.begin(), references.end());
    edit::ChangePropSets change{document.level().propSets};
    for (PropSet& set : change.sets) {
        std::erase_if(set.props,
                      [&](const Prop& prop) { return gone.contains(set.key + u'/' + prop.name); });
    }
    edit::ChangeSettings forgotten{document.level().settings};
    std::erase_if(forgotten.settings.tileProps,
                  [&](const TileProp& made) { return gone.contains(made.prop); });
    for (Prefab& prefab : forgotten.settings.prefabs) {
        std::erase_if(prefab.objects,
                      [&](const Object& object) { return gone.contains(baseOf(object.prop)); });
    }
    return withoutPinsOfErasedTiles(document,
                                    removeObjects(document, objectsUsing(document, gone)) +
                                        replaceTiles(document, gone, {})) +
           Edits{std::move(change), std::move(forgotten)};
}

Edits renameProp(const Document& document, const QString& reference, const QString& name) {
    Q_ASSERT(document.prop(reference) != nullptr && !name.isEmpty());
    edit::ChangePropSets change{document.level().propSets};
    PropSet& set = *findSet(change.sets, setKeyOf(reference));
    Prop& prop = set.props[*indexByName(set.props, propNameOf(reference))];
    if (set.shared) {
        const QString imported = prop.importedAs.isEmpty() ? prop.name : prop.importedAs;
        prop.importedAs = imported == name ? QString() : imported;
    }
    prop.name = name;
    const QString renamed = setKeyOf(reference) + u'/' + name;
    // The tiles of a TileProp keep their names, because it looks for them in the imported map.
    // Only an import with shared sets knows the new names.
    edit::ChangeSettings followed{document.level().settings};
    for (TileProp& made : followed.settings.tileProps) {
        made.prop = made.prop == reference ? renamed : made.prop;
        if (set.shared) {
            renameUses(made, {{reference, renamed}});
        }
    }
    for (Prefab& prefab : followed.settings.prefabs) {
        renameUses(prefab.objects, {{reference, renamed}});
    }
    return Edits{std::move(change), std::move(followed)} +
           replaceTiles(document, {reference}, renamed) +
           changeObjects(document, objectsUsing(document, {reference}),
                         [&](Object& object) { object.prop = withBaseProp(object.prop, renamed); });
}

void renameUses(TileProp& made, const PropRenames& renames) {
    made.prop = renames.value(made.prop, made.prop);
    for (TileProp::Piece& piece : made.tiles) {
        piece.tile.prop = renames.value(piece.tile.prop, piece.tile.prop);
    }
}

void renameUses(std::vector<Object>& objects, const PropRenames& renames) {
    for (Object& object : objects) {
        if (const QString base = baseOf(object.prop); renames.contains(base)) {
            object.prop = withBaseProp(object.prop, renames.value(base));
        }
    }
}

void renameUses(Level& level, const PropRenames& renames) {
    if (renames.isEmpty()) {
        return;
    }
    for (Layer& layer : level.layers) {
        for (auto& [cell, tile] : layer.tiles) {
            tile.prop = renames.value(tile.prop, tile.prop);
        }
        renameUses(layer.objects, renames);
    }
    for (Prefab& prefab : level.settings.prefabs) {
        renameUses(prefab.objects, renames);
    }
    for (TileProp& made : level.settings.tileProps) {
        renameUses(made, renames);
    }
}

void forEachArt(Prop& prop, const std::function<void(Art&)>& visit) {
    for (PropPart& part : prop.parts) {
        visit(part.art);
    }
    for (Animation& animation : prop.animations) {
        for (AnimationFrame& frame : animation.frames) {
            if (frame.art) {
                visit(*frame.art);
            }
            for (auto& [part, art] : frame.partArt) {
                visit(art);
            }
        }
    }
}

void forEachImage(Prop& prop, const std::function<void(QString&)>& visit) {
    forEachArt(prop, [&](Art& art) {
        if (art.pieces.empty()) {
            visit(art.image);
        }
        for (Art& piece : art.pieces) {
            visit(piece.image);
        }
    });
    for (PropPart& part : prop.parts) {
        if (part.shape && !part.shape->image.isEmpty()) {
            visit(part.shape->image);
        }
    }
    for (Animation& animation : prop.animations) {
        for (auto& [part, shape] : animation.shapes) {
            if (!shape.image.isEmpty()) {
                visit(shape.image);
            }
        }
    }
}

void changeImagePaths(PropSet& set, const std::function<QString(const QString&)>& change) {
    QHash<QString, QString> changed;
    for (Prop& prop : set.props) {
        forEachImage(prop, [&](QString& path) {
            const auto known = changed.constFind(path);
            path = known != changed.cend() ? *known : *changed.insert(path, change(path));
        });
    }
}

std::vector<Prop> cutSheet(const QString& image, QSize sheet, QSize tile, int margin, int spacing,
                           const TileGrid& grid, const std::function<bool(const QRect&)>& isBlank) {
    if (tile.isEmpty() || margin < 0 || spacing < 0) {
        return {};
    }
    const QPoint origin = tileOriginOf(tile, grid);
    std::vector<Prop> props;
    int number = 0;
    for (int y = margin; y + tile.height() <= sheet.height(); y += tile.height() + spacing) {
        for (int x = margin; x + tile.width() <= sheet.width();
             x += tile.width() + spacing, ++number) {
            if (const QRect region({x, y}, tile); !isBlank(region)) {
                props.push_back(
                    {QFileInfo(image).completeBaseName() + u'-' + QString::number(number),
                     {PropPart{.art = {image, region, origin}}}});
            }
        }
    }
    return props;
}

} // namespace upstage
