#include "packs/hand_in.h"

#include "experiment/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace clatelier {

QByteArray encodeHandIn(const HandIn &handIn)
{
    QJsonObject answers;
    for (const auto &[lesson, files] : handIn.answers) {
        QJsonObject texts;
        for (const auto &[name, text] : files)
            texts[name] = text;
        answers[lesson] = texts;
    }
    return QJsonDocument(QJsonObject{{u"format"_s, handInFormat},
                                     {u"student"_s, handIn.student},
                                     {u"course"_s, handIn.course},
                                     {u"answers"_s, answers}})
        .toJson();
}

HandIn decodeHandIn(const QByteArray &bytes, const QString &path)
{
    static const QRegularExpression plainName(uR"(\A[^./\\\x00-\x1f][^/\\\x00-\x1f]{0,79}\z)"_s);
    const auto demand = [&path](bool isMet) {
        if (!isMet) {
            throw Failure(badInput("bad-hand-in", Text::tr("%1 is not a hand-in, or it is damaged.").args(path),
                                   Text::tr("Export it again, and send the file as it is.")));
        }
    };
    const QJsonObject root = QJsonDocument::fromJson(decodeText(bytes).text.toUtf8()).object();
    const int format = root["format"_L1].toInt();
    if (format > handInFormat) {
        throw Failure(badInput(
            "newer-hand-in",
            Text::tr("%1 has format %2, and this Clatelier reads format %3.").args(path, format, handInFormat)));
    }
    demand(format > 0 && root["answers"_L1].isObject());
    HandIn handIn{root["student"_L1].toString(), root["course"_L1].toString()};
    const QJsonObject answers = root["answers"_L1].toObject();
    for (auto answer = answers.begin(); answer != answers.end(); ++answer) {
        const QJsonObject files = answer->toObject();
        demand(!files.isEmpty());
        for (auto file = files.begin(); file != files.end(); ++file) {
            demand(file->isString() && file.key().contains(plainName));
            handIn.answers[answer.key()][file.key()] = file->toString();
        }
    }
    return handIn;
}

} // namespace clatelier
