#include "model/link_list.hpp"

#include "model/marker_edits.hpp"
#include "model/properties.hpp"

namespace upstage {
namespace {

std::vector<Link> linksIn(const QString& from, Json::Members properties) {
    std::vector<Link> links;
    for (Json::Member& property : properties) {
        forEachObjectId(property.value, [&](const QString& to) {
            if (!to.isEmpty()) {
                links.push_back({from, property.key, to});
            }
        });
    }
    return links;
}

} // namespace

LinkList::LinkList(const Document& document) : document_(document) {
    const auto readAndTell = [this](const QStringList& ids) {
        read(ids);
        emit changed();
    };
    connect(&document, &Document::objectsChanged, this, &LinkList::read);
    connect(&document, &Document::markersChanged, this, &LinkList::read);
    connect(&document, &Document::objectsInserted, this, readAndTell);
    connect(&document, &Document::objectsRemoved, this, readAndTell);
    connect(&document, &Document::layerChanged, this, &LinkList::followMarkers);
    connect(&document, &Document::layerInserted, this, &LinkList::readAll);
    connect(&document, &Document::layerRemoved, this, &LinkList::readAll);
    connect(&document, &Document::replaced, this, &LinkList::readAll);
    readAll();
}

void LinkList::readAll() {
    links_.clear();
    QStringList ids;
    for (const Layer& layer : document_.level().layers) {
        for (const Object& object : layer.objects) {
            if (!object.properties.empty()) {
                ids << object.id;
            }
        }
        for (const Marker& marker : layer.settings.markers) {
            ids << marker.id;
        }
    }
    read(ids);
    emit changed();
}

void LinkList::read(const QStringList& ids) {
    bool isNews = false;
    for (const QString& id : ids) {
        const std::vector<Link> now =
            document_.hasId(id) ? linksIn(id, ownPropertiesOf(document_, id)) : std::vector<Link>();
        isNews |= links_.take(id) != now;
        if (!now.empty()) {
            links_.insert(id, now);
        }
    }
    if (isNews) {
        emit changed();
    }
}

void LinkList::followMarkers(int layer, const LayerSettings& before) {
    const LayerSettings& now = document_.layer(layer).settings;
    if (now.markers == before.markers) {
        return;
    }
    QStringList ids;
    for (const LayerSettings* settings : {&before, &now}) {
        for (const Marker& marker : settings->markers) {
            ids << marker.id;
        }
    }
    read(ids);
    emit changed();
}

} // namespace upstage
