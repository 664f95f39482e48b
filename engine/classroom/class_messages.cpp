#include "classroom/class_messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clatelier {

namespace {

constexpr std::array refusalNames = {"malformed"_L1,        "other-version"_L1, "wrong-code"_L1,
                                     "too-many-guesses"_L1, "class-full"_L1,    "too-fast"_L1,
                                     "replaced"_L1,         "class-ended"_L1,   "not-stored"_L1};

Text titleOf(Refusal refusal)
{
    switch (refusal) {
    case Refusal::Malformed:
    case Refusal::OtherVersion:
        return Text::tr("The lecturer's Clatelier and yours do not understand each other. Use the same version.");
    case Refusal::WrongCode:
        return Text::tr("That is not the code of this class.");
    case Refusal::TooManyGuesses:
        return Text::tr("Too many wrong codes were tried from this network.");
    case Refusal::Full:
        return Text::tr("The class is full.");
    case Refusal::TooFast:
        return Text::tr("Too much was sent in a short time.");
    case Refusal::Replaced:
        return Text::tr("You have joined this class in another window.");
    case Refusal::Ended:
        return Text::tr("The class has ended.");
    case Refusal::NotStored:
        break;
    }
    return Text::tr("The lecturer's computer could not store your hand-in.");
}

/// It becomes part of a path.
bool isLessonId(const QString &id)
{
    static const QRegularExpression pattern(uR"(\A\w[\w-]{0,63}(/\w[\w-]{0,63})?\z)"_s);
    return pattern.match(id).hasMatch();
}

} // namespace

QString jsonText(const QJsonObject &object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QJsonObject jsonObject(const QString &text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

QString classMessage(QLatin1StringView type, QJsonObject fields)
{
    fields["type"_L1] = type;
    return jsonText(fields);
}

QLatin1StringView nameOf(Refusal refusal)
{
    return refusalNames.at(static_cast<std::size_t>(refusal));
}

Refusal refusalNamed(const QString &name)
{
    const auto *const found = std::find(refusalNames.begin(), refusalNames.end(), name);
    return found == refusalNames.end() ? Refusal::Malformed : static_cast<Refusal>(found - refusalNames.begin());
}

Finding findingOf(Refusal refusal)
{
    return badInput(nameOf(refusal).data(), titleOf(refusal));
}

bool isPassing(Refusal refusal)
{
    return refusal == Refusal::TooManyGuesses || refusal == Refusal::TooFast || refusal == Refusal::Full;
}

QString plainStudentName(const QString &name)
{
    static const QRegularExpression invisible(uR"(\p{C})"_s);
    QString plain = name.simplified().remove(invisible).left(longestStudentName);
    if (!plain.isEmpty() && plain.back().isHighSurrogate())
        plain.chop(1);
    return plain.trimmed();
}

Poll::Wording Poll::wordingIn(const QString &language) const
{
    for (const QString &code : {language, u"en"_s}) {
        if (wordings.contains(code))
            return wordings.at(code);
    }
    return wordings.empty() ? Wording() : wordings.begin()->second;
}

QString Poll::toText() const
{
    if (id.isEmpty())
        return {};
    QJsonObject words;
    for (const auto &[language, wording] : wordings) {
        words[language] =
            QJsonObject{{u"question"_s, wording.question}, {u"choices"_s, QJsonArray::fromStringList(wording.choices)}};
    }
    QJsonArray votes;
    std::ranges::copy(counts, std::back_inserter(votes));
    return jsonText({{u"id"_s, id}, {u"wordings"_s, words}, {u"answer"_s, answer}, {u"counts"_s, votes}});
}

Poll Poll::fromText(const QString &text)
{
    const QJsonObject object = jsonObject(text);
    Poll poll{.id = object["id"_L1].toString(), .answer = object["answer"_L1].toInt(-1)};
    const QJsonObject words = object["wordings"_L1].toObject();
    for (const QString &language : words.keys()) {
        const QJsonValue wording = words[language];
        poll.wordings[language] = {wording["question"_L1].toString(), wording["choices"_L1].toVariant().toStringList()};
    }
    for (const auto &count : object["counts"_L1].toArray())
        poll.counts.push_back(std::clamp(count.toInt(), 0, 1'000'000));
    const qsizetype choices = poll.wordingIn({}).choices.size();
    const bool isSound =
        choices >= 2 && choices <= mostPollChoices && (poll.counts.empty() || std::ssize(poll.counts) == choices) &&
        std::ranges::all_of(poll.wordings,
                            [choices](const auto &each) { return each.second.choices.size() == choices; });
    return isSound ? poll : Poll();
}

QString SentLesson::titleIn(const QString &language) const
{
    return titles.contains(language) ? titles.at(language) : title;
}

QString SentLesson::toText() const
{
    if (id.isEmpty())
        return {};
    QJsonObject words;
    for (const auto &[language, wording] : titles)
        words[language] = wording;
    return jsonText(
        {{u"id"_s, id}, {u"course"_s, course}, {u"title"_s, title}, {u"titles"_s, words}, {u"built_in"_s, isBuiltIn}});
}

SentLesson SentLesson::fromText(const QString &text)
{
    constexpr qsizetype longestTitle = 200;
    const QJsonObject object = jsonObject(text);
    SentLesson lesson{.id = object["id"_L1].toString(),
                      .course = object["course"_L1].toString(),
                      .title = object["title"_L1].toString().left(longestTitle),
                      .isBuiltIn = object["built_in"_L1].toBool()};
    const QJsonObject words = object["titles"_L1].toObject();
    for (const QString &language : words.keys())
        lesson.titles[language] = words[language].toString().left(longestTitle);
    return lesson;
}

QJsonObject StudentReport::toJson() const
{
    return {{u"hand"_s, isHandUp},
            {u"poll"_s, poll},
            {u"choice"_s, choice},
            {u"passed"_s, passed},
            {u"findings"_s, QJsonArray::fromStringList(findings.mid(0, mostReportedFindings))}};
}

StudentReport StudentReport::fromJson(const QJsonObject &object)
{
    static const QRegularExpression findingName(uR"(\A[a-z-]{1,24}/[a-z0-9-]{0,48}\z)"_s);
    StudentReport report{object["hand"_L1].toBool(), object["poll"_L1].toString().left(32),
                         object["choice"_L1].toInt(-1), object["passed"_L1].toString()};
    if (!isLessonId(report.passed))
        report.passed.clear();
    for (const auto &each : object["findings"_L1].toArray()) {
        const QString name = each.toString();
        if (report.findings.size() < mostReportedFindings && findingName.match(name).hasMatch() &&
            !report.findings.contains(name))
            report.findings.append(name);
    }
    return report;
}

const QStringList &handInEndings()
{
    static const QStringList endings = {u"c"_s, u"cpp"_s, u"py"_s, u"cl"_s};
    return endings;
}

void LiveHandIn::check() const
{
    qsizetype bytes = 0;
    bool isCode = isLessonId(lesson) && !sources.empty();
    for (const auto &[ending, text] : sources) {
        bytes += text.toUtf8().size();
        isCode = isCode && handInEndings().contains(ending) && !text.contains(QChar::Null);
    }
    if (!isCode)
        throw Failure(badInput("bad-hand-in", Text::tr("Only the code of a lesson can be handed in.")));
    if (bytes > largestHandIn) {
        throw Failure(
            badInput("hand-in-too-large", Text::tr("A hand-in may hold at most %1.").args(Text::bytes(largestHandIn))));
    }
}

QJsonObject LiveHandIn::toJson() const
{
    QJsonObject texts;
    for (const auto &[ending, text] : sources)
        texts[ending] = text;
    return {{u"lesson"_s, lesson}, {u"sources"_s, texts}};
}

LiveHandIn LiveHandIn::fromJson(const QJsonObject &object)
{
    LiveHandIn handIn{object["lesson"_L1].toString()};
    const QJsonObject texts = object["sources"_L1].toObject();
    for (const QString &ending : texts.keys())
        handIn.sources[ending] = texts[ending].toString();
    return handIn;
}

} // namespace clatelier
