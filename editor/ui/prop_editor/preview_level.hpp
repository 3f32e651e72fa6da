#pragma once

#include "scene/level_scene.hpp"
#include "ui/prop_editor/prop_session.hpp"

#include <QTemporaryDir>

namespace upstage::prop_editor {

/// A small level of its own: the prop at the origin, and what is there to test it. It sorts and
/// rides just as the designer's level does.
class PreviewLevel : public QObject {
public:
    enum class Company : std::uint8_t { None, Figure, HeldObjects };

    explicit PreviewLevel(PropSession& session);

    void setCompany(Company company);
    /// As the sorter has them, back to front.
    std::vector<DrawItem> sprites() { return scene_.order(); }
    /// The sprites of the prop, by part.
    std::vector<DrawItem> parts() const;
    DrawItem figure() const;

    int figureHeight() const { return figureHeight_; }
    void setFigureHeight(int height);
    /// Beside the prop, and of a height that suits it.
    void resetFigure();
    /// It climbs what it would be inside, and falls where there is nothing under it.
    void walkFigureTo(int x, int z);

private:
    void drawExtras();
    void rebuild();
    void followFocus();

    PropSession& session_;
    /// Art reaches a level only as files.
    QTemporaryDir folder_;
    Document document_{Level::blank(View::HeadOn)};
    Appearances appearances_{document_};
    LevelScene scene_{document_, appearances_};
    Company company_ = Company::None;
    bool flipped_ = false;
    Vec3 figureAt_;
    int figureHeight_ = 32;
    std::vector<Prop> extras_;
};

} // namespace upstage::prop_editor
