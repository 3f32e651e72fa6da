#include "catalogue.hpp"

#include "failure.hpp"

#include <sortcore/animation.hpp>
#include <sortcore/scaling.hpp>

#include <algorithm>
#include <cassert>

namespace sortcore::capi {

std::size_t Animation::frameAt(std::int64_t time) const {
    return sortcore::frameAt(frameEnds, time, once);
}

const Animation& Animation::scaledCopy(std::int32_t percent) const {
    if (const auto known = scaledCopies.find(percent); known != scaledCopies.end()) {
        return *known->second;
    }
    auto copy =
        std::make_unique<Animation>(Animation{name, scaled(look, percent), quads, frameEnds, once});
    for (std::vector<Quad>& frame : copy->quads) {
        for (Quad& quad : frame) {
            quad.bounds = scaled(quad.bounds, percent);
        }
    }
    return *scaledCopies.emplace(percent, std::move(copy)).first->second;
}

const Body& Animation::body() const {
    return cachedBody ? *cachedBody : cachedBody.emplace(look);
}

bool Animation::framesMatter() const {
    return sortcore::framesMatter(look, frameEnds.size());
}

const Animation& Prop::animation(std::string_view wanted) const {
    const auto found = animations.find(wanted);
    if (found == animations.end()) {
        throw Failure(SORTCORE_NOT_FOUND,
                      "the prop " + inQuotes(name) + " has no animation " + inQuotes(wanted));
    }
    return found->second;
}

std::size_t Prop::socket(std::string_view wanted) const {
    const auto found = std::ranges::find(sockets, wanted);
    if (found == sockets.end()) {
        throw Failure(SORTCORE_NOT_FOUND,
                      "the prop " + inQuotes(name) + " has no socket " + inQuotes(wanted));
    }
    return found - sockets.begin();
}

const Animation& Prop::add(Animation&& added) {
    assert(!added.frameEnds.empty() && added.quads.size() == added.frameEnds.size());
    const std::string_view key = added.name;
    const auto [entry, isNew] = animations.try_emplace(key, std::move(added));
    if (!isNew) {
        throw std::invalid_argument("the prop " + inQuotes(name) + " already has an animation " +
                                    inQuotes(key));
    }
    return entry->second;
}

const double* Catalogue::store(std::vector<double> numbers) {
    return numbers_.emplace_back(std::move(numbers)).data();
}

sortcore_properties Catalogue::store(std::vector<sortcore_property> properties) {
    if (properties.empty()) {
        return {};
    }
    const auto& stored = properties_.emplace_back(std::move(properties));
    return {stored.data(), stored.size()};
}

const Prop& Catalogue::add(Prop&& prop) {
    assert(prop.defaultAnimation != nullptr);
    const std::pair<std::string_view, Tint> key{prop.name, prop.tint};
    const auto [entry, isNew] = props_.try_emplace(key, std::move(prop));
    if (!isNew) {
        throw std::invalid_argument("there is already a prop " + inQuotes(key.first));
    }
    return entry->second;
}

Prop* Catalogue::find(std::string_view name, Tint tint) {
    const auto found = props_.find({name, tint});
    return found == props_.end() ? nullptr : &found->second;
}

bool Catalogue::remove(const Prop& prop) {
    const auto found = props_.find({prop.name, prop.tint});
    if (found == props_.end() || &found->second != &prop) {
        return false;
    }
    props_.erase(found);
    return true;
}

bool Catalogue::hasUsers() const {
    return std::ranges::any_of(props_, [](const auto& entry) { return entry.second.users > 0; });
}

} // namespace sortcore::capi
