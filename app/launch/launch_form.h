// The form in which an experiment is edited: its params, its launches and its buffers.
#pragma once

#include "launch/form_builder.h"
#include "ui/scroll_area.h"

namespace clatelier {

class LaunchForm : public ScrollArea
{
    Q_OBJECT

public:
    explicit LaunchForm(QWidget *parent = nullptr);

    /// `kernels` and `types` are those of its source.
    void setExperiment(const Experiment &experiment, const Signatures &kernels, const std::vector<TypeLayout> &types);
    [[nodiscard]] const Experiment &experiment() const { return m_experiment; }

Q_SIGNALS:
    /// By the user.
    void edited(const clatelier::Experiment &experiment);

private:
    void change(const FormBuilder::Change &edit);
    void present();
    /// Differs between two states only if they need other rows.
    [[nodiscard]] QStringList outline() const;
    void rebuild();
    void addParams(QBoxLayout *into);
    void addBuild(QBoxLayout *into);
    void addSection(QBoxLayout *into, const Text &title, QWidget *button);
    /// Asks for a name that nothing has yet, and calls `add` with it.
    void addNamed(const Text &title, const std::function<void(Experiment &, const QString &)> &add);

    Experiment m_experiment;
    Signatures m_kernels;
    std::vector<TypeLayout> m_types;
    QStringList m_outline;
    FormBuilder m_builder;
};

} // namespace clatelier
