#pragma once

#include "model/json.hpp"

#include <QHash>

#include <functional>

/// The parts of a three-way merge. `base` is what the last import gave, `ours` is that as it has
/// been edited in Upstage, and `theirs` is what the import gives now.
namespace upstage {

/// Takes the side that changed. Where both did, the map wins, and `clashes` counts it.
template <typename Value>
const Value& mergeValue(const Value& base, const Value& ours, const Value& theirs, int& conflicts) {
    if (theirs == base) {
        return ours;
    }
    conflicts += ours != base && ours != theirs ? 1 : 0;
    return theirs;
}

/// Items in order, each with a key that no other has.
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

    /// A key that is taken gets a mark, and then matches nothing on another side.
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

    /// Those of its keys that `other` has too.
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

/// The keys of both sides: in our order unless the map changed its own, and each that only the
/// other side has after its neighbour there.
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

/// What either side added is there, and what either removed is gone, unless `stays` wants our item.
/// `merge` is called with base, ours and theirs.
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

/// For lists whose items are taken whole from one side.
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
