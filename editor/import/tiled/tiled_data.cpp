#include "import/tiled/tiled_data.hpp"

#include <QStringTokenizer>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <cmath>
#include <limits>

namespace upstage::tiled {
namespace {

constexpr qsizetype gidBytes = 4;

[[noreturn]] void refuseExpansion(const Field& data, qsizetype size) {
    data.fail(QObject::tr("the compressed data expands past its stated size of %1 tiles")
                  .arg(size / gidBytes));
}

[[noreturn]] void refuseCorruptData(const Field& data, const char* cause) {
    data.fail(QObject::tr("the compressed data is corrupt: %1")
                  .arg(cause == nullptr ? QObject::tr("it ends early") : QString::fromUtf8(cause)));
}

QByteArray inflated(const Field& data, QByteArray packed, qsizetype size) {
    // One extra byte tells data that is too long from data that is cut short.
    QByteArray bytes(size + 1, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int eitherHeader = 32;
    const bool ended = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK &&
                       inflate(&stream, Z_FINISH) == Z_STREAM_END;
    const char* cause = stream.msg;
    bytes.truncate(static_cast<qsizetype>(stream.total_out));
    inflateEnd(&stream);
    if (bytes.size() > size) {
        refuseExpansion(data, size);
    }
    if (!ended) {
        refuseCorruptData(data, cause);
    }
    return bytes;
}

QByteArray fromZstd(const Field& data, const QByteArray& packed, qsizetype size) {
    QByteArray bytes(size, Qt::Uninitialized);
    const std::size_t result = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        refuseExpansion(data, size);
    }
    if (ZSTD_isError(result) != 0) {
        refuseCorruptData(data, ZSTD_getErrorName(result));
    }
    bytes.truncate(static_cast<qsizetype>(result));
    return bytes;
}

std::vector<quint32> fromBytes(const Field& data, Encoding dataEncoding, qsizetype count) {
    QByteArray bytes = readBase64(data);
    if (dataEncoding == Encoding::Zstd) {
        bytes = fromZstd(data, bytes, count * gidBytes);
    } else if (dataEncoding != Encoding::Base64) {
        bytes = inflated(data, bytes, count * gidBytes);
    }
    if (bytes.size() % gidBytes != 0) {
        data.fail(QObject::tr("the data is corrupt: it ends in the middle of a tile"));
    }
    std::vector<quint32> gids(bytes.size() / gidBytes);
    if (!gids.empty()) {
        qFromLittleEndian<quint32>(bytes.constData(), std::ssize(gids), gids.data());
    }
    return gids;
}

std::vector<quint32> fromCsv(const Field& data) {
    const QString whole = data.text().trimmed();
    const QStringView text = QStringView(whole).chopped(whole.endsWith(u',') ? 1 : 0);
    std::vector<quint32> gids;
    for (const QStringView item : text.tokenize(u',')) {
        bool valid = false;
        gids.push_back(item.trimmed().toUInt(&valid));
        if (!valid) {
            data.fail(QObject::tr("the data is corrupt: entry %1, “%2”, is not the id of a tile")
                          .arg(QString::number(gids.size()), item.trimmed().left(24)));
        }
    }
    return gids;
}

} // namespace

Encoding encodingOf(Record& layer) {
    constexpr std::array encodings{"csv", "base64"};
    constexpr std::array compressions{"zlib", "gzip", "zstd"};
    const auto encoding = layer.find("encoding");
    if (!encoding || encoding->text().isEmpty() ||
        encoding->choice<Encoding>(encodings) == Encoding::Csv) {
        return Encoding::Csv;
    }
    const auto compression = layer.find("compression");
    if (!compression || compression->text().isEmpty()) {
        return Encoding::Base64;
    }
    return std::array{Encoding::Zlib, Encoding::Gzip,
                      Encoding::Zstd}[compression->choice<std::size_t>(compressions)];
}

quint32 readGid(const Field& field) {
    const double number = field.number(0, std::numeric_limits<quint32>::max());
    if (number != std::floor(number)) {
        field.fail(QObject::tr("%1 is not the id of a tile").arg(number));
    }
    return static_cast<quint32>(number);
}

std::vector<quint32> readGids(const Field& data, Encoding dataEncoding, qsizetype count) {
    std::vector<quint32> gids;
    if (data.json().as<QString>() == nullptr) {
        for (const Field& item : data.items()) {
            gids.push_back(readGid(item));
        }
    } else {
        gids = dataEncoding == Encoding::Csv ? fromCsv(data) : fromBytes(data, dataEncoding, count);
    }
    if (std::ssize(gids) != count) {
        data.fail(QObject::tr("the data is corrupt: it has %1 tiles, and the stated size is %2")
                      .arg(gids.size())
                      .arg(count));
    }
    return gids;
}

QByteArray readBase64(const Field& data) {
    const auto result = QByteArray::fromBase64Encoding(
        data.text().simplified().remove(u' ').toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!result) {
        data.fail(QObject::tr("the data is corrupt: it is not base64"));
    }
    return *result;
}

} // namespace upstage::tiled
