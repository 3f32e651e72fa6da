#include "scene/level_scene.hpp"

#include "model/game_camera.hpp"

// This file shows a LevelScene as a game's camera sees it.
namespace upstage {

void LevelScene::setCamera(std::optional<QPoint> centre) {
    if (std::exchange(camera_, centre) != centre && scrolls(document_.level())) {
        emit areaChanged(wholeWorld);
    }
}

std::vector<DrawItem> LevelScene::shown(const QRect& viewport) {
    return seenByCamera(viewport, false);
}

std::vector<DrawItem> LevelScene::drawList(const QRect& viewport) {
    return seenByCamera(viewport, true);
}

std::vector<DrawItem> LevelScene::seenByCamera(const QRect& viewport, bool inPieces) {
    const auto camera =
        camera_ ? std::optional(sortcore::Vec2{camera_->x(), camera_->y()}) : std::nullopt;
    const auto ruleOf = [&](int index) {
        const LayerSettings& layer = document_.layer(index).settings;
        sortcore::Scrolling rule = scrollingOf(document_.level().settings, layer);
        rule.art = layer.repeat.isNull() ? sortcore::Rect() : fromQRect(artBoundsOf(index));
        return rule;
    };
    std::vector<DrawItem> sprites;
    for (int group = 0; group < groupCount(); ++group) {
        const int end =
            group + 1 < groupCount() ? groups_[group + 1].firstLayer : document_.layerCount();
        const auto addPass = [&](const sortcore::ScrollPass& pass) {
            const sortcore::Rect source = pass.sourceOf(fromQRect(viewport));
            const sortcore::DrawList list = inPieces
                                                ? sorter(group).drawList(source)
                                                : sortcore::DrawList{sorter(group).order(source)};
            for (std::size_t entry = 0; entry < list.sprites.size(); ++entry) {
                if (const int layer = groups_[group].items[list.sprites[entry].object.index].layer;
                    pass.has(layer) && document_.layer(layer).settings.visible) {
                    DrawItem& added = sprites.emplace_back(resolve(group, list, entry));
                    added.placement = pass.moved(added.placement);
                    if (added.piece) {
                        added.piece = toQRect(pass.moved(fromQRect(*added.piece)));
                    }
                }
            }
        };
        sortcore::forEachPass(groups_[group].firstLayer, end, camera, fromQRect(viewport), ruleOf,
                              addPass);
    }
    return sprites;
}

QRect LevelScene::shownBoundsOf(const QString& name) const {
    const std::optional<int> layer = document_.layerOf(name);
    return layer ? boundsOf(name).translated(shiftOf(*layer)) : QRect();
}

QPoint LevelScene::shiftOf(int layer) const {
    if (!camera_) {
        return {};
    }
    const auto [x, y] = scrollingOf(document_.level().settings, document_.layer(layer).settings)
                            .shiftAt({camera_->x(), camera_->y()});
    return {x, y};
}

QRect LevelScene::artBoundsOf(int layer) const {
    if (!layerArt_.contains(layer)) {
        QRect bounds;
        for (const auto& [cell, entry] : tiles_[layer]) {
            bounds |= boundsOf(entry);
        }
        for (const Object& object : document_.layer(layer).objects) {
            bounds |= boundsOf(objects_.value(object.id));
        }
        layerArt_.insert(layer, bounds);
    }
    return layerArt_.value(layer);
}

} // namespace upstage
