#include "editor/export/export_fixture.hpp"
#include "support/c_world.hpp"
#include "support/random.hpp"

// Ground tiles bypass the sorter. These tests compare them with tiles that do not.
namespace upstage {
namespace {

class GroundTiles : public Exporting {
protected:
    /// Returns fixed layers on every kind of grid, with gaps, flips and overlaps, under three men.
    Level paved() const {
        support::Random random(4);
        Level level = levelOf(threeMen());
        addProp(level, "slab", noiseImage({19, 12}, 3)).parts[0].art.origin = {8, 8};
        using enum sortcore::CellLayout::Kind;
        for (const TileGrid& grid : {TileGrid{.size = {15, 16}, .order = TileGrid::Order::LeftUp},
                                     TileGrid{.kind = Isometric, .size = {17, 9}},
                                     TileGrid{.kind = Hexagonal, .staggerColumns = true, .side = 6},
                                     TileGrid{.kind = Oblique, .skew = {5, -2}}}) {
            Layer layer = tileLayer(grid);
            layer.settings.sort = SortMode::Fixed;
            for (int count = 0; count < 150; ++count) {
                layer.tiles[{random.between(-4, 4), random.between(-20, 20)}] = {
                    random.chance(70) ? "yard/slab" : "yard/crate", random.chance(20)};
            }
            layer.objects = {makeObject("mat" + QString::number(level.layers.size()), "rug")};
            level.layers.insert(level.layers.begin() + (grid.kind == Oblique ? 4 : 0), layer);
        }
        return level;
    }

    std::string bytesOf(const Level& level, const ExportTarget& target) {
        return readFile(exported(level, target)).toStdString();
    }

    static std::vector<std::array<int, 6>>
    shownBy(const support::CWorld& game, sortcore_rect view = {-900, -900, 1'800, 1'800}) {
        std::vector<std::array<int, 6>> shown;
        for (const sortcore_sprite& sprite : game.drawList(view)) {
            shown.push_back({sprite.layer, sprite.at.x, sprite.at.y, sprite.source.x,
                             sprite.source.y, sprite.flip_x ? 1 : 0});
        }
        return shown;
    }
};

TEST_F(GroundTiles, AreExportedAsTheSorterWouldHaveThem) {
    ExportTarget sorted = gameTarget();
    sorted.takesGroundApart = false;
    for (const Level& level : {paved(), mixedLevel(), pavedLevel()}) {
        EXPECT_EQ(bytesOf(level, gameTarget()), bytesOf(level, sorted));
    }
}

TEST_F(GroundTiles, LoadAlikeFromTheCompactForm) {
    const std::string plain = bytesOf(paved(), gameTarget());
    const std::string compact = bytesOf(paved(), compactGameTarget());
    EXPECT_LT(2 * compact.size(), plain.size());
    support::CWorld world;
    EXPECT_OK(world.load(plain));
    const auto expected = shownBy(world);
    EXPECT_OK(world.load(compact));
    EXPECT_GT(expected.size(), 400U);
    EXPECT_EQ(shownBy(world), expected);
}

TEST_F(GroundTiles, BehaveAsBeforeOnceAGameHasChangedThem) {
    support::CWorld world;
    EXPECT_OK(world.load(bytesOf(paved(), gameTarget())));
    const auto observed = [&] {
        std::vector<sortcore_object> handles;
        for (int x = -200; x < 200; x += 7) {
            sortcore_ground ground;
            EXPECT_OK(sortcore_get_ground(world, x, 99, x % 40, 0, &ground));
            handles.push_back(ground.object);
        }
        for (const sortcore_sprite& sprite : world.drawList({-60, -30, 90, 50})) {
            handles.push_back(sprite.object);
        }
        return std::pair(handles, shownBy(world));
    };
    const auto before = observed();
    const auto list = world.drawList({-900, -900, 1'800, 1'800});
    const std::vector<sortcore_sprite> sprites(list.begin(), list.end());
    for (const std::size_t stride : {3U, 1U}) {
        for (std::size_t index = 0; index < sprites.size(); index += stride) {
            const sortcore_vec3 at = world.state(sprites[index].object).position;
            EXPECT_OK(sortcore_move(world, sprites[index].object, at.x, at.y, at.z));
        }
        EXPECT_EQ(observed(), before);
    }
    const sortcore_object tile = sprites.front().object;
    EXPECT_OK(sortcore_remove(world, tile));
    EXPECT_EQ(shownBy(world).size(), sprites.size() - 1);
    EXPECT_EQ(sortcore_flip(world, tile, true), SORTCORE_BAD_HANDLE);
}

} // namespace
} // namespace upstage
