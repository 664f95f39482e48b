// class_lecturer FOLDER: serves a class on loopback until it is killed, and prints its link.
#include "classroom/class_server.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const clatelier::ClassServer server(QCoreApplication::arguments().at(1), QHostAddress::LocalHost, 0);
    std::cout << server.address().link().toStdString() << '\n' << std::flush;
    return QCoreApplication::exec();
}
