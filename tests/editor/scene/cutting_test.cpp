#include "editor/support/cut_level.hpp"
#include "editor/support/yard.hpp"
#include "problems/explanation.hpp"
#include "scene/painting.hpp"
#include "scene/picking.hpp"
#include "support/town.hpp"

#include <QPainter>

namespace upstage {
namespace {

class CutLevel : public Yard {
protected:
    void setCutting(bool cutting) const {
        LevelSettings settings = document().level().settings;
        settings.cutting = cutting;
        perform({edit::ChangeSettings{settings}});
    }

    qint64 wrongPixels() const {
        const QRect area = extentOf(scene());
        QImage picture = renderLevel(scene(), area);
        return markWrongPixels(picture, scene(), area);
    }

    Level level = support::withPenAndPost(levelOf({}), scratch.path());
};

TEST_F(CutLevel, IsDrawnAndPickedAsADepthTestWould) {
    open(level);
    const QPoint foot(206, 6);
    EXPECT_EQ(wrongPixels(), 0);
    EXPECT_EQ(objectsAt(scene(), foot), (QStringList{"pen", "post"}));
    EXPECT_EQ(objectsAt(scene(), {206, -10}), (QStringList{"post", "pen"}));
    setCutting(false);
    EXPECT_EQ(wrongPixels(), 80);
    EXPECT_EQ(objectsAt(scene(), foot), (QStringList{"post", "pen"}));
}

TEST_F(CutLevel, ItsExplanationNamesTheCut) {
    open(level);
    EXPECT_THAT(
        explainPair(scene(), scene().spritesOf("pen")[0], scene().spritesOf("post")[0])
            .text.toStdString(),
        testing::AllOf(testing::StartsWith("post is in front of pen"),
                       testing::EndsWith(
                           "so pen is cut into pieces. That leaves pen in front on 80 pixels.")));
}

TEST_F(CutLevel, PiecesLeaveNoSeamAtAnyZoom) {
    level.layers[0].settings.opacity = 0.5;
    open(level);
    std::vector<DrawItem> pieces = scene().drawList(wholeWorld);
    std::erase_if(pieces, [](const DrawItem& sprite) { return !sprite.piece; });
    ASSERT_GT(pieces.size(), 2U);
    for (const double zoom : {0.3, 0.55, 0.75, 1.25, 2.7}) {
        const auto painted = [&](const std::vector<DrawItem>& sprites) {
            QImage image(200, 200, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.translate(100, 100);
            painter.scale(zoom, zoom);
            painter.translate(-200, 0);
            paintSprites(painter, document(), sprites, wholeWorld);
            return image;
        };
        EXPECT_TRUE(painted(pieces) == painted(scene().spritesOf("pen"))) << zoom;
    }
}

TEST_F(CutLevel, ACycleOfShapesIsNoProblemButACycleOfPinsIs) {
    const support::Town town = support::Town::scaffold(600, 3);
    level = levelOf({});
    for (std::size_t look = 0; look < town.looks.size(); ++look) {
        level.propSets[0].props.push_back(support::solidProp(
            "beam" + QString::number(look), town.looks[look].parts()[0].shape, scratch.path()));
    }
    for (const auto& [look, at] : town.objects) {
        std::vector<Object>& objects = level.layers[0].objects;
        objects.push_back({"o" + QString::number(objects.size()),
                           "yard/beam" + QString::number(look), at.position, at.flipX});
    }
    open(level);
    EXPECT_FALSE(messages().isEmpty());
    EXPECT_GT(wrongPixels(), 0);
    setCutting(true);
    EXPECT_EQ(messages(), QStringList());
    EXPECT_EQ(wrongPixels(), 0);
    perform({edit::ChangePins{{{"o1", "o2"}, {"o2", "o1"}}}});
    EXPECT_THAT(messages().join(u' ').toStdString(), testing::HasSubstr("Pin cycle"));
}

} // namespace
} // namespace upstage
