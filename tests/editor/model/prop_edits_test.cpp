#include "editor/support/yard.hpp"
#include "formats/bundle_format.hpp"
#include "model/clip.hpp"
#include "model/holding.hpp"
#include "model/names.hpp"
#include "model/properties.hpp"

namespace upstage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using PropEdits = Yard;

class Paste : public Yard {
protected:
    /// Copies the objects by way of text, as the clipboard does.
    Level copy(const QStringList& ids) const {
        return parseBundle(bundleText({{}, copyObjects(document(), ids)}), "clipboard").level;
    }

    QStringList paste(const Level& clip, std::optional<int> layer = 0) const {
        Addition pasted =
            pasteObjects(document(), clip, {100, 0, 0}, layer, [](const QString& path) {
                return QFileInfo::exists(path) ? std::optional(LevelFiles().loadSet(path))
                                               : std::nullopt;
            });
        perform(std::move(pasted.edits));
        return pasted.references;
    }

    /// Returns a level with one object "a", whose prop "own/box" is in no file.
    Level levelWithOwnProp(const ShapeSpec& shape) const {
        Level level = Level::blank(View::HeadOn);
        const PropPart part{.art = {scratch.path("crate.png")}, .shape = shape};
        level.propSets = {{.key = "own", .props = {{"box", {part}}}}};
        level.layers[0].objects = {{"a", "own/box"}};
        return level;
    }
};

TEST_F(PropEdits, NewPropsGoToTheLevelsOwnSetUnderFreeNames) {
    open(threeMen());
    const Prop crate = *document().prop("yard/crate");
    Addition added = addProps(document(), {crate, crate});
    EXPECT_THAT(added.references, ElementsAre("own/crate", "own/crate-2"));
    perform(added.edits);
    EXPECT_NE(document().prop("own/crate-2"), nullptr);
    EXPECT_THAT(addProps(document(), {crate}, "yard").references, ElementsAre("yard/crate-2"));
    EXPECT_THAT(addProps(document(), {}).edits, IsEmpty());
}

TEST_F(PropEdits, OneSetReplacesAMissingOne) {
    Level level = levelOf({});
    level.propSets.push_back({"own", scratch.path("lost.props.json"), true});
    open(level);
    const Prop crate = *document().prop("yard/crate");
    perform(addProps(document(), {crate}).edits);
    EXPECT_THAT(addProps(document(), {crate}).references, ElementsAre("own-2/crate-2"));
}

TEST_F(PropEdits, ASetIsLinkedOnce) {
    open(threeMen());
    PropSet set = document().level().propSets[0];
    EXPECT_THAT(addPropSet(document(), set).edits, IsEmpty());
    set.path = scratch.path("other/yard.props.json");
    perform(addPropSet(document(), set).edits);
    EXPECT_NE(document().prop("yard-2/crate"), nullptr);
}

TEST_F(PropEdits, ObjectsAndTilesFollowTheirProp) {
    Level level =
        levelOf({makeObject("a", "crate"), makeObject("b", "man", {0, 0, -10})}, {{"a", "b"}});
    level.layers.push_back(tileLayer());
    level.layers[1].tiles = {{{0, 0}, {"yard/crate", true}}, {{0, 1}, {"yard/tile"}}};
    open(level);
    perform(changeProp(document(), "yard/crate", [](Prop& p) { p.parts[0].art.origin = {}; }));
    EXPECT_EQ(scene().boundsOf("a"), QRect(0, 0, 16, 24));
    perform(renameProp(document(), "yard/crate", "box"));
    EXPECT_EQ(countUses(document(), "yard/box"), 2);
    EXPECT_TRUE(document().layer(1).tiles.at({0, 0}).flipX);
    EXPECT_THAT(messages(), IsEmpty());
    perform(removeProps(document(), {"yard/box"}));
    EXPECT_THAT(order(), ElementsAre("b", "Floor@1,0"));
    EXPECT_THAT(pins(), IsEmpty());
    EXPECT_EQ(document().prop("yard/box"), nullptr);
}

TEST(CutSheet, NumbersCellsAndSkipsBlankOnes) {
    const auto blank = [](const QRect& region) { return region.topLeft() == QPoint(19, 1); };
    const auto props = cutSheet("/art/set.png", {40, 70}, {16, 32}, 1, 2, {}, blank);
    ASSERT_EQ(props.size(), 3U);
    EXPECT_EQ(props[1].name, "set-2");
    EXPECT_EQ(props[1].parts[0].art.region, QRect(1, 35, 16, 32));
    EXPECT_EQ(props[1].parts[0].art.origin, QPoint(8, 24));
    EXPECT_THAT(cutSheet("/art/set.png", {40, 70}, {0, 0}, 0, 0, {}, blank), IsEmpty());
}

TEST_F(PropEdits, IdsDifferBetweenTwoCopiesOfALevel) {
    open(threeMen());
    const QString id = IdMaker(document()).idFor("yard/crate");
    EXPECT_THAT(id.toStdString(), testing::MatchesRegex("crate-[a-z0-9]{6}"));
    EXPECT_NE(id, IdMaker(document()).idFor("yard/crate"));
}

TEST(Properties, KeepTheirTypes) {
    const std::vector<std::pair<PropertyType, QVariant>> values{
        {PropertyType::Bool, true},       {PropertyType::Int, qint64{1} << 60},
        {PropertyType::Float, 2.0},       {PropertyType::String, "7"},
        {PropertyType::Color, "#ff0000"}, {PropertyType::Object, "door"}};
    for (const auto& [type, value] : values) {
        EXPECT_EQ(typeOf(typedValue(type, value)), type);
        EXPECT_EQ(plainValue(typedValue(type, value)), value);
    }
    EXPECT_EQ(typeOf(Json::Array{1}), PropertyType::Other);
}

TEST(Properties, OverrideDefaultsInPlace) {
    Json::Members all = withDefaults({{"hp", 1}, {"name", "x"}}, {{"key", true}, {"hp", 5}});
    setProperty(all, "name", std::nullopt);
    EXPECT_TRUE(all == (Json::Members{{"hp", 5}, {"key", true}}));
}

TEST_F(Paste, BringsHeldObjectsPinsAndLinksUnderNewIds) {
    Object guard = makeObject("a", "man");
    guard.properties = {{"watches", typedValue(PropertyType::Object, "h")}};
    open({guard, makeObject("h", "hero"), makeHeldObject("box", "crate", "h"),
          makeObject("b", "man")},
         {{"a", "h"}, {"h", "b"}});
    const QStringList ids = paste(copy({"h", "a"}));
    ASSERT_EQ(ids.size(), 3);
    EXPECT_EQ(document().objectCount(), 7);
    EXPECT_EQ(object(ids[2]).heldBy->holder, ids[1]);
    EXPECT_EQ(placementOf(document(), object(ids[2])).position, (Vec3{106, 12, 0}));
    EXPECT_THAT(pins(), ElementsAre("a<h", "h<b", QString(ids[0] + u'<' + ids[1])));
    EXPECT_EQ(plainValue(object(ids[0]).properties[0].value).toString(), ids[1]);
    EXPECT_EQ(document().level().propSets.size(), 1U);
}

TEST_F(Paste, AHeldObjectAloneStandsWhereItWasHeld) {
    open({makeObject("h", "hero", {0, 0, 8}), makeHeldObject("box", "crate", "h")});
    EXPECT_EQ(centreOf(copy({"box"})), (Vec3{6, 0, 8}));
    const QString id = paste(copy({"box"})).front();
    EXPECT_FALSE(object(id).heldBy);
    EXPECT_EQ(object(id).at, (Vec3{106, 12, 8}));
}

TEST_F(Paste, ADuplicateStaysInItsLayer) {
    Level level = levelOf({makeObject("a", "man")});
    level.layers.push_back({{.name = "Top"}, {makeObject("b", "man")}});
    open(level);
    const QStringList ids = paste(copy({"a", "b"}), std::nullopt);
    EXPECT_THAT(idsIn(1), ElementsAre("b", ids[1]));
}

TEST_F(Paste, AnotherLevelLinksTheWholeSetUnderAFreeKey) {
    open(threeMen());
    const Level clip = copy({"a"});
    Level other = Level::blank(View::HeadOn);
    other.propSets = {{"yard", scratch.path("elsewhere.props.json")}};
    open(other);
    EXPECT_EQ(object(paste(clip).front()).prop, "yard-2/man");
    EXPECT_NE(document().prop("yard-2/crate"), nullptr);
}

TEST_F(Paste, APropWhoseSetIsGoneIsCopied) {
    open(threeMen());
    const Level clip = copy({"a"});
    QFile::remove(scratch.path("yard.props.json"));
    open(Level::blank(View::HeadOn));
    EXPECT_EQ(object(paste(clip).front()).prop, "own/man");
    EXPECT_THAT(messages(), IsEmpty());
}

TEST_F(Paste, APropWhoseNameIsTakenIsCopiedOnlyOnce) {
    open(levelWithOwnProp({.size = {4, 4, 4}}));
    const Level clip = copy({"a"});
    open(levelWithOwnProp({.size = {9, 9, 9}}));
    EXPECT_EQ(object(paste(clip).front()).prop, "own/box-2");
    EXPECT_EQ(object(paste(clip).front()).prop, "own/box-2");
}

TEST_F(Paste, UnusedValuesOfAShapeMakeNoNewProp) {
    open(levelWithOwnProp({.size = {4, 4, 4}, .skew = 2, .steps = 9}));
    EXPECT_EQ(object(paste(copy({"a"})).front()).prop, "own/box");
}

} // namespace
} // namespace upstage
