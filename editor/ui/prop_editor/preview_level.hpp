#pragma once

#include "scene/level_scene.hpp"
#include "ui/prop_editor/prop_session.hpp"

#include <QTemporaryDir>

namespace upstage::prop_editor {

/// A small level of its own: the prop at the origin, and what is there to test it. It sorts and
/// rides just as the designer's level does.
class PreviewLevel : public QObject {
public:
    enum class Extras : std::uint8_t { None, TestCharacter, HeldObjects };

    explicit PreviewLevel(PropSession& session);

    void setExtras(Extras extras);
    /// As the sorter has them, back to front.
    std::vector<DrawItem> sprites() { return scene_.order(); }
    /// The sprites of the prop, by part.
    std::vector<DrawItem> parts() const;
    DrawItem character() const;

    int characterHeight() const { return characterHeight_; }
    void setCharacterHeight(int height);
    /// Beside the prop, and of a height that suits it.
    void resetCharacter();
    /// It climbs what it would be inside, and falls where there is nothing under it.
    void walkCharacterTo(int x, int z);

private:
    void makeExtraProps();
    void rebuild();
    void showCurrentFrame();

    PropSession& session_;
    /// Art reaches a level only as files.
    QTemporaryDir folder_;
    Document document_{Level::blank(View::HeadOn)};
    Appearances appearances_{document_};
    LevelScene scene_{document_, appearances_};
    Extras extras_ = Extras::None;
    bool flipped_ = false;
    Vec3 characterPosition_;
    int characterHeight_ = 32;
    std::vector<Prop> extraProps_;
};

} // namespace upstage::prop_editor
