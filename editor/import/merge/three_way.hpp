#pragma once

#include "model/json.hpp"

#include <QHash>

#include <functional>

/// This is a three-way merge. `base` is the result of the last import, `ours` is that result with
/// the edits made in Upstage, and `theirs` is the result of the new import.
namespace upstage {

/// Returns the side that changed. If both changed, it returns `theirs` and counts a conflict.
template <typename Value>
const Value& mergeValue(const Value& base, const Value& ours, const Value& theirs, int& conflicts) {
    if (theirs == base) {
        return ours;
    }
    conflicts += ours != base && ours != theirs ? 1 : 0;
    return theirs;
}

/// An ordered list of items with unique keys.
template <typename Item>
class Keyed {
public:
    Keyed() = default;
    template <typename KeyOf>
    Keyed(const std::vector<Item>& items, KeyOf keyOf) {
        for (const Item& item : items) {
            add(std::invoke(keyOf, item), item);
        }
    }

    /// Adds an item. A duplicate key gets a suffix, so that it matches nothing on another side.
    void add(QString key, Item item) {
        if (indices_.contains(key)) {
            key += QChar(0) + QString::number(items_.size());
        }
        indices_.insert(key, items_.size());
        keys_.push_back(std::move(key));
        items_.push_back(std::move(item));
    }

    const std::vector<QString>& keys() const { return keys_; }
    const Item* find(const QString& key) const {
        const auto index = indices_.constFind(key);
        return index == indices_.cend() ? nullptr : &items_[*index];
    }

    /// Returns the keys that `other` has too, in the order of this list.
    std::vector<QString> sharedWith(const Keyed& other) const {
        std::vector<QString> shared = keys_;
        std::erase_if(shared, [&](const QString& key) { return other.find(key) == nullptr; });
        return shared;
    }

private:
    std::vector<QString> keys_;
    std::vector<Item> items_;
    QHash<QString, std::size_t> indices_;
};

/// Returns the keys of both sides. They are in our order, unless the map changed its order. A key
/// that only the other side has comes after the key that it follows there.
template <typename Item>
std::vector<QString> mergedKeys(const Keyed<Item>& base, const Keyed<Item>& ours,
                                const Keyed<Item>& theirs) {
    const bool reordered = base.sharedWith(theirs) != theirs.sharedWith(base);
    const Keyed<Item>& leading = reordered ? theirs : ours;
    std::vector<QString> keys;
    QHash<QString, std::vector<QString>> following;
    std::vector<QString>* run = &keys;
    for (const QString& key : (reordered ? ours : theirs).keys()) {
        if (leading.find(key) != nullptr) {
            run = &following[key];
        } else {
            run->push_back(key);
        }
    }
    for (const QString& key : leading.keys()) {
        keys.push_back(key);
        std::ranges::move(following.take(key), std::back_inserter(keys));
    }
    return keys;
}

/// Merges the lists. An item that either side added is kept. An item that either side removed is
/// dropped, unless `stays` returns true for our item. `merge` is called with base, ours and theirs.
template <typename Item, typename Merge, typename Stays>
Keyed<Item> mergeKeyed(const Keyed<Item>& base, const Keyed<Item>& ours, const Keyed<Item>& theirs,
                       Merge merge, Stays stays) {
    Keyed<Item> merged;
    for (const QString& key : mergedKeys(base, ours, theirs)) {
        const Item* old = base.find(key);
        const Item* our = ours.find(key);
        const Item* their = theirs.find(key);
        Q_ASSERT(our != nullptr || their != nullptr);
        if (our != nullptr && their != nullptr) {
            merged.add(key, merge(old != nullptr ? *old : *their, *our, *their));
        } else if (our != nullptr && (old == nullptr || stays(*old, *our))) {
            merged.add(key, *our);
        } else if (their != nullptr && old == nullptr) {
            merged.add(key, *their);
        }
    }
    return merged;
}

/// Merges lists in which each item is taken whole from one side.
template <typename Item, typename KeyOf>
std::vector<Item> mergeLists(const std::vector<Item>& base, const std::vector<Item>& ours,
                             const std::vector<Item>& theirs, KeyOf keyOf, int& conflicts) {
    if (theirs == base) {
        return ours;
    }
    const Keyed<Item> merged = mergeKeyed<Item>(
        {base, keyOf}, {ours, keyOf}, {theirs, keyOf},
        [&](const Item& old, const Item& our, const Item& their) {
            return mergeValue(old, our, their, conflicts);
        },
        [](const Item& old, const Item& our) { return old != our; });
    std::vector<Item> items;
    for (const QString& key : merged.keys()) {
        items.push_back(*merged.find(key));
    }
    return items;
}

inline Json::Members mergeProperties(const Json::Members& base, const Json::Members& ours,
                                     const Json::Members& theirs, int& conflicts) {
    return mergeLists(base, ours, theirs, &Json::Member::key, conflicts);
}

} // namespace upstage
