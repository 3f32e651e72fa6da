#include "ui/docks/inspector.hpp"

#include "model/layer_edits.hpp"
#include "model/object_edits.hpp"
#include "model/properties.hpp"
#include "model/tiled_hints.hpp"
#include "ui/session/level_operations.hpp"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTabBar>

namespace upstage {

Inspector::Inspector(Workspace& workspace)
    : LevelPanel(workspace), pages_(new QTabBar), form_(new Form),
      properties_(new PropertyTable(
          [this](const auto& name, const auto& value) { setCustomProperty(name, value); })) {
    for (const QString& name : {tr("Object"), tr("Prop"), tr("Layer"), tr("Level")}) {
        pages_->addTab(name);
    }
    pages_->setAccessibleName(tr("Inspector page"));
    pages_->setDrawBase(false);
    connect(pages_, &QTabBar::currentChanged, this, &Inspector::refresh);
    addObjectRows();
    addPropRows();
    addLayerRows();
    addLevelRows();

    auto* page = new QWidget;
    auto* pageLayout = new QVBoxLayout(page);
    pageLayout->setContentsMargins({});
    pageLayout->addWidget(form_);
    pageLayout->addWidget(properties_, 1);
    pageLayout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    column().addWidget(pages_);
    column().addWidget(scroll, 1);
}

void Inspector::attach() {
    if (level() == nullptr) {
        return;
    }
    const auto soon = [this] { refreshSoon(); };
    follow(level()->document(), &Document::changed, soon);
    follow(level()->selection(), &Selection::layerChanged, soon);
    follow(*level(), &OpenLevel::brushChanged, soon);
    follow(level()->selection(), &Selection::changed, [this] {
        if (!level()->selection().ids().isEmpty() &&
            pages_->currentIndex() > static_cast<int>(Page::Prop)) {
            const QSignalBlocker blocker(pages_);
            pages_->setCurrentIndex(static_cast<int>(Page::Object));
        }
        refreshSoon();
    });
}

void Inspector::refresh() {
    form_->refresh();
    const std::vector<PropertyModel::Owner> shown = owners();
    properties_->model().show(shown);
    properties_->setVisible(!shown.empty());
}

bool Inspector::isShowing(Page page) const {
    if (level() == nullptr || pages_->currentIndex() != static_cast<int>(page)) {
        return false;
    }
    return page == Page::Object  ? !level()->selection().ids().isEmpty()
           : page == Page::Prop  ? level()->document().prop(propReference()) != nullptr
           : page == Page::Layer ? level()->selection().layer() >= 0
                                 : true;
}

std::vector<PropertyModel::Owner> Inspector::owners() const {
    std::vector<PropertyModel::Owner> found;
    if (isShowing(Page::Object)) {
        for (const QString& id : level()->selection().ids()) {
            const Object& object = *level()->document().object(id);
            const Prop* prop = level()->document().prop(object.prop);
            found.push_back(
                {object.properties, prop != nullptr ? prop->properties : Json::Members()});
        }
    } else if (isShowing(Page::Prop)) {
        found.push_back({level()->document().prop(propReference())->properties});
    } else if (isShowing(Page::Layer) || isShowing(Page::Level)) {
        found.push_back(
            {isShowing(Page::Layer) ? currentLayer().properties : levelSettings().properties});
    }
    for (auto& [own, inherited] : found) {
        own = hints::removedFrom(own);
        inherited = hints::removedFrom(inherited);
    }
    return found;
}

void Inspector::setCustomProperty(const QString& name, const std::optional<Json>& value) {
    const QString text = value ? tr("Set Property") : tr("Remove Property");
    const auto set = [&](auto& owner) { upstage::setProperty(owner.properties, name, value); };
    if (isShowing(Page::Object)) {
        changeSelected(text, set);
    } else if (isShowing(Page::Prop)) {
        level()->document().commit(text, changeProp(level()->document(), propReference(), set));
    } else if (isShowing(Page::Layer)) {
        changeCurrentLayer(text, set);
    } else if (isShowing(Page::Level)) {
        changeLevel(text, set);
    }
}

void Inspector::changeSelected(const QString& text, const std::function<void(Object&)>& change) {
    editSelection(*level(), text, [&](const auto& document, const auto& ids) {
        return changeObjects(document, ids, change);
    });
}

void Inspector::changeCurrentLayer(const QString& text,
                                   const std::function<void(LayerSettings&)>& change) {
    level()->document().commit(
        text, changeLayer(level()->document(), level()->selection().layer(), change));
}

void Inspector::changeLevel(const QString& text,
                            const std::function<void(LevelSettings&)>& change) {
    edit::ChangeSettings changed{levelSettings()};
    change(changed.settings);
    level()->document().commit(text, {std::move(changed)});
}

const LayerSettings& Inspector::currentLayer() const {
    Q_ASSERT(level() != nullptr && level()->selection().layer() >= 0);
    return level()->document().layer(level()->selection().layer()).settings;
}

} // namespace upstage
