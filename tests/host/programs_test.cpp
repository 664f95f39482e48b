// Right and wrong host programs get the findings that their comments name, and no others.
#include "host_fixture.h"

#include <QFileInfo>

namespace clatelier {

class HostPrograms : public HostFixture
{
protected:
    void checkCollection(const QString &collection)
    {
        static const QRegularExpression limit(uR"(@limit (\S+))"_s);
        // HOST_PROGRAM=name picks some.
        const QString wanted = qEnvironmentVariable("HOST_PROGRAM");
        for (const auto &[name, text] : filesInCollection(collection)) {
            if (!name.contains(wanted))
                continue;
            SCOPED_TRACE(name.toStdString());
            HostOrder order = orderFor(name, text);
            if (const QRegularExpressionMatch match = limit.match(text); match.hasMatch())
                order.timeLimit = std::chrono::milliseconds(qRound(match.captured(1).toDouble() * 1000));
            check(name, text, runner.run(order));
        }
    }

private:
    static void check(const QString &name, const QString &text, const HostOutcome &outcome)
    {
        static const QRegularExpression note(
            uR"((?://|#) @(?:(?<file>\S+):(?<line>\d+))?(?<verb>\w*) (?<first>\S+) ?(?<rest>.*))"_s);
        std::map<std::string, std::string> found;
        for (const Finding &finding : outcome.findings) {
            const QString place = u"%1:%2 "_s.arg(QFileInfo(finding.place.file).fileName()).arg(finding.place.line);
            found[place.toStdString() + idOf(finding)] += wordsOf(finding);
        }
        std::vector<testing::Matcher<std::pair<const std::string, std::string>>> expected;
        for (const QRegularExpressionMatch &match : note.globalMatch(text)) {
            const QString first = match.captured(u"first");
            if (match.captured(u"verb") == "prints"_L1) {
                EXPECT_THAT(outcome.printed().toStdString(),
                            testing::HasSubstr((first + u' ' + match.captured(u"rest")).trimmed().toStdString()));
            }
            if (!match.captured(u"verb").isEmpty())
                continue;
            const QString place = match.hasCaptured(u"file")
                                      ? match.captured(u"file") + u':' + match.captured(u"line")
                                      : u"%1:%2"_s.arg(name).arg(text.left(match.capturedStart()).count(u'\n') + 1);
            expected.push_back(testing::Pair((place + u' ' + first).toStdString(),
                                             testing::HasSubstr(match.captured(u"rest").toStdString())));
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(expected))
            << (outcome.compilerOutput + outcome.printed(OutputStream::Error)).left(1500).toStdString();
    }
};

TEST_F(HostPrograms, InC)
{
    checkCollection(u"c.txt"_s);
}

TEST_F(HostPrograms, InCpp)
{
    checkCollection(u"cpp.txt"_s);
}

TEST_F(HostPrograms, InPython)
{
    checkCollection(u"python.txt"_s);
}

} // namespace clatelier
