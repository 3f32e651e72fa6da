#include "model/game_camera.hpp"

namespace upstage {

bool hasParallax(const Level& level) {
    return std::ranges::any_of(level.layers, &LayerSettings::hasParallax, &Layer::settings);
}

bool scrolls(const Level& level) {
    return std::ranges::any_of(level.layers, &LayerSettings::scrolls, &Layer::settings);
}

bool usesCamera(const Level& level) {
    return level.settings.resolution || scrolls(level);
}

QRect cameraFrameAt(const LevelSettings& settings, QPoint target, const QRect& limit) {
    const QSize size = settings.resolution.value_or(defaultResolution);
    const auto startOf = [&](int middle, int view, int start, int length) {
        if (!limit.isValid()) {
            return middle - view / 2;
        }
        return length < view ? start - (view - length) / 2
                             : std::clamp(middle - view / 2, start, start + length - view);
    };
    return {{startOf(target.x(), size.width(), limit.x(), limit.width()),
             startOf(target.y(), size.height(), limit.y(), limit.height())},
            size};
}

sortcore::Scrolling scrollingOf(const LevelSettings& level, const LayerSettings& layer) {
    return {sortcore::parallaxOf(layer.parallax.x(), layer.parallax.y()),
            {level.parallaxOrigin.x(), level.parallaxOrigin.y()},
            {layer.repeat.x(), layer.repeat.y()}};
}

} // namespace upstage
