#pragma once

#include "export/atlas.hpp"
#include "export/export.hpp"
#include "export/records.hpp"
#include "formats/record_writer.hpp"

namespace upstage {

/// Adds the key "properties", unless there are none.
RecordWriter& addPropertyList(RecordWriter& record, const Json::Members& properties);

/// Collects the props of a game export, with their shapes and their atlas.
class GameProps {
public:
    /// The names by which a tile or an object finds its art.
    struct Choice {
        QString prop;
        QString animation;
    };

    /// Adds every prop of the level's sets.
    explicit GameProps(LevelScene& scene);

    /// Returns the item's names. It also adds tinted art or a placeholder, if the item needs one.
    Choice choiceFor(const Item& item);

    /// Adds the keys "pages", "shapes" and "props", the images, and warnings about art errors.
    void finish(RecordWriter& root, Export& result);

private:
    struct Variant {
        QString reference;
        QRgb tint = noTint;
        /// The animations with their names. They all have the same parts and sockets.
        std::vector<std::pair<QString, std::shared_ptr<const Appearance>>> animations;
    };

    struct PagedAtlas {
        Atlas atlas;
        /// The index of its first page among all pages of the export.
        int firstPage = 0;
    };

    QString idFor(const QString& reference, const QString& ending) const;
    void addProp(const QString& id, const QString& reference, QRgb tint);
    Json propRecord(const QString& id, const Variant& variant);
    Json animationRecord(const Variant& variant, const QString& name, const Appearance& appearance);
    Json frameRecord(const Variant& variant, const Appearance& appearance, std::size_t frame) const;
    Json packAtlases(ExportFiles& files);
    QString atlasKeyOf(const Variant& variant) const;
    QString shapeId(const QString& wanted, const Json::Members& solid);

    LevelScene& scene_;
    std::map<QString, Variant> variants_;
    QHash<const Appearance*, Choice> choices_;
    /// Maps the message of each art error to a prop that has it.
    std::map<QString, QString> artErrors_;
    /// To share pages with other levels, each prop set has an atlas of its own.
    bool sharesPages_ = false;
    std::map<QString, PagedAtlas> atlases_;
    Json::Array shapes_;
    QHash<QByteArray, QString> shapeIds_;
    QSet<QString> takenShapeIds_;
};

} // namespace upstage
