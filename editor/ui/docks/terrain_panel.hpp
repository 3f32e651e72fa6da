#pragma once

#include "ui/docks/pick_list.hpp"

namespace upstage {

/// Lists the terrains of the level's prop sets.
class TerrainPanel : public PickList {
    Q_OBJECT

public:
    explicit TerrainPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;
    void pick(int row) override;

private:
    /// Only the three names of a terrain are set in each.
    std::vector<ToolPicks> terrains_;
};

} // namespace upstage
