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
    GameProps(LevelScene& scene, bool sharesPages);

    /// Returns the names for a use of a prop in a layer. It also adds tinted art or a placeholder,
    /// if that needs one.
    Choice choiceFor(const PropUse& use, int layer, const Appearance& appearance);

    /// Returns whether any prop has a role, is not solid, plays once or takes a part.
    bool usesFightRules() const;

    /// Adds the keys "pages", "shapes" and "props", the images, and warnings about art errors.
    void finish(RecordWriter& root, Export& result);

private:
    struct PackedAnimation {
        QString name;
        /// Its cels have no images. Those are in an atlas.
        Appearance appearance;
        /// The number of each cel's picture there, by frame and then by part.
        std::vector<std::vector<std::size_t>> pictures;
    };

    struct Variant {
        QString reference;
        QRgb tint = noTint;
        /// They all have the same parts and sockets.
        std::vector<PackedAnimation> animations;
    };

    struct PagedAtlas {
        Atlas atlas;
        /// The index of its first page among all pages of the export.
        int firstPage = 0;
    };

    QString idFor(const QString& reference, const QString& ending) const;
    void addProp(const QString& id, const QString& reference, QRgb tint);
    PackedAnimation pack(const Variant& variant, const QString& name, Appearance appearance);
    Json propRecord(const QString& id, const Variant& variant);
    Json animationRecord(const Variant& variant, const PackedAnimation& animation);
    Json frameRecord(const Variant& variant, const PackedAnimation& animation,
                     std::size_t frame) const;
    Json packAtlases(ExportFiles& files);
    QString atlasKeyOf(const Variant& variant, const Appearance& appearance) const;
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
