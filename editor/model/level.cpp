#include "model/level.hpp"

namespace upstage {

Level Level::blank(View view) {
    Level level;
    level.settings.view = view;
    if (view == View::Isometric) {
        level.settings.grid = {.kind = TileGrid::Kind::Isometric, .size = {32, 16}};
    }
    level.layers.push_back({{.name = QStringLiteral("Main")}});
    return level;
}

} // namespace upstage
