#include "ui/docks/prefab_panel.hpp"

#include "ui/kit/icons.hpp"
#include "ui/session/prefab_picture.hpp"

namespace upstage {

PrefabPanel::PrefabPanel(Workspace& workspace)
    : PickList(workspace, tr("Prefabs"),
               tr("Select objects and save them as a prefab, to place them again and again."), 64) {
}

void PrefabPanel::attach() {
    prefabs_.clear();
    pictures_.clear();
    if (level() != nullptr) {
        const auto soon = [this] { refreshSoon(); };
        follow(level()->document().history(), &QUndoStack::indexChanged, soon);
        follow(*level(), &OpenLevel::brushChanged, soon);
        follow(level()->live().appearances, &Appearances::changed, [this] {
            prefabs_.clear();
            refreshSoon();
        });
    }
}

void PrefabPanel::refresh() {
    if (level() == nullptr) {
        showRows({}, -1);
        return;
    }
    if (const std::vector<Prefab>& now = level()->document().level().settings.prefabs;
        now != prefabs_ || now.empty()) {
        prefabs_ = now;
        pictures_.clear();
        for (const Prefab& prefab : prefabs_) {
            pictures_.push_back(
                {prefab.name, thumbnail(PrefabPicture::of(level()->live(), prefab).image, 64,
                                        devicePixelRatio())});
        }
    }
    const auto current = indexByName(prefabs_, level()->picks().prefab);
    showRows(pictures_, current ? static_cast<int>(*current) : -1);
}

void PrefabPanel::pick(int row) {
    level()->selection().select({});
    workspace().goToObjectLayer();
    level()->changePicks([name = pictures_[row].text](ToolPicks& picks) { picks.prefab = name; });
    workspace().setTool(ToolKind::Place);
}

} // namespace upstage
