#include "support/findings.h"

void PrintTo(const QString &text, std::ostream *stream)
{
    *stream << '"' << text.toStdString() << '"';
}

namespace clatelier {

void PrintTo(const Finding &finding, std::ostream *stream)
{
    *stream << idOf(finding) << " on line " << finding.place.line << ": " << wordsOf(finding) << ' '
            << finding.ownWords.toStdString();
}

Finding failureOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const Failure &failure) {
        return failure.finding();
    }
    ADD_FAILURE() << "nothing failed";
    return {};
}

std::string idOf(const Finding &finding)
{
    return QString(finding.id).toStdString();
}

std::vector<std::string> idsOf(const Findings &findings)
{
    std::vector<std::string> ids;
    std::ranges::transform(findings, std::back_inserter(ids), idOf);
    return ids;
}

std::string wordsOf(const Finding &finding)
{
    return Text::joined({finding.title, finding.explanation, finding.hint}, u" "_s).toString().toStdString();
}

} // namespace clatelier
