#include <sortcore/directions.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace sortcore {
namespace {

constexpr std::string_view wordSeparators = "-_ ./";

struct DirectionWord {
    std::string_view word;
    Vec3 step;
};

/// A long word comes before the letter that it ends in.
constexpr std::array<DirectionWord, 15> directionWords{{{"right", {1, 0, 0}},
                                                        {"east", {1, 0, 0}},
                                                        {"side", {1, 0, 0}},
                                                        {"left", {-1, 0, 0}},
                                                        {"west", {-1, 0, 0}},
                                                        {"up", {0, 0, 1}},
                                                        {"north", {0, 0, 1}},
                                                        {"back", {0, 0, 1}},
                                                        {"down", {0, 0, -1}},
                                                        {"south", {0, 0, -1}},
                                                        {"front", {0, 0, -1}},
                                                        {"e", {1, 0, 0}},
                                                        {"w", {-1, 0, 0}},
                                                        {"n", {0, 0, 1}},
                                                        {"s", {0, 0, -1}}}};

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return isCapital(letter) ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string_view withoutLastSeparator(std::string_view text) {
    return text.substr(0, text.find_last_not_of(wordSeparators) + 1);
}

bool endsWithWord(std::string_view text, std::string_view word) {
    return text.size() >= word.size() &&
           equalsIgnoringCase(text.substr(text.size() - word.size()), word);
}

/// A word starts after a separator, or with a capital after a small letter.
bool startsWord(std::string_view name, std::size_t at) {
    return at > 0 && (wordSeparators.find(name[at - 1]) != std::string_view::npos ||
                      (isCapital(name[at]) && !isCapital(name[at - 1])));
}

/// Returns a number that grows as the angle between two directions shrinks.
std::int64_t closeness(Vec3 drawn, Vec3 wanted) {
    // 99 / 140 is the length of each side of a diagonal step.
    const std::int64_t scale = drawn.x != 0 && drawn.z != 0 ? 99 : 140;
    return scale * (std::int64_t{drawn.x} * wanted.x + std::int64_t{drawn.z} * wanted.z);
}

} // namespace

std::optional<DirectedName> splitDirection(std::string_view name) {
    std::optional<DirectedName> single;
    for (const DirectionWord& last : directionWords) {
        if (!endsWithWord(name, last.word)) {
            continue;
        }
        const std::size_t at = name.size() - last.word.size();
        const std::string_view rest = withoutLastSeparator(name.substr(0, at));
        for (const DirectionWord& first : directionWords) {
            const Vec3 sum = first.step + last.step;
            if (std::abs(sum.x * sum.z) == 1 && endsWithWord(rest, first.word) &&
                startsWord(name, rest.size() - first.word.size())) {
                return {
                    {withoutLastSeparator(rest.substr(0, rest.size() - first.word.size())), sum}};
            }
        }
        if (!single && startsWord(name, at)) {
            single = {rest, last.step};
        }
    }
    return single;
}

std::optional<DirectionMatch> matchDirection(std::string_view name, std::string_view action,
                                             Vec3 direction) {
    if (equalsIgnoringCase(name, action)) {
        constexpr std::int64_t worst = -(std::int64_t{1} << 60);
        return {{worst, direction.x != 0 ? std::optional(direction.x < 0) : std::nullopt}};
    }
    const std::optional<DirectedName> split = splitDirection(name);
    if (!split || !equalsIgnoringCase(split->action, action)) {
        return std::nullopt;
    }
    const Vec3 drawn = split->direction;
    const bool flipX = std::int64_t{drawn.x} * direction.x < 0;
    // In a tie, art from the side wins over front and back, and drawn art over mirrored art.
    const std::int64_t score =
        4 * closeness(mirrored(drawn, flipX), direction) + (drawn.x != 0 ? 2 : 0) + (flipX ? 0 : 1);
    return {{score, flipX}};
}

} // namespace sortcore
