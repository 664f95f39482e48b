// Changes variables of the environment for a while.
#pragma once

#include <QString>

#include <map>

namespace clatelier {

/// Puts back all that it has changed when it goes.
class ScopedEnvironment
{
public:
    ScopedEnvironment() = default;
    ScopedEnvironment(const char *variable, const QString &value) { set(variable, value); }
    ScopedEnvironment(const ScopedEnvironment &) = delete;
    ScopedEnvironment &operator=(const ScopedEnvironment &) = delete;
    ~ScopedEnvironment() { restore(); }

    /// A null `value` unsets the variable.
    void set(const char *variable, const QString &value)
    {
        m_before.try_emplace(variable, qEnvironmentVariable(variable));
        put(variable, value);
    }

    void restore()
    {
        for (const auto &[variable, value] : m_before)
            put(variable.constData(), value);
        m_before.clear();
    }

private:
    static void put(const char *variable, const QString &value)
    {
        if (value.isNull())
            qunsetenv(variable);
        else
            qputenv(variable, value.toUtf8());
    }

    std::map<QByteArray, QString> m_before;
};

} // namespace clatelier
