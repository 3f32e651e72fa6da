#include "json_value.hpp"

#include "failure.hpp"

// nlohmann asserts that strtod read all of a number. That fails where the locale's decimal point
// has two bytes. Only the digits are used here.
#define JSON_ASSERT(condition) static_cast<void>(0)
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cassert>
#include <locale>
#include <sstream>

namespace sortcore::capi {
namespace {

/// This limits the recursion with which a tree is freed.
constexpr std::size_t maxNesting = 200;

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(const std::function<void(const TileItem&)>& visit) : visit_(visit) {}

    JsonValue build(std::string_view json) {
        size_ = json.size();
        nlohmann::json::sax_parse(json, this);
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add({value}); }
    bool number_integer(number_integer_t value) override {
        return add({static_cast<double>(value)});
    }
    bool number_unsigned(number_unsigned_t value) override {
        return add({static_cast<double>(value)});
    }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        // The lexer has put the first byte of the locale's decimal point in the place of the dot.
        std::string digits = text;
        if (const auto dot = digits.find_first_not_of("0123456789+-eE"); dot < digits.size()) {
            digits[dot] = '.';
        }
        const std::optional<double> value = parseNumber(digits);
        return value ? add({*value}) : fail(numberTooLarge);
    }
    bool string(string_t& value) override { return add({std::move(value)}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({JsonValue::Record()}); }
    bool start_array(std::size_t /*size*/) override { return open({JsonValue::Array()}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        std::get<JsonValue::Record>(open_.back().content).push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t byte, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        constexpr int overflowId = 406;
        if (error.id == overflowId) {
            fail(numberTooLarge);
        }
        fail(byte > size_ ? "is cut short" : "is not JSON, from byte " + std::to_string(byte));
    }

private:
    static constexpr const char* numberTooLarge = "has a number that is too large";

    [[noreturn]] static bool fail(const std::string& cause) {
        throw Failure(SORTCORE_BAD_EXPORT, "the export " + cause);
    }

    /// Returns the key that the open record at this depth is reading, unless it is a repeated one.
    std::string_view openKey(std::size_t depth) const {
        const auto* record = std::get_if<JsonValue::Record>(&open_[depth].content);
        const bool counts = record != nullptr &&
                            std::holds_alternative<JsonValue::Array>(open_[depth + 1].content) &&
                            &*std::ranges::find(*record, record->back().key,
                                                &JsonValue::Member::key) == &record->back();
        return counts ? std::string_view(record->back().key) : std::string_view();
    }

    /// Returns the key of the list of tile items that is open, or nothing.
    std::string_view openTileList() const {
        return open_.size() == tileListDepth ? tileList_ : std::string_view();
    }

    bool add(JsonValue value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (const std::string_view list = openTileList(); !list.empty()) {
            visit_({std::get<JsonValue::Array>(open_[1].content).size(), list == "tileRuns",
                    tileItems_++, std::move(value)});
        } else if (auto* array = std::get_if<JsonValue::Array>(&open_.back().content)) {
            array->push_back(std::move(value));
        } else {
            std::get<JsonValue::Record>(open_.back().content).back().value = std::move(value);
        }
        return true;
    }

    bool open(JsonValue empty) {
        if (open_.size() == maxNesting) {
            fail("is nested more than " + std::to_string(maxNesting) + " deep");
        }
        open_.push_back(std::move(empty));
        if (open_.size() == tileListDepth) {
            const std::string_view key = openKey(0) == "layers" ? openKey(2) : "";
            tileList_ = key == "tiles" ? "tiles" : key == "tileRuns" ? "tileRuns" : "";
            tileItems_ = 0;
        }
        return true;
    }

    bool close() {
        assert(!open_.empty());
        JsonValue whole = std::move(open_.back());
        open_.pop_back();
        return add(std::move(whole));
    }

    /// A list of tile items lies in a layer, in the list of layers, in the root.
    static constexpr std::size_t tileListDepth = 4;

    const std::function<void(const TileItem&)>& visit_;
    std::string_view tileList_;
    std::size_t tileItems_ = 0;
    std::size_t size_ = 0;
    JsonValue root_;
    /// The arrays and records that have begun and not yet ended, the outermost first.
    std::vector<JsonValue> open_;
};

} // namespace

JsonValue parseExport(std::string_view json, const std::function<void(const TileItem&)>& visit) {
    return TreeBuilder(visit).build(json);
}

// This cannot use std::from_chars, which libc++ lacks for doubles before version 20.
std::optional<double> parseNumber(const std::string& text) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    stream.exceptions(std::ios::badbit);
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

} // namespace sortcore::capi
