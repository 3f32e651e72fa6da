/// Checks that every compiler, system and processor gives the same orders. It needs no test
/// library, so that it builds for all of them. A change that alters an order must update a hash on
/// purpose.
#include "support/brawl.hpp"
#include "support/town.hpp"

#include <sortcore/scene.hpp>

#include <array>
#include <cinttypes>
#include <cstdio>

namespace {

using namespace sortcore;
using namespace support;

/// Implements FNV-1a, over whole numbers.
class Hash {
public:
    void add(std::initializer_list<std::int64_t> numbers) {
        for (const std::int64_t number : numbers) {
            value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x100'0000'01B3U;
        }
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xCBF2'9CE4'8422'2325U;
};

/// Hashes the orders of three towns, after the first sort and after each frame.
std::uint64_t hashOfTowns(bool vectorInstructions) {
    Hash hash;
    for (const Town& town :
         {Town::mixed(3000, 1), Town::walled(3000, 2), Town::scaffold(1500, 3)}) {
        Scene scene({.vectorInstructions = vectorInstructions});
        const auto handles = town.addTo(scene);
        Fidget fidget(town, 4);
        for (int frame = 0; frame < 12; ++frame) {
            for (const Sprite sprite : scene.order()) {
                hash.add({sprite.object.index});
            }
            fidget.frame(frame == 6 ? handles.size() : 60,
                         [&](std::uint32_t index, Vec3 to) { scene.move(handles[index], to); });
        }
    }
    return hash.value();
}

std::uint64_t hashOfPieces() {
    const Town town = Town::scaffold(1500, 3);
    Scene scene({.cutting = true});
    const auto handles = town.addTo(scene);
    Fidget fidget(town, 4);
    Hash hash;
    for (int frame = 0; frame < 12; ++frame) {
        for (const auto& [entry, area, moved] : scene.drawList().pieces) {
            hash.add({entry, area.left, area.bottom});
        }
        fidget.frame(60, [&](std::uint32_t index, Vec3 to) { scene.move(handles[index], to); });
    }
    return hash.value();
}

/// Hashes the order of a pile, where the sorter estimates what each edge costs.
std::uint64_t hashOfPile() {
    Town town = Town::mixed(400, 1);
    town.pileUp(2);
    Scene scene;
    town.addTo(scene);
    Hash hash;
    for (const Sprite sprite : scene.order()) {
        hash.add({sprite.object.index});
    }
    return hash.value();
}

/// Hashes every draw list of a fight, as a game gets it from the C API.
template <typename Fight>
std::uint64_t hashOfFight(int size) {
    constexpr sortcore_object indexBits = 0xFF'FFFF;
    Fight fight(size);
    sortcore_set_cutting(fight.world(), true);
    Hash hash;
    for (int frame = 0; frame < Fight::frames; ++frame) {
        for (const sortcore_sprite& sprite : fight.playFrame(frame)) {
            hash.add({static_cast<std::int64_t>(sprite.object & indexBits), sprite.at.x,
                      sprite.at.y, sprite.source.width, sprite.source.height});
        }
    }
    return hash.value();
}

struct Check {
    const char* name;
    std::uint64_t found;
    std::uint64_t expected;
};

} // namespace

int main() {
    constexpr std::uint64_t towns = 16'885'317'918'089'120'819U;
    const std::array<Check, 6> checks{{
        {"towns", hashOfTowns(true), towns},
        {"towns without vector instructions", hashOfTowns(false), towns},
        {"pieces", hashOfPieces(), 12'403'460'065'371'010'595U},
        {"pile", hashOfPile(), 2'308'801'433'325'225'383U},
        {"brawl", hashOfFight<Brawl>(60), 506'011'207'072'076'729U},
        {"burst", hashOfFight<Burst>(300), 2'057'610'074'928'406'035U},
    }};
    int status = 0;
    for (const Check& check : checks) {
        std::printf("%s: %" PRIu64 "\n", check.name, check.found);
        if (check.found != check.expected) {
            std::printf("  expected %" PRIu64 "\n", check.expected);
            status = 1;
        }
    }
    return status;
}
