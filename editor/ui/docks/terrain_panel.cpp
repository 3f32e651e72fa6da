#include "ui/docks/terrain_panel.hpp"

#include "model/terrain.hpp"
#include "ui/kit/icons.hpp"

namespace upstage {

TerrainPanel::TerrainPanel(Workspace& workspace)
    : PickList(workspace, tr("Terrains"),
               tr("A terrain brush chooses edges and corners by itself. Use the button below to "
                  "tell it which tiles show what."),
               32) {}

void TerrainPanel::attach() {
    if (level() != nullptr) {
        const auto soon = [this] { refreshSoon(); };
        follow(level()->document(), &Document::propsChanged, soon);
        follow(level()->document(), &Document::replaced, soon);
        follow(*level(), &OpenLevel::brushChanged, soon);
    }
}

void TerrainPanel::refresh() {
    const std::vector<TerrainSet> sets =
        level() != nullptr ? terrainSetsOf(level()->document().level()) : std::vector<TerrainSet>();
    std::vector<Row> rows;
    int current = -1;
    terrains_.clear();
    for (const TerrainSet& set : sets) {
        for (const QString& terrain : set.terrains) {
            const ToolPicks& picks = level()->picks();
            current = picks.terrainSetKey == set.setKey && picks.terrainSet == set.name &&
                              picks.terrain == terrain
                          ? static_cast<int>(rows.size())
                          : current;
            terrains_.push_back(
                {.terrainSetKey = set.setKey, .terrainSet = set.name, .terrain = terrain});
            rows.push_back(
                {sets.size() == 1 ? terrain : tr("%1 (%2)").arg(terrain, set.name),
                 thumbnail(level()->live().appearances.get(set.sampleOf(terrain).prop)->picture(),
                           32, devicePixelRatio())});
        }
    }
    showRows(std::move(rows), current);
}

void TerrainPanel::pick(int row) {
    level()->changePicks([picked = terrains_[row]](ToolPicks& picks) {
        picks.terrainSetKey = picked.terrainSetKey;
        picks.terrainSet = picked.terrainSet;
        picks.terrain = picked.terrain;
    });
    level()->selection().select({});
    workspace().goToTileLayer();
    if (level()->tileGrid() != nullptr) {
        workspace().setTool(ToolKind::Terrain);
    } else {
        emit workspace().notice(tr("Add a tile layer to paint terrain in."));
    }
}

} // namespace upstage
