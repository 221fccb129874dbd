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
#include <map>
#include <utility>
#include <vector>

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef int qint32;
typedef unsigned int quint32;
typedef long long qint64, qlonglong;
typedef unsigned long long quint64, qulonglong;
typedef double qreal;

#include "qt_string.h"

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

template <class A, class B> using QPair = std::pair<A, B>;
template <class A, class B> QPair<A, B> qMakePair(A a, B b) { return {a, b}; }

template <class T> struct QList : std::vector<T> {
    using std::vector<T>::vector;
    void append(const T &item) { this->push_back(item); }
    QList &operator<<(const T &item) { return append(item), *this; }
    int size() const { return static_cast<int>(std::vector<T>::size()); }
    int count() const { return size(); }
    int length() const { return size(); }
    bool isEmpty() const { return this->empty(); }
    bool contains(const T &item) const { return std::count(this->begin(), this->end(), item) > 0; }
    T &first() { return this->front(); }
    T &last() { return this->back(); }
    void removeLast() { this->pop_back(); }
};
template <class T> using QVector = QList<T>;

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
    QDebug &operator<<(QDebug &(*manipulator)(QDebug &)) { return manipulator(*this); }

private:
    QDebug &add(const std::string &item) { return text += (text.empty() ? "" : gap) + item, *this; }
    std::string text;
    const char *gap = " ", *quote = "\"";
};

namespace Qt {
inline QDebug &endl(QDebug &stream) { return stream << "\n"; }
}

inline QDebug qDebug() { return {}; }
template <class... Items> void qDebug(const char *format, Items... items) {
    QDebug().noquote() << QString::asprintf(format, items...);
}
#define qInfo qDebug
#define qWarning qDebug
#define qCritical qDebug

#endif
