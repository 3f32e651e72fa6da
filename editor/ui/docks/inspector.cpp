#include "ui/docks/inspector.hpp"

#include "model/kinds.hpp"
#include "model/layer_edits.hpp"
#include "model/marker_edits.hpp"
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
    connect(properties_, &PropertyTable::referenceChosen, this, &Inspector::pickTargetOf);
    addIdentityRows();
    addMarkerRows();
    addObjectRows();
    addArrangementRows();
    addPropRows();
    addLayerRows();
    addLevelRows();
    addCameraRows();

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
        const Selection& selection = level()->selection();
        if (selection.ids().isEmpty() ? !selection.markers().isEmpty()
                                      : pages_->currentIndex() > static_cast<int>(Page::Prop)) {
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

QStringList Inspector::shownItems() const {
    const bool isOpen =
        level() != nullptr && pages_->currentIndex() == static_cast<int>(Page::Object);
    return isOpen ? level()->selection().objectsAndMarkers() : QStringList();
}

void Inspector::pickTargetOf(const QString& property) {
    if (!property.isEmpty() && !shownItems().isEmpty()) {
        level()->changePicks([&](ToolPicks& picks) { picks.property = property; });
        workspace().setTool(ToolKind::Target);
    } else if (workspace().options().tool == ToolKind::Target) {
        workspace().setTool(ToolKind::Select);
    }
}

std::vector<PropertyModel::Owner> Inspector::owners() const {
    std::vector<PropertyModel::Owner> found;
    if (!shownItems().isEmpty()) {
        const Document& document = level()->document();
        for (const QString& id : shownItems()) {
            PropertyModel::Owner& owner = found.emplace_back(PropertyModel::Owner{
                ownPropertiesOf(document, id), inheritedPropertiesOf(document, id)});
            if (const ItemKind* kind = kindOf(document, id)) {
                // The kind has a field of its own.
                upstage::setProperty(owner.own, kindProperty, std::nullopt);
                for (const KindField& field : kind->fields) {
                    owner.choices.insert(field.name, field.choices);
                }
            }
        }
    } else if (isShowing(Page::Prop)) {
        found.push_back({level()->document().prop(propReference())->properties});
    } else if (isShowing(Page::Layer) || isShowing(Page::Level)) {
        found.push_back(
            {isShowing(Page::Layer) ? currentLayer().properties : levelSettings().properties});
    }
    for (auto& [own, inherited, choices] : found) {
        own = hints::removedFrom(own);
        inherited = hints::removedFrom(inherited);
    }
    return found;
}

void Inspector::setCustomProperty(const QString& name, const std::optional<Json>& value) {
    const QString text = value ? tr("Set Property") : tr("Remove Property");
    const auto set = [&](auto& owner) { upstage::setProperty(owner.properties, name, value); };
    if (!shownItems().isEmpty()) {
        level()->document().commit(
            text,
            changeProperties(level()->document(), shownItems(), [&](Json::Members& properties) {
                upstage::setProperty(properties, name, value);
            }));
        pickTargetOf({});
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
