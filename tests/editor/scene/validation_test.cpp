// Each test breaks an invariant on purpose, to show that a validator reports it.

#include "editor/support/yard.hpp"

#include <QSignalBlocker>

#include <stdexcept>

namespace upstage {
namespace {

class Validators : public Yard {
protected:
    Level sample() const {
        Level level = levelOf(
            {makeObject("a", "hero"), makeObject("b", "crate"), makeHeldObject("c", "flag", "a")},
            {{"a", "b"}});
        level.layers.push_back(tileLayer());
        level.layers[1].tiles[{}] = {"yard/tile"};
        return level;
    }

    template <typename Validated>
    static std::string faultOf(Validated&& validated) {
        try {
            validated.validate();
        } catch (const std::logic_error& error) {
            return error.what();
        }
        return {};
    }

    /// Returns the fault of a document that starts with a damaged level.
    std::string faultOfLevel(const std::function<void(Level&)>& damage) const {
        Level level = sample();
        damage(level);
        return faultOf(Document(level));
    }

    /// Returns the fault of a scene that is not told of a change to its document.
    std::string faultAfterMissing(const std::function<void(Level&)>& change) {
        open(sample());
        Level level = sample();
        change(level);
        const QSignalBlocker blocker(document());
        document().commit("Edit", {edit::ReplaceLevel{level}});
        return faultOf(scene());
    }
};

TEST_F(Validators, ADocumentReportsABrokenLevel) {
    using testing::HasSubstr;
    EXPECT_EQ(faultOfLevel([](Level&) {}), "");
    EXPECT_THAT(faultOfLevel([](Level& level) { level.layers[0].objects[1].id = "a"; }),
                HasSubstr("ids are unique (a)"));
    EXPECT_THAT(faultOfLevel([](Level& level) { level.layers[1].settings.grid.reset(); }),
                HasSubstr("only tile layers have tiles"));
    EXPECT_THAT(faultOfLevel([](Level& level) { level.propSets.push_back({"yard"}); }),
                HasSubstr("keys of prop sets are unique"));
    EXPECT_THAT(faultOfLevel([](Level& level) { level.propSets[0].props[0].parts.clear(); }),
                HasSubstr("every prop has a part"));
}

TEST_F(Validators, ADocumentReportsAStaleIndex) {
    Document stale(sample());
    auto& level = const_cast<Level&>(stale.level());
    std::swap(level.layers[0].objects[0], level.layers[0].objects[1]);
    EXPECT_THAT(faultOf(stale), testing::HasSubstr("the location of each object"));
    std::swap(level.layers[0].objects[0], level.layers[0].objects[1]);
    level.propSets[0].props.pop_back();
    EXPECT_THAT(faultOf(stale), testing::HasSubstr("one entry for each prop"));
}

TEST_F(Validators, ASceneReportsEveryEditThatItMissed) {
    using testing::HasSubstr;
    EXPECT_EQ(faultAfterMissing([](Level&) {}), "");
    EXPECT_THAT(faultAfterMissing([](Level& level) { level.layers[0].objects[1].at.x = 1; }),
                HasSubstr("the placement that the document states (b)"));
    EXPECT_THAT(
        faultAfterMissing([](Level& level) { level.layers[0].objects[1].prop = "yard/man"; }),
        HasSubstr("the current appearance"));
    EXPECT_THAT(
        faultAfterMissing([](Level& level) { level.layers[0].objects[2].heldBy->socket = "none"; }),
        HasSubstr("attached if its holder has the socket"));
    EXPECT_THAT(
        faultAfterMissing([](Level& level) { std::ranges::reverse(level.layers[0].objects); }),
        HasSubstr("the listed order"));
    EXPECT_THAT(faultAfterMissing([](Level& level) { level.layers[1].tiles.clear(); }),
                HasSubstr("exactly the objects and tiles"));
    EXPECT_THAT(faultAfterMissing([](Level& level) { level.layers[1].settings.offset.x = 1; }),
                HasSubstr("the placement that the document states (Floor@0,0)"));
    EXPECT_THAT(
        faultAfterMissing([](Level& level) { level.layers[1].settings.sort = SortMode::Graph; }),
        HasSubstr("form one group"));
    EXPECT_THAT(faultAfterMissing([](Level& level) { level.pins.clear(); }),
                HasSubstr("the pins that apply"));
}

} // namespace
} // namespace upstage
