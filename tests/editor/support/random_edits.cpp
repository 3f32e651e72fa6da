#include "editor/support/random_edits.hpp"

#include "authoring/arranging.hpp"
#include "model/clip.hpp"
#include "model/holding.hpp"
#include "model/layer_edits.hpp"
#include "model/object_edits.hpp"
#include "model/pin_edits.hpp"
#include "model/tile_edits.hpp"

#include <utility>

namespace upstage {

Edits RandomEdits::next() {
    const QStringList ids = someIds();
    const int kind = random_.between(0, 19);
    if (kind < 3) {
        return layerEdits();
    }
    if (kind < 5) {
        return tileEdits();
    }
    if (kind < 7) {
        return kind == 5 ? propEdits() : levelEdits();
    }
    if (ids.size() < 2 || (kind < 10 && document_.objectCount() < 14)) {
        return newObjects();
    }
    return kind < 13 ? pinEdits(ids) : objectEdits(ids);
}

Edits RandomEdits::newObjects() {
    const int layer = someLayer(false);
    if (layer < 0) {
        return addLayer(document_, 0, {{.name = "Main"}});
    }
    return addObjects(document_, layer,
                      {{newName(), someProp(), someOffset(16), random_.chance(30)},
                       {newName(), "yard/hero", someOffset(16)}});
}

Edits RandomEdits::objectEdits(const QStringList& ids) {
    switch (random_.between(0, 13)) {
    case 0:
        return flipObjects(document_, ids);
    case 1:
        return removeObjects(document_, {ids[0]});
    case 2:
        return moveToLayer(document_, ids, someLayer(false));
    case 3:
        return restackObjects(document_, ids, random_.chance(50));
    case 4:
        return renameObject(document_, ids[0], newName());
    case 5:
        return changeObjects(document_, ids, [&](Object& object) {
            object.prop = random_.chance(30) ? someProp() : object.prop;
            object.animation = object.prop == u"yard/hero" ? "lift" : "";
            object.properties = {{"hp", random_.between(0, 9)}};
        });
    case 6:
    case 7:
    case 8:
        return canHold(document_, ids[0], ids[1]) ? holdObject(document_, ids[1], {ids[0], "grip"})
                                                  : Edits();
    case 9:
        return releaseObjects(document_, ids);
    case 10:
        return pasteObjects(document_, copyObjects(document_, {ids[0]}), someOffset(5),
                            std::nullopt, [](const QString&) { return std::nullopt; })
            .edits;
    case 11:
        return arrangeObjects(level_.scene, ids, static_cast<Arrangement>(random_.between(0, 7)));
    default:
        return moveObjects(document_, ids, someOffset(5));
    }
}

Edits RandomEdits::pinEdits(const QStringList& ids) {
    const std::vector<Pin>& pins = document_.level().pins;
    if (pins.empty() || random_.chance(60)) {
        return pinChain(document_, withSomeTiles(ids));
    }
    const auto pin = static_cast<int>(random_.below(pins.size()));
    return random_.chance(50) ? reversePins(document_, {pin}) : removePins(document_, {pin});
}

Edits RandomEdits::layerEdits() {
    const std::vector<QString> awkwardNames{"Layer", "Layer", "Layer#2", "Layer@0,0"};
    const int count = document_.layerCount();
    const int kind = random_.between(0, 7);
    if (count < 2 || (kind < 2 && count < 4)) {
        Layer layer{{.name = "Layer"}};
        if (random_.chance(50)) {
            layer.settings.grid = {static_cast<TileGrid::Kind>(random_.between(0, 3)), {16, 12}};
        }
        return addLayer(document_, random_.between(0, count), layer);
    }
    const int index = random_.between(0, count - 1);
    if (kind < 4) {
        return kind == 2 && random_.chance(50)
                   ? removeLayer(document_, index)
                   : moveLayer(document_, index, random_.between(0, count - 1));
    }
    return changeLayer(document_, index, [&](LayerSettings& layer) {
        if (kind == 4) {
            layer.name = random_.chance(70) ? random_.pick(awkwardNames) : newName();
        } else if (kind == 5) {
            layer.visible = random_.chance(80);
            layer.opacity = random_.chance(70) ? 1 : 0.7;
        } else if (kind == 6 && layer.grid) {
            layer.offset = someOffset(4);
        } else {
            layer.sort = static_cast<SortMode>(std::max(0, random_.between(-2, 2)));
        }
    });
}

Edits RandomEdits::tileEdits() {
    const int layer = someLayer(true);
    if (layer < 0) {
        return {};
    }
    const Cell cell{random_.between(-1, 1), random_.between(-1, 1)};
    const Stamp stamp =
        random_.chance(30) ? Stamp() : Stamp{{{}, {someProp(), random_.chance(30)}}};
    return random_.chance(50) ? stampTiles(document_, layer, {cell}, stamp)
                              : patternTiles(document_, layer, cellsBetween({}, cell), stamp);
}

Edits RandomEdits::propEdits() {
    const QString reference = someProp();
    const int kind = random_.between(0, 5);
    if (kind == 0) {
        return addProps(document_, {*document_.prop(reference)}, "yard").edits;
    }
    if (kind < 3 && reference != u"yard/hero") {
        return kind == 1 ? renameProp(document_, reference, newName())
                         : removeProps(document_, {reference});
    }
    return changeProp(document_, reference, [&](Prop& prop) {
        PropPart& part = prop.parts.front();
        part.reference = someOffset(3);
        part.art.image += random_.chance(10) ? ".lost" : "";
        part.shape = {random_.chance(50) ? ShapeSpec::Kind::Box : ShapeSpec::Kind::Cylinder,
                      someOffset(4),
                      {random_.between(4, 16), random_.between(0, 20), random_.between(2, 9)}};
        for (PropSocket& socket : prop.sockets) {
            socket.at = someOffset(9);
        }
    });
}

Edits RandomEdits::levelEdits() {
    if (const auto& problems = level_.problems.problems();
        !problems.empty() && random_.chance(70)) {
        // Cycles are listed in an order that a seed does not fix.
        const auto problem = std::ranges::min(problems, {}, [](const auto& one) {
            return std::tuple(one->kind, one->area.x(), one->area.y(), one->cycle.size());
        });
        const std::vector<Fix>& fixes = problem->fixes;
        return fixes.empty() ? Edits() : random_.pick(fixes).edits(document_);
    }
    Level other = document_.level();
    other.settings.bounds = QRect(0, 0, random_.between(1, 99), 50);
    if (random_.chance(50)) {
        return {edit::ChangeSettings{other.settings}};
    }
    std::ranges::reverse(other.pins);
    return {edit::ReplaceLevel{other}};
}

QStringList RandomEdits::someIds() {
    std::vector<QString> ids;
    for (const Layer& layer : document_.level().layers) {
        for (const Object& object : layer.objects) {
            ids.push_back(object.id);
        }
    }
    random_.shuffle(ids);
    return QStringList(ids.begin(), ids.end()).mid(0, random_.between(2, 3));
}

QStringList RandomEdits::withSomeTiles(QStringList names) {
    std::vector<QString> tiles;
    for (int layer = 0; layer < document_.layerCount(); ++layer) {
        for (const auto& [cell, tile] : document_.layer(layer).tiles) {
            tiles.push_back(document_.tileNames().nameOf({layer, cell}));
        }
    }
    random_.shuffle(tiles);
    for (std::size_t i = 0; i < tiles.size() && std::cmp_less(i, names.size()); ++i) {
        if (random_.chance(50)) {
            names[static_cast<qsizetype>(i)] = tiles[i];
        }
    }
    return names;
}

QString RandomEdits::someProp() {
    return "yard/" + random_.pick(document_.level().propSets.front().props).name;
}

int RandomEdits::someLayer(bool withTiles) {
    std::vector<int> layers;
    for (int layer = 0; layer < document_.layerCount(); ++layer) {
        if (document_.layer(layer).settings.grid.has_value() == withTiles) {
            layers.push_back(layer);
        }
    }
    return layers.empty() ? -1 : random_.pick(layers);
}

Vec3 RandomEdits::someOffset(int reach) {
    return {random_.between(-reach, reach), random_.chance(70) ? 0 : random_.between(0, reach),
            random_.between(-reach, reach)};
}

QString RandomEdits::newName() {
    return u'n' + QString::number(++names_);
}

} // namespace upstage
