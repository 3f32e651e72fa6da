#pragma once

#include "failure.hpp"
#include "json_value.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

// Reads typed values from a parsed export, and reports where a wrong one is.
namespace sortcore::capi {

/// A value of an export. It knows its path from the root, so that an error can name it. It must not
/// outlive the node that it came from.
class JsonNode {
public:
    explicit JsonNode(const JsonValue& root) : value_(&root) {}

    [[noreturn]] void fail(const std::string& cause) const {
        throw Failure(SORTCORE_BAD_EXPORT, "the export" + path() + ": " + cause);
    }

    void require(bool condition, const char* cause) const {
        if (!condition) {
            fail(cause);
        }
    }

    /// Returns the result of `make`. If the sorter or the world refuses a value, the error gets
    /// this node's path.
    template <typename Make>
    decltype(auto) withErrorPath(Make make) const {
        try {
            return make();
        } catch (const std::invalid_argument& error) {
            fail(error.what());
        } catch (const Failure& failure) {
            if (failure.result == SORTCORE_BAD_EXPORT) {
                throw;
            }
            fail(failure.what());
        }
    }

    std::optional<JsonNode> find(const char* key) const {
        const auto& record = as<JsonValue::Record>("expected a record");
        const auto found =
            std::ranges::find(record, std::string_view(key), &JsonValue::Member::key);
        return found == record.end() ? std::nullopt
                                     : std::optional(JsonNode(found->value, this, key));
    }

    JsonNode operator[](const char* key) const {
        const auto found = find(key);
        if (!found) {
            fail(inQuotes(key) + " is missing");
        }
        return *found;
    }

    std::size_t size() const { return as<JsonValue::Array>("expected an array").size(); }

    JsonNode item(std::size_t index) const {
        require(index < size(), "the array is too short");
        return {std::get<JsonValue::Array>(value_->content)[index], this, nullptr, index};
    }

    /// Returns the node of an item that was left out of this array.
    JsonNode item(std::size_t index, const JsonValue& value) const {
        return {value, this, nullptr, index};
    }

    /// Visits the items of the array under `key`. Without the key there are none.
    template <typename Visit>
    void forEachIfAny(const char* key, Visit visit) const {
        if (const auto array = find(key)) {
            array->forEach(visit);
        }
    }

    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t index = 0; index < size(); ++index) {
            visit(item(index));
        }
    }

    const std::string& text() const { return as<std::string>("expected text"); }

    /// Returns the index of the text in `words`.
    template <std::size_t Count>
    std::int32_t choice(const std::array<const char*, Count>& words) const {
        const auto found = std::find(words.begin(), words.end(), text());
        if (found == words.end()) {
            fail(inQuotes(text()) + " is not a known value");
        }
        return static_cast<std::int32_t>(found - words.begin());
    }

    bool flag() const { return as<bool>("expected true or false"); }

    /// Returns the flag under `key`, or `usual` if there is no such key.
    bool flagOr(const char* key, bool usual) const {
        const auto node = find(key);
        return node ? node->flag() : usual;
    }

    double number() const { return as<double>("expected a number"); }

    std::int32_t integer(std::int32_t min, std::int32_t max) const {
        const double value = number();
        if (value < min || value > max || value != std::trunc(value)) {
            fail("expected a whole number from " + std::to_string(min) + " to " +
                 std::to_string(max));
        }
        return static_cast<std::int32_t>(value);
    }

    /// Reads an array of `Count` whole numbers, none farther than `limit` from zero.
    template <std::size_t Count>
    std::array<std::int32_t, Count> integers(std::int32_t limit) const {
        if (size() != Count) {
            fail("expected " + std::to_string(Count) + " numbers");
        }
        std::array<std::int32_t, Count> values{};
        for (std::size_t index = 0; index < Count; ++index) {
            values[index] = item(index).integer(-limit, limit);
        }
        return values;
    }

private:
    JsonNode(const JsonValue& value, const JsonNode* parent, const char* key, std::size_t index = 0)
        : value_(&value), parent_(parent), key_(key), index_(index) {}

    template <typename Kind>
    const Kind& as(const char* error) const {
        require(std::holds_alternative<Kind>(value_->content), error);
        return std::get<Kind>(value_->content);
    }

    std::string path() const {
        if (parent_ == nullptr) {
            return {};
        }
        if (key_ == nullptr) {
            return parent_->path() + '[' + std::to_string(index_) + ']';
        }
        return parent_->path() + (parent_->parent_ == nullptr ? ", at " : ".") + key_;
    }

    const JsonValue* value_;
    const JsonNode* parent_ = nullptr;
    const char* key_ = nullptr;
    std::size_t index_ = 0;
};

} // namespace sortcore::capi
