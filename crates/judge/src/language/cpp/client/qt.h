// The little of Qt that programs for the lab use. Every Qt header that gridlab offers is this one.
#ifndef GRIDLAB_QT_H
#define GRIDLAB_QT_H

// Qt's headers bring these along, and programs come to rely on that.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <list>

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef int qint32;
typedef unsigned int quint32;
typedef long long qint64, qlonglong;
typedef unsigned long long quint64, qulonglong;
typedef double qreal;

#include "qt_containers.h"
#include "qt_string.h"

#define SLOT(name) #name
#define Q_UNUSED(name) (void)name;
#define Q_ASSERT(condition) ((condition) ? (void)0 : std::abort())

template <class T> T qAbs(T value) { return value < 0 ? -value : value; }
template <class T> T qMin(T a, T b) { return b < a ? b : a; }
template <class T> T qMax(T a, T b) { return a < b ? b : a; }
inline double qPow(double base, double power) { return std::pow(base, power); }
inline double qSqrt(double value) { return std::sqrt(value); }
inline int qRound(double value) { return static_cast<int>(std::lround(value)); }
inline int qFloor(double value) { return static_cast<int>(std::floor(value)); }
inline int qCeil(double value) { return static_cast<int>(std::ceil(value)); }
inline int qrand() { return std::rand(); }
inline void qsrand(uint seed) { std::srand(seed); }

struct QObject {
    static QString tr(const char *text) { return text; }
};

struct QWidget : QObject {
    void show() {}
    void hide() {}
    void update() {}
    void repaint() {}
    bool close() { return true; }
    void resize(int, int) {}
    void setWindowTitle(const QString &) {}
};

struct QCoreApplication : QObject {
    QCoreApplication(int &, char **) {}
    static int exec() { return 0; }
    static void processEvents() {}
    static void quit() {}
};

struct QApplication : QCoreApplication {
    using QCoreApplication::QCoreApplication;
};

struct QThread {
    static void sleep(ulong) {}
    static void msleep(ulong) {}
    static void usleep(ulong) {}
};

// Only for closing the window later, which here there is no need of.
struct QTimer : QObject {
    static void singleShot(int, const QObject *, const char *) {}
};
struct QRandomGenerator {
    static QRandomGenerator *global() {
        static QRandomGenerator only;
        return &only;
    }
    quint32 generate() { return std::rand(); }
    int bounded(int end) { return generate() % end; }
    int bounded(int first, int end) { return first + bounded(end - first); }
};
struct QLabel : QWidget {};

struct QMessageBox : QWidget {
    static void information(QWidget *, const QString &, const QString &) {}
};

// Programs seed their random numbers with it. A clock that stands still keeps grades repeatable.
struct QTime {
    static QTime currentTime() { return {}; }
    int msec() const { return 0; }
};

class QTextStream;

// Prints its items apart by spaces, and ends the line when the statement does.
class QDebug {
public:
    ~QDebug() { std::fprintf(stderr, "%s\n", text.c_str()); }
    QDebug &nospace() { return gap = "", *this; }
    QDebug &noquote() { return quote = "", *this; }
    QDebug &operator<<(const char *item) { return add(item); }
    QDebug &operator<<(const std::string &item) { return add(quote + item + quote); }
    QDebug &operator<<(const QString &item) { return *this << item.toStdString(); }
    QDebug &operator<<(char item) { return add(std::string(1, item)); }
    QDebug &operator<<(QChar item) { return *this << item.toLatin1(); }
    QDebug &operator<<(bool item) { return add(item ? "true" : "false"); }
    template <class T, gridlab::IfNumber<T> = 0> QDebug &operator<<(T item) {
        return add(QString::number(item).toStdString());
    }
    template <class T> QDebug &operator<<(const QList<T> &items) {
        for (const T &item : items) *this << item;
        return *this;
    }
    // Takes std::endl without needing <ostream>.
    QDebug &operator<<(std::ostream &(*)(std::ostream &)) { return add("\n"); }
    // A template, so that it yields to std::endl where a program has both.
    template <class = void> QDebug &operator<<(QTextStream &(*)(QTextStream &)) { return add("\n"); }
    QDebug &operator<<(QDebug &(*manipulator)(QDebug &)) { return manipulator(*this); }

private:
    QDebug &add(const std::string &item) { return text += (text.empty() ? "" : gap) + item, *this; }
    std::string text;
    const char *gap = " ", *quote = "\"";
};

// Writes to a file such as stdout, or to the end of a string.
class QTextStream {
public:
    QTextStream(FILE *file) : file(file) {}
    QTextStream(QString *text) : text(text) {}
    void flush() {}
    QTextStream &operator<<(const QString &item) {
        if (text) *text += item;
        else std::fputs(qPrintable(item), file);
        return *this;
    }
    template <class T, gridlab::IfNumber<T> = 0> QTextStream &operator<<(T item) {
        return *this << QString("%1").arg(item);
    }
    QTextStream &operator<<(QTextStream &(*manipulator)(QTextStream &)) { return manipulator(*this); }

private:
    FILE *file = nullptr;
    QString *text = nullptr;
};

namespace Qt {
inline QTextStream &endl(QTextStream &stream) { return stream << "\n"; }
inline QDebug &endl(QDebug &stream) { return stream << "\n"; }
}

// A program may use these words as names of its own, so they come only if it fails without them.
#ifdef GRIDLAB_QT_WORDS
namespace gridlab {
template <class Items> Items each(const Items &items, long) { return items; }
template <class Map, class = typename Map::mapped_type> auto each(const Map &map, int) { return map.values(); }
}
#define foreach(item, items) \
    for (const auto &gridlab_item : gridlab::each(items, 0)) if (item = gridlab_item; false) {} else
#define forever for (;;)
template <class = void> QTextStream &endl(QTextStream &stream) { return Qt::endl(stream); }
#endif

inline QDebug qDebug() { return {}; }
template <class... Items> void qDebug(const char *format, Items... items) {
    QDebug().noquote() << QString::asprintf(format, items...);
}
#define qInfo qDebug
#define qWarning qDebug
#define qCritical qDebug

#endif
