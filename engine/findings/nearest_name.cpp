#include "findings/nearest_name.h"

#include <algorithm>

namespace clatelier {

qsizetype editDistance(const QString &first, const QString &second)
{
    constexpr qsizetype longestCompared = 100;
    const QString left = first.left(longestCompared).toLower();
    const QString right = second.left(longestCompared).toLower();
    QList<QList<qsizetype>> cost(left.size() + 1, QList<qsizetype>(right.size() + 1));
    for (qsizetype i = 0; i <= left.size(); ++i) {
        for (qsizetype j = 0; j <= right.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min(
                {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (left[i - 1] == right[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.last().last();
}

QString nearestName(const QString &name, const QStringList &known)
{
    // "local_size" is meant as "local", though other names are fewer edits away.
    const auto remoteness = [&name](const QString &candidate) {
        const qsizetype distance = editDistance(name, candidate);
        const bool isStem =
            std::min(name.size(), candidate.size()) >= 3 && (name.startsWith(candidate) || candidate.startsWith(name));
        return std::pair(isStem ? std::min<qsizetype>(distance, 2) : distance, distance);
    };
    const auto nearest = std::ranges::min_element(known, {}, remoteness);
    return nearest == known.end() ? QString() : *nearest;
}

Text suggestName(const QString &name, const QStringList &known)
{
    constexpr qsizetype mostListed = 12;
    if (known.isEmpty())
        return {};
    if (known.size() == 1 || known.size() > mostListed)
        return Text::tr("Did you mean `%1`?").args(nearestName(name, known));
    return Text::tr("Did you mean `%1`? The choices are `%2`.").args(nearestName(name, known), known.join("`, `"_L1));
}

} // namespace clatelier
