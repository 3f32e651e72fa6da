#pragma once

#include "ui/docks/pick_list.hpp"

namespace upstage {

/// Lists the level's prefabs.
class PrefabPanel : public PickList {
    Q_OBJECT

public:
    explicit PrefabPanel(Workspace& workspace);

protected:
    void attach() override;
    void refresh() override;
    void pick(int row) override;

private:
    /// The prefabs as they were when their pictures were made.
    std::vector<Prefab> prefabs_;
    std::vector<Row> pictures_;
};

} // namespace upstage
