#include "fighter_look.hpp"
#include "stage.hpp"
#include "support/town.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>

namespace sortcore {
namespace {

using namespace support;

/// Makes random edits to a scene, and keeps a plain record from which to build it again.
class RandomEditor {
public:
    RandomEditor(Town town, SortMode mode, std::uint64_t seed)
        : town_(std::move(town)), mode_(mode), random_(seed), scene_({.mode = mode}) {
        firstFighter_ = town_.looks.size();
        town_.looks.push_back(fighterLook());
        town_.looks.push_back(fighterLook());
        std::vector<Part> parts{town_.looks[0].parts()[0], town_.looks[1].parts()[0]};
        town_.looks.insert(town_.looks.begin() + static_cast<int>(firstFighter_++), Look(parts));
        for (const Town::Object& object : town_.objects) {
            add(object.look, object.placement);
        }
    }

    void edit() {
        Record& record = records_[random_.below(records_.size())];
        const int kind = random_.between(0, 19);
        if (kind < 8) {
            move(record,
                 record.placement.position +
                     Vec3{random_.between(-4, 4), random_.between(-1, 1), random_.between(-4, 4)});
        } else if (kind < 10) {
            move(record, anywhere());
        } else if (kind == 10) {
            scene_.flip(record.handle, record.placement.flipX = !record.placement.flipX);
        } else if (kind == 11) {
            releaseAll(record.handle);
            record.look = random_.below(town_.looks.size());
            record.frame = random_.below(town_.looks[record.look].frames().size());
            scene_.setLook(record.handle, town_.looks[record.look]);
            scene_.setFrame(record.handle, record.frame);
        } else if (kind < 14) {
            add(random_.below(town_.looks.size()), {anywhere()});
        } else if (kind < 16) {
            remove(record.handle);
        } else if (kind < 19) {
            togglePin(record.handle);
        } else {
            toggleHolding(record);
        }
        scene_.validate();
    }

    /// Compares every overlapping pair, and every reported cycle, with those of a new scene.
    void check() {
        Scene fresh({.mode = mode_});
        std::map<Handle, Handle> twin;
        for (const Record& record : records_) {
            twin[record.handle] = fresh.add(town_.looks[record.look], record.placement);
            fresh.setFrame(twin[record.handle], record.frame);
        }
        for (const Record& record : records_) {
            if (record.holder) {
                fresh.attach(twin[record.handle], twin[*record.holder], 0);
            }
        }
        for (const Pin& pin : pins_) {
            fresh.pin(twin[pin.behind], twin[pin.front]);
        }
        const auto translated = [&](Sprite sprite) {
            return Sprite{twin[sprite.object], sprite.part};
        };

        std::vector<Sprite> order;
        std::ranges::transform(scene_.order(), std::back_inserter(order), translated);
        scene_.validate();
        const auto places = placesIn(order);
        ASSERT_EQ(places.size(), order.size());
        ASSERT_EQ(order.size(), fresh.order().size());
        ASSERT_TRUE(mode_ == SortMode::Graph || std::ranges::equal(order, fresh.order()));
        fresh.validate();
        const auto placesInView = placesIn(scene_.order(everywhere));
        for (const Edge& edge : scene_.edges(everywhere)) {
            ASSERT_EQ(placesInView.at(edge.front) < placesInView.at(edge.behind), edge.dropped);
        }
        for (const Edge& edge : fresh.edges(everywhere)) {
            ASSERT_EQ(places.at(edge.front) < places.at(edge.behind), edge.dropped);
            ASSERT_TRUE(edge.inComponent || !edge.dropped);
        }
        const auto dropped = droppedIn(scene_, translated);
        ASSERT_EQ(dropped, droppedIn(fresh, std::identity()));
        ASSERT_EQ(scene_.pinCycles().size(), fresh.pinCycles().size());
        droppedSeen_ += dropped.size();
    }

    std::size_t droppedSeen() const { return droppedSeen_; }

private:
    struct Record {
        Handle handle;
        std::size_t look = 0;
        Placement placement;
        std::size_t frame = 0;
        std::optional<Handle> holder;
    };

    static std::map<Sprite, std::size_t> placesIn(std::span<const Sprite> order) {
        std::map<Sprite, std::size_t> places;
        for (const Sprite sprite : order) {
            places.emplace(sprite, places.size());
        }
        return places;
    }

    using Dropped = std::set<std::tuple<Sprite, Sprite, std::int64_t>>;

    template <typename Translate>
    static Dropped droppedIn(Scene& scene, Translate translate) {
        Dropped dropped;
        for (const ComponentId component : scene.costlyComponents()) {
            for (const Edge& edge : scene.droppedEdges(component)) {
                dropped.emplace(translate(edge.behind), translate(edge.front), edge.pixels);
            }
        }
        return dropped;
    }

    Vec3 anywhere() {
        return {random_.between(0, town_.side), random_.between(0, 30),
                random_.between(0, town_.side)};
    }

    void add(std::size_t look, const Placement& placement) {
        records_.push_back({scene_.add(town_.looks[look], placement), look, placement});
    }

    void move(Record& record, Vec3 to) {
        scene_.move(record.handle, record.placement.position = to);
    }

    void remove(Handle handle) {
        for (Record& record : records_) {
            if (record.holder == handle) {
                record.placement = scene_.placement(record.handle);
                record.holder.reset();
            }
        }
        scene_.remove(handle);
        std::erase_if(records_, [&](const Record& record) { return record.handle == handle; });
        std::erase_if(pins_, [&](Pin pin) { return pin.behind == handle || pin.front == handle; });
    }

    void releaseAll(Handle holder) {
        for (Record& record : records_) {
            if (record.holder == holder) {
                toggleHolding(record);
            }
        }
    }

    /// Pins go between near neighbours, where they make chains, pin cycles and other cycles.
    void togglePin(Handle object) {
        if (!pins_.empty() && random_.chance(30)) {
            const auto pin = pins_.begin() + random_.below(pins_.size());
            scene_.unpin(pin->behind, pin->front);
            pins_.erase(pin);
            return;
        }
        const Vec3 at = scene_.placement(object).position;
        for (const Record& other : records_) {
            const Vec3 offset = other.placement.position - at;
            const Pin pin{object, other.handle};
            if (other.handle != object && std::abs(offset.x) + std::abs(offset.z) < 40 &&
                std::ranges::count(pins_, pin) == 0) {
                scene_.pin(pin.behind, pin.front);
                pins_.push_back(pin);
                return;
            }
        }
    }

    void toggleHolding(Record& record) {
        if (record.holder) {
            record.placement = scene_.placement(record.handle);
            record.holder.reset();
            scene_.detach(record.handle);
            return;
        }
        for (const Record& other : records_) {
            if (other.look >= firstFighter_ && !other.holder && other.handle != record.handle &&
                random_.chance(30)) {
                scene_.attach(record.handle, other.handle, 0);
                record.holder = other.handle;
                return;
            }
        }
    }

    Town town_;
    SortMode mode_;
    Random random_;
    Scene scene_;
    std::size_t firstFighter_ = 0;
    std::vector<Record> records_;
    std::vector<Pin> pins_;
    std::size_t droppedSeen_ = 0;
};

void editAndCheck(RandomEditor& editor, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        for (int edits = std::array{1, 1, 3, 1, 12, 2, 1, 5, 1, 1, 70}[frame % 11]; edits > 0;
             --edits) {
            editor.edit();
        }
        ASSERT_NO_FATAL_FAILURE(editor.check()) << "frame " << frame;
    }
}

TEST(Incremental, EqualsAFreshSortAfterRandomEdits) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        SCOPED_TRACE(seed);
        RandomEditor editor(seed % 2 == 0 ? Town::mixed(220, seed) : Town::scaffold(220, seed),
                            SortMode::Graph, seed);
        ASSERT_NO_FATAL_FAILURE(editAndCheck(editor, 120));
        EXPECT_GT(editor.droppedSeen(), 100U);
    }
}

TEST(Incremental, PointAndFixedScenesEqualFreshOnesToo) {
    for (const SortMode mode : {SortMode::Point, SortMode::Fixed}) {
        RandomEditor editor(Town::mixed(220, 1), mode, 1);
        ASSERT_NO_FATAL_FAILURE(editAndCheck(editor, 80));
    }
}

TEST(Incremental, ADroppedEdgeComesBackWhenItsCycleOpensElsewhere) {
    Stage stage;
    for (int i = 0; i < 40; ++i) {
        stage.put("bystander", block(4, 4, 4), {1000 + 10 * i, 0, 0});
    }
    const Handle a = stage.put("a", block(20, 40, 0), {0, 0, 9});
    const Handle b = stage.put("b", block(20, 40, 0), {19, 0, 6});
    const Handle c = stage.put("c", block(20, 40, 0), {30, 0, 3});
    const Mask overBothEnds =
        Mask::united(std::vector{Mask::filled({-25, -4, -10, 9}), Mask::filled({15, -4, 25, 9})});
    const Handle d = stage.put("d", Look(block(60, 4, 0), overBothEnds), {15, 42, 0});
    stage.pin(d, a);
    EXPECT_FALSE(stage.explain({b}, {a}).firstDrawnInFront);
    stage.move(c, {300, 0, 3});
    EXPECT_TRUE(stage.explain({b}, {a}).firstDrawnInFront);
}

TEST(Incremental, LabelsNeverRunOut) {
    // Each new card goes between the last two, which halves the room there.
    Stage stage;
    for (int i = 0; i < 600; ++i) {
        stage.put("bystander", block(4, 4, 4), {1000 + 10 * i, 0, 0});
    }
    const Look card = lookOf(block(10, 300, 0));
    std::map<int, Handle, std::greater<>> byDepth;
    for (int i = 0; i < 100; ++i) {
        const int z = i % 2 == 0 ? i : 200 - i;
        byDepth[z] = stage.put("card", card, {0, 0, z});
        const auto order = stage.order({-5, -600, 5, 0});
        ASSERT_TRUE(std::ranges::equal(order, byDepth, {}, &Sprite::object,
                                       [](const auto& entry) { return entry.second; }));
    }
}

} // namespace
} // namespace sortcore
