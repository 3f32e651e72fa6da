#include "scene/appearances.hpp"

#include "model/prop_edits.hpp"

namespace upstage {

Appearances::Appearances(const Document& document, ArtCache cache)
    : document_(document), cache_(std::move(cache)) {
    connect(&document, &Document::propsChanged, this, &Appearances::forgetEdited);
    connect(&document, &Document::replaced, this, &Appearances::forgetEdited);
}

std::shared_ptr<const Appearance> Appearances::get(const QString& reference,
                                                   const QString& animation, QRgb tint) {
    ArtCache::Entry& entry = cache_.entries[reference];
    std::shared_ptr<const Appearance>& appearance = entry.built[{animation, tint}];
    if (!appearance) {
        const Prop* prop = document_.prop(reference);
        entry.source = prop != nullptr ? std::optional(*prop) : std::nullopt;
        Appearance built = prop != nullptr ? Appearance::of(*prop, animation, cache_.images, tint)
                                           : Appearance::placeholder();
        built.reference = reference;
        appearance = std::make_shared<Appearance>(std::move(built));
    }
    return appearance;
}

std::shared_ptr<const Appearance> Appearances::getOnce(const QString& reference,
                                                       const QString& animation, QRgb tint) {
    const auto entry = cache_.entries.constFind(reference);
    if (entry != cache_.entries.cend() && entry->built.contains({animation, tint})) {
        return entry->built.value({animation, tint});
    }
    return std::make_shared<Appearance>(
        Appearance::of(*document_.prop(reference), animation, cache_.images, tint));
}

QStringList Appearances::imagePaths() const {
    QStringList paths;
    for (const PropSet& set : document_.level().propSets) {
        for (Prop prop : set.props) {
            forEachImage(prop, [&](const QString& path) { paths << path; });
        }
    }
    paths.removeDuplicates();
    return paths;
}

void Appearances::reloadImages(const QStringList& paths) {
    for (const QString& path : paths) {
        cache_.images.forget(path);
    }
    forget([&](const QString&, ArtCache::Entry& entry) {
        bool uses = false;
        if (entry.source) {
            forEachImage(*entry.source, [&](const QString& path) { uses |= paths.contains(path); });
        }
        return uses;
    });
    emit reloaded();
}

template <typename Stale>
void Appearances::forget(Stale stale) {
    QSet<QString> references;
    for (auto entry = cache_.entries.begin(); entry != cache_.entries.end();) {
        if (stale(entry.key(), entry.value())) {
            references.insert(entry.key());
            entry = cache_.entries.erase(entry);
        } else {
            ++entry;
        }
    }
    if (!references.isEmpty()) {
        emit changed(references);
    }
}

void Appearances::forgetEdited() {
    forget([&](const QString& reference, const ArtCache::Entry& entry) {
        const Prop* prop = document_.prop(reference);
        return prop != nullptr ? entry.source != *prop : entry.source.has_value();
    });
}

} // namespace upstage
