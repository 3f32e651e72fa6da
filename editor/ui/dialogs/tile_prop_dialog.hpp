#pragma once

#include "authoring/tile_marks.hpp"
#include "model/prop_edits.hpp"
#include "model/tile_matching.hpp"
#include "scene/level_scene.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace upstage {

/// Shows the prop that marked tiles would make, and asks for its layers and its name.
class TilePropDialog : public QDialog {
    Q_OBJECT

public:
    TilePropDialog(QWidget* parent, LevelScene& scene, std::vector<MarkedLayer> layers);

    /// These return the arguments of `replaceTilesByProp`.
    Prop prop() const;
    TileProp pattern() const;
    std::optional<int> home() const;

private:
    class Preview;

    const Level& level() const { return scene_.document().level(); }
    QWidget* layerList();
    TileProp pattern(bool partial) const;
    void updateForLayers();
    void updatePlaces();
    void updateAcceptButton();
    /// Returns a warning to show before the user accepts, or an empty string.
    QString warning() const;

    LevelScene& scene_;
    std::vector<MarkedLayer> layers_;
    Prop prop_;
    /// This has no value while no layer is chosen.
    std::optional<Appearance> appearance_;
    Preview* preview_;
    QLineEdit* name_;
    QComboBox* targetLayer_;
    QCheckBox* partial_;
    QLabel* places_;
    QLabel* warning_;
    QPushButton* accept_ = nullptr;
};

} // namespace upstage
