#pragma once

#include "scene/level_scene.hpp"
#include "ui/prop_editor/prop_session.hpp"

#include <QTemporaryDir>

namespace upstage::prop_editor {

/// A small level that has the edited prop at its origin, and extra objects to test it with. Objects
/// sort and climb in it exactly as they do in the user's level.
class PreviewLevel : public QObject {
public:
    enum class Extras : std::uint8_t { None, TestCharacter, HeldObjects };

    explicit PreviewLevel(PropSession& session);

    void setExtras(Extras extras);
    /// Returns all sprites in draw order, from back to front.
    std::vector<DrawItem> sprites() { return scene_.order(); }
    /// Returns the sprite of each part of the prop.
    std::vector<DrawItem> parts() const;
    DrawItem character() const;

    /// A prop of the level that is shown in the current socket, to set up a grapple or a weapon.
    struct Partner {
        /// It is empty if sticks are shown instead.
        QString prop;
        QString animation;
        bool flipX = false;
    };
    const Partner& partner() const { return partner_; }
    /// Returns null if there is no partner.
    const Prop* partnerProp() const;
    void setPartner(Partner partner);

    int characterHeight() const { return characterHeight_; }
    void setCharacterHeight(int height);
    /// Puts the character beside the prop and chooses a suitable height for it.
    void resetCharacter();
    /// Moves the character. It climbs on shapes in its way, and falls where nothing is under it.
    void walkCharacterTo(int x, int z);

private:
    void makeExtraProps();
    void rebuild();
    void showCurrentFrame();

    PropSession& session_;
    /// A level can only use art from files, so the extra props' images are written here.
    QTemporaryDir folder_;
    Document document_{Level::blank(View::HeadOn)};
    Appearances appearances_{document_};
    LevelScene scene_{document_, appearances_};
    Extras extras_ = Extras::None;
    Partner partner_;
    /// The current items for which the level was built.
    bool flipped_ = false;
    int socket_ = 0;
    Vec3 characterPosition_;
    int characterHeight_ = 32;
    std::vector<Prop> extraProps_;
};

} // namespace upstage::prop_editor
