#pragma once

#include "ui/docks/level_panel.hpp"
#include "ui/docks/property_table.hpp"
#include "ui/kit/form.hpp"

#include <array>

class QTabBar;

namespace upstage {

/// Edits the fields and custom properties of the selected objects and markers, their prop, the
/// layer or the level.
class Inspector : public LevelPanel {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

signals:
    void propOpened(const QString& reference);

protected:
    void attach() override;
    void refresh() override;

private:
    enum class Page : std::uint8_t { Object, Prop, Layer, Level };

    static constexpr std::array axes{std::pair{"X", &Vec3::x}, std::pair{"Y (height)", &Vec3::y},
                                     std::pair{"Z (depth)", &Vec3::z}};

    void addObjectRows();
    void addIdentityRows();
    void addMarkerRows();
    void addArrangementRows();
    void addCameraRows();
    /// Returns the selected objects and markers, while their page is open.
    QStringList shownItems() const;
    void pickTargetOf(const QString& property);
    void addPropRows();
    void addLayerRows();
    void addLevelRows();
    /// Adds rows that are visible while `get` returns a grid.
    void addGridRows(const std::function<const TileGrid*()>& get,
                     const Form::Setter<TileGrid>& set);
    /// `areaOf` returns a reference to one area of the settings. It must accept both const and
    /// non-const settings.
    template <typename Area>
    void addAreaRows(const QString& name, const QString& undoText, const QString& sideName,
                     Area areaOf);
    void addWalkLimitRow(const QString& name, const QString& toolTip,
                         std::optional<int> WalkSettings::*height, int defaultHeight);
    /// Returns whether the page is open and has something to show.
    bool isShowing(Page page) const;
    /// Returns the prop of the selected objects, or the brush's prop if nothing is selected.
    QString propReference() const;
    std::vector<PropertyModel::Owner> owners() const;
    void setCustomProperty(const QString& name, const std::optional<Json>& value);

    /// Returns the value that `read` returns for all selected objects, or no value if they differ.
    template <typename Read>
    auto commonValue(Read read) const {
        std::optional<decltype(read(std::declval<const Object&>()))> shared;
        for (const QString& id : level()->selection().ids()) {
            auto value = read(*level()->document().object(id));
            if (shared && *shared != value) {
                return decltype(shared)();
            }
            shared = std::move(value);
        }
        return shared;
    }
    void changeSelected(const QString& text, const std::function<void(Object&)>& change);
    void changeCurrentLayer(const QString& text, const std::function<void(LayerSettings&)>& change);
    void changeLevel(const QString& text, const std::function<void(LevelSettings&)>& change);
    const LayerSettings& currentLayer() const;
    const LevelSettings& levelSettings() const { return level()->document().level().settings; }

    QTabBar* pages_;
    Form* form_;
    PropertyTable* properties_;
};

} // namespace upstage
