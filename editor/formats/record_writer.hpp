#pragma once

#include "formats/field.hpp"

#include <QColor>

/// Builds the JSON values that files are written from.
namespace upstage {

inline Json toJson(Json value) {
    return value;
}
inline Json toJson(QPoint point) {
    return Json::Array{point.x(), point.y()};
}
inline Json toJson(QPointF point) {
    const auto plain = [](double value) {
        return value == std::trunc(value) ? Json(static_cast<qint64>(value)) : Json(value);
    };
    return Json::Array{plain(point.x()), plain(point.y())};
}
/// This is a template so that text and numbers are not converted to colours.
inline Json toJson(const std::same_as<QColor> auto& colour) {
    return colour.name();
}
inline Json toJson(Vec3 point) {
    return Json::Array{point.x, point.y, point.z};
}
inline Json toJson(const QRect& rect) {
    return Json::Array{rect.x(), rect.y(), rect.width(), rect.height()};
}

/// Returns an array of what `convert` makes of each item.
template <typename Items, typename Convert>
Json arrayOf(const Items& items, Convert convert) {
    Json::Array array;
    array.reserve(items.size());
    for (const auto& item : items) {
        array.emplace_back(convert(item));
    }
    return array;
}

template <typename Item>
Json toJson(const QList<Item>& items) {
    return arrayOf(items, [](const Item& item) { return toJson(item); });
}

template <typename Enum>
Json wordFor(Enum value, Words words) {
    Q_ASSERT(static_cast<std::size_t>(value) < words.size());
    return words[static_cast<std::size_t>(value)];
}

/// Builds a JSON object key by key, in the order of its file.
class RecordWriter {
public:
    template <typename Value>
    RecordWriter& add(const char* key, Value&& value) {
        members_.push_back({QString::fromLatin1(key), toJson(std::forward<Value>(value))});
        return *this;
    }

    /// Adds the key unless the value is the default that a reader assumes.
    template <typename Value>
    RecordWriter& addUnlessDefault(const char* key, const Value& value, const Value& usual = {}) {
        return value == usual ? *this : add(key, value);
    }

    template <typename Value>
    RecordWriter& addIfAny(const char* key, const std::optional<Value>& value) {
        return value ? add(key, *value) : *this;
    }

    /// Adds unknown keys. A known key of the same name wins. That can happen after a change of
    /// kind.
    RecordWriter& addUnknown(const Json::Members& unknown) {
        for (const Json::Member& member : unknown) {
            if (findMember(members_, member.key) == nullptr) {
                members_.push_back(member);
            }
        }
        return *this;
    }

    Json finish(const Json::Members& unknown = {}) {
        return std::move(addUnknown(unknown).members_);
    }

private:
    Json::Members members_;
};

} // namespace upstage
