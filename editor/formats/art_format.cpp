#include "formats/art_format.hpp"

namespace upstage {
namespace {

Adjustment readAdjustment(const Field& field) {
    Record record(field);
    Adjustment adjust;
    record.read("transparent", adjust.transparent, &Field::colour);
    if (const auto scale = record.find("scale")) {
        const QPointF factors = scale->exactPoint(sortcore::maxExtent);
        if (factors.x() == 0 || factors.y() == 0) {
            scale->fail(QObject::tr("a factor cannot be 0"));
        }
        adjust.scale = {factors.x(), factors.y()};
    }
    record.read("rotation", adjust.rotation, &Field::number, -360.0, 360.0);
    adjust.unknown = record.unknown();
    return adjust;
}

Json writeAdjustment(const Adjustment& adjust) {
    RecordWriter record;
    if (adjust.transparent) {
        record.add("transparent", QColor(*adjust.transparent));
    }
    return record
        .addUnlessDefault("scale", QPointF(adjust.scale.width(), adjust.scale.height()), {1, 1})
        .addUnlessDefault("rotation", adjust.rotation)
        .finish(adjust.unknown);
}

void readImageKeys(Record& record, Art& art) {
    record.read("region", art.region, &Field::rect, sortcore::maxArtSide);
    if (const auto adjust = record.find("adjust")) {
        art.adjust = readAdjustment(*adjust);
    }
}

std::vector<Art> readPieces(const Field& list) {
    std::vector<Art> pieces;
    for (const Field& item : list.items()) {
        Record record(item);
        Art& piece = pieces.emplace_back(Art{.image = record["image"].path()});
        readImageKeys(record, piece);
        piece.origin = record["origin"].point(sortcore::maxArtSide);
        piece.unknown = record.unknown();
    }
    if (pieces.empty()) {
        list.fail(QObject::tr("a collage needs at least one piece"));
    }
    return pieces;
}

void addPieces(RecordWriter& record, const Art& art, const QDir& folder) {
    record.add("collage", Json::lines(arrayOf(art.pieces, [&](const Art& piece) {
                   RecordWriter own;
                   addStillArt(own, piece, folder);
                   return own.finish(piece.unknown);
               })));
}

} // namespace

Art readStillArt(Record& record) {
    Art art;
    if (const auto collage = record.find("collage")) {
        art.pieces = readPieces(*collage);
    } else {
        art.image = record["image"].path();
        readImageKeys(record, art);
    }
    art.origin = record["origin"].point(sortcore::maxArtSide);
    return art;
}

std::optional<Art> readFrameArt(Record& record, const Art& still) {
    constexpr std::array keys{"image", "collage", "region", "adjust", "origin"};
    if (std::ranges::none_of(keys, [&](const char* key) { return record.find(key).has_value(); })) {
        return std::nullopt;
    }
    Art art = still;
    if (const auto collage = record.find("collage")) {
        art = {.origin = still.origin, .pieces = readPieces(*collage)};
    } else if (const auto image = record.find("image")) {
        art = {.image = image->path(), .origin = still.origin, .adjust = still.adjust};
    }
    if (art.pieces.empty()) {
        readImageKeys(record, art);
    } else {
        for (const char* key : {"image", "region", "adjust"}) {
            if (const auto unused = record.find(key)) {
                unused->fail(
                    QObject::tr("cannot apply to a collage; give it to one of its pieces"));
            }
        }
    }
    record.read("origin", art.origin, &Field::point, sortcore::maxArtSide);
    return art;
}

void addStillArt(RecordWriter& record, const Art& art, const QDir& folder) {
    if (art.pieces.empty()) {
        record.add("image", folder.relativeFilePath(art.image)).addIfAny("region", art.region);
    } else {
        addPieces(record, art, folder);
    }
    if (art.adjust != Adjustment()) {
        record.add("adjust", writeAdjustment(art.adjust));
    }
    record.add("origin", art.origin);
}

void addFrameArt(RecordWriter& record, const Art& art, const Art& still, const QDir& folder) {
    if (!art.pieces.empty()) {
        addPieces(record, art, folder);
    } else {
        // Without a region of its own, a frame that names no image would take the part's region.
        if (art.image != still.image || !art.region) {
            record.add("image", folder.relativeFilePath(art.image));
        }
        record.addIfAny("region", art.region);
        if (art.adjust != still.adjust) {
            record.add("adjust", writeAdjustment(art.adjust));
        }
    }
    record.addUnlessDefault("origin", art.origin, still.origin);
}

} // namespace upstage
