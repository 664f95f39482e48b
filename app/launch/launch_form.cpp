#include "launch/launch_form.h"

#include "ui/empty_view.h"
#include "ui/live.h"

#include <QApplication>
#include <QFormLayout>
#include <QInputDialog>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace clatelier {

LaunchForm::LaunchForm(QWidget *parent)
    : ScrollArea(parent), m_builder([this](const FormBuilder::Change &edit) { change(edit); })
{
    setObjectName(u"launchForm"_s);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    present();
    onLanguageChange(this, [this] { m_builder.refresh(m_experiment); });
}

void LaunchForm::setExperiment(const Experiment &experiment, const Signatures &kernels,
                               const std::vector<TypeLayout> &types)
{
    m_experiment = experiment;
    m_kernels = kernels;
    m_types = types;
    present();
}

void LaunchForm::change(const FormBuilder::Change &edit)
{
    const Experiment before = m_experiment;
    edit(m_experiment);
    present();
    if (m_experiment != before)
        Q_EMIT edited(m_experiment);
}

void LaunchForm::present()
{
    if (QStringList wanted = outline(); wanted != m_outline) {
        m_outline = std::move(wanted);
        rebuild();
    } else {
        m_builder.refresh(m_experiment);
    }
}

QStringList LaunchForm::outline() const
{
    QStringList parts =
        QStringList{m_experiment.path, m_experiment.isGuessed ? u"guessed"_s : QString()} + m_experiment.paramNames();
    for (const BufferSpec &buffer : m_experiment.buffers)
        parts.append(buffer.name + u':' + contentsOf(buffer));
    for (const LaunchSpec &launch : m_experiment.launches)
        parts.append(launch.kernel + u'(');
    for (const KernelSignature &kernel : m_kernels) {
        parts.append(QString::fromStdString(kernel.name) + u')');
        for (const KernelParameter &parameter : kernel.parameters)
            parts.append(QString::fromStdString(parameter.name) + u' ' +
                         QString::number(static_cast<int>(parameter.kind)));
    }
    for (const TypeLayout &type : m_types) {
        parts.append(QString::fromStdString(type.name));
        for (const LayoutLeaf &leaf : type.leaves)
            parts.append(leaf.path.empty() ? QString() : QString::fromStdString(leaf.path.front() + leaf.path.back()));
    }
    return parts;
}

void LaunchForm::rebuild()
{
    const QWidget *focused = QApplication::focusWidget();
    const bool hadFocus = isAncestorOf(focused);
    const QString focusedId = hadFocus ? focused->objectName() : QString();
    const int scrolled = verticalScrollBar()->value();
    m_builder.clear();
    // One of its widgets may be the sender of the signal that led here.
    if (QWidget *old = takeWidget())
        old->deleteLater();
    if (m_experiment.launches.empty()) {
        setWidget(new EmptyView(
            Text::tr("No kernel yet"),
            Text::tr(
                "Write a function that begins with `kernel void`. A launch for it is guessed, and appears here.")));
        return;
    }

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(10, 4, 10, 10);
    layout->setSpacing(5);
    addParams(layout);
    addSection(layout, Text::tr("Launches"),
               FormBuilder::makeButton(u"launch.add"_s, Text::tr("+ Add"), Text::tr("Add a launch"), [this] {
                   change([this](Experiment &experiment) {
                       const auto next = std::ranges::find_if(m_kernels, [&](const KernelSignature &kernel) {
                           return std::ranges::count(experiment.launches, QString::fromStdString(kernel.name),
                                                     &LaunchSpec::kernel) == 0;
                       });
                       experiment.launches.push_back(next == m_kernels.end()
                                                         ? LaunchSpec(experiment.launches.back())
                                                         : LaunchSpec{QString::fromStdString(next->name)});
                       if (next != m_kernels.end())
                           completeLaunch(experiment, experiment.launches.size() - 1, *next);
                   });
               }));
    for (std::size_t index = 0; index < m_experiment.launches.size(); ++index)
        addLaunchCard(m_builder, layout, m_experiment, index, m_kernels);
    addSection(layout, Text::tr("Buffers"),
               FormBuilder::makeButton(u"buffers.add"_s, Text::tr("+ Add"), Text::tr("Add a buffer"), [this] {
                   addNamed(Text::tr("Add a buffer"), [](Experiment &experiment, const QString &name) {
                       experiment.buffers.push_back(
                           {name, u"float"_s, experiment.launches.front().global, Value::expression(u"0"_s)});
                   });
               }));
    for (std::size_t index = 0; index < m_experiment.buffers.size(); ++index)
        addBufferCard(m_builder, layout, m_experiment.buffers[index], index, m_types);
    addBuild(layout);
    layout->addStretch();
    m_builder.refresh(m_experiment);
    setWidget(content);
    content->show();
    verticalScrollBar()->setValue(scrolled);
    if (hadFocus) {
        auto *same = content->findChild<QWidget *>(focusedId);
        (same != nullptr ? same : content->findChild<QToolButton *>())->setFocus();
    }
}

void LaunchForm::addParams(QBoxLayout *into)
{
    addSection(into, Text::tr("Params"),
               FormBuilder::makeButton(u"params.add"_s, Text::tr("+ Add"), Text::tr("Add a param"), [this] {
                   addNamed(Text::tr("Add a param"), [](Experiment &experiment, const QString &name) {
                       experiment.params.set(name, Value::expression(u"1"_s));
                   });
               }));
    if (m_experiment.params.items.empty())
        return;
    QFormLayout *form = m_builder.addCard(into, nullptr, {});
    for (const QString &name : m_experiment.paramNames()) {
        const QString id = "params."_L1 + name;
        FieldAccess access =
            FieldAccess::ofItem([](Experiment &experiment) -> Value & { return experiment.params; }, name);
        // An emptied field keeps its param.
        access.write = [name](Experiment &experiment, const QString &text) {
            experiment.params.set(name, Value::expression(withDecimalPoint(text).trimmed()));
        };
        const auto judge = [name](const Evaluator &evaluator) {
            const Value &param = *evaluator.experiment().params.find(name);
            return Number::parse(param.text)
                       ? Text()
                       : Text::verbatim(u"`%1 = %2`"_s.arg(name, evaluator.params().at(name).toString()));
        };
        QToolButton *remove = FormBuilder::makeButton(
            id + ".remove"_L1, Text::verbatim(u"×"_s), Text::tr("Remove the param `%1`").args(name),
            [this, name] { change([&](Experiment &experiment) { experiment.params.set(name, {}); }); });
        m_builder.addLine(
            form,
            {id,
             Text::verbatim(u'`' + name + u'`'),
             Text::tr("A number, or an expression of other params. Sizes, fills and arguments can use it by name."),
             access,
             {},
             judge},
            remove);
    }
}

void LaunchForm::addBuild(QBoxLayout *into)
{
    addSection(into, Text::tr("Settings"), nullptr);
    QFormLayout *form = m_builder.addCard(into, nullptr, {});
    m_builder.addLine(
        form, {u"options"_s, Text::tr("Options"),
               Text::tr("For the compiler, as in `-DTILE=16`. `{n}` stands for the param `n`."),
               FieldAccess::ofText([](Experiment &experiment) -> QString & { return experiment.options; }),
               Text::tr("none", "build options"), [](const Evaluator &evaluator) {
                   const QString options = evaluator.options();
                   return options == evaluator.experiment().options ? Text() : Text::verbatim(u'`' + options + u'`');
               }});
    const FieldAccess small{[](Experiment &experiment) { return experiment.small.toListText(); },
                            [](Experiment &experiment, const QString &text) {
                                // Half-typed text keeps what was there, so that the file always reads back.
                                if (const Value table = Value::fromText(u'{' + text + u'}');
                                    table.form == Value::Form::Table)
                                    experiment.small = table.items.empty() ? Value() : table;
                            }};
    m_builder.addLine(form,
                      {u"small"_s, Text::tr("Small size"),
                       Text::tr("Other values for some params, which the Memory view uses, as in `n = 64, steps = 2`."),
                       small, Text::tr("none", "a small size")});
    m_builder.addLine(form, {u"seed"_s, Text::tr("Seed"), Text::tr("Another seed gives `random()` other numbers."),
                             FieldAccess::ofValue([](Experiment &experiment) -> Value & { return experiment.seed; }),
                             Text::verbatim(u"0"_s)});
}

void LaunchForm::addSection(QBoxLayout *into, const Text &title, QWidget *button)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(2, button == nullptr ? 8 : 2, 0, 0);
    row->addWidget(makeLabel(title, "heading"), 1);
    if (button != nullptr)
        row->addWidget(button);
    into->addLayout(row);
}

void LaunchForm::addNamed(const Text &title, const std::function<void(Experiment &, const QString &)> &add)
{
    Text question = Text::tr("Name:");
    QString name;
    for (;;) {
        QInputDialog dialog(this);
        dialog.setWindowTitle(title.toString());
        dialog.setLabelText(question.toString().remove(u'`'));
        dialog.setTextValue(name);
        dialog.resize(dialog.sizeHint().expandedTo({360, 0}));
        if (dialog.exec() != QDialog::Accepted || m_experiment.launches.empty())
            return;
        name = dialog.textValue().trimmed();
        try {
            if ((m_experiment.paramNames() + m_experiment.bufferNames()).contains(name))
                throw Failure(
                    badInput("name-clash", Text::tr("There already is a `%1`. Choose another name:").args(name)));
            if (namesIn(name) != QStringList{name})
                throw Failure(
                    badInput("bad-name", Text::tr("A name has letters, digits and underscores. Choose another:")));
            Experiment trial = m_experiment;
            add(trial, name);
            checkNames(trial);
            change([&](Experiment &experiment) { experiment = trial; });
            return;
        } catch (const Failure &failure) {
            question = failure.finding().title;
        }
    }
}

} // namespace clatelier
