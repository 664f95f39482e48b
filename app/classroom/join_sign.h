// The address, the code and the QR code of a class, as large as there is room for.
#pragma once

#include "classroom/class_address.h"

#include <QImage>
#include <QWidget>

namespace clatelier {

/// One pixel a module, black on white, with the quiet zone.
QImage qrCodeOf(const QString &text);

class JoinSign : public QWidget
{
    Q_OBJECT

public:
    explicit JoinSign(const ClassAddress &address, QWidget *parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 300}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ClassAddress m_address;
    QImage m_qrCode;
};

} // namespace clatelier
