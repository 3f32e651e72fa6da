// What libFuzzer calls. The build defines FUZZED as one of the functions of fuzzer.hpp.
#include "fuzz/fuzzer.hpp"

#include <array>
#include <random>
#include <string>

namespace {

constexpr std::array<std::string_view, 20> edgeNumbers{
    "0",          "1",         "-1",         "2",          "7",           "0.5",     "1e-30",
    "255",        "4096",      "32767",      "-32767",     "65536",       "1000000", "100000000",
    "-100000000", "536870913", "2147483647", "4294967295", "-2147483648", "1e300"};

/// The first number from `start` on, or nothing.
std::string_view numberFrom(std::string_view text, std::size_t start) {
    constexpr std::string_view digits = "-0123456789";
    const std::size_t found = text.find_first_of(digits, start);
    if (found == std::string_view::npos) {
        return {};
    }
    const std::string_view rest = text.substr(text.find_last_not_of(digits, found) + 1);
    return rest.substr(0, rest.find_first_not_of("-.0123456789"));
}

/// The first text in quotes from `start` on, or nothing.
std::string_view quotedFrom(std::string_view text, std::size_t start) {
    for (std::size_t open = text.find('"'); open != std::string_view::npos;) {
        const std::size_t close = text.find('"', open + 1);
        if (close == std::string_view::npos) {
            break;
        }
        if (close >= start) {
            return text.substr(open, close + 1 - open);
        }
        open = text.find('"', close + 1);
    }
    return {};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::FUZZED({reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Nearly any change to the bytes of JSON or XML stops at the parser, so most changes here put a
/// whole value in the place of another.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const std::string_view text = input.substr(0, input.find('\0'));
    const auto anywhere = [&] { return random() % (size + 1); };
    const auto kind = random() % 4;
    const auto valueFrom = kind == 0 ? quotedFrom : numberFrom;
    const std::string_view old = valueFrom(text, anywhere());
    const std::string_view fresh =
        kind == 1 ? edgeNumbers[random() % edgeNumbers.size()] : valueFrom(text, anywhere());
    if (kind == 3 || old.empty() || fresh.empty()) {
        return LLVMFuzzerMutate(data, size, room);
    }
    return std::string(input)
        .replace(old.data() - input.data(), old.size(), fresh)
        .copy(reinterpret_cast<char*>(data), room);
}
// NOLINTEND(readability-identifier-naming)
