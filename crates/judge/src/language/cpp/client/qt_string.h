// QString and QChar, over UTF-8 bytes.
#ifndef GRIDLAB_QT_STRING_H
#define GRIDLAB_QT_STRING_H

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>

#include "qt_text.h"

namespace gridlab {
template <class T>
using IfNumber = typename std::enable_if<std::is_arithmetic<T>::value, int>::type;
}

class QChar {
public:
    QChar(char letter = 0) : letter(letter) {}
    char toLatin1() const { return letter; }
    ushort unicode() const { return static_cast<uchar>(letter); }
    QChar toUpper() const { return static_cast<char>(std::toupper(unicode())); }
    QChar toLower() const { return static_cast<char>(std::tolower(unicode())); }
    bool isLetter() const { return std::isalpha(unicode()); }
    bool isDigit() const { return std::isdigit(unicode()); }
    bool isSpace() const { return std::isspace(unicode()); }
    friend bool operator==(QChar a, QChar b) { return a.letter == b.letter; }
    friend bool operator!=(QChar a, QChar b) { return a.letter != b.letter; }
    friend bool operator<(QChar a, QChar b) { return a.letter < b.letter; }

private:
    char letter;
};
typedef QChar QLatin1Char;

struct QByteArray : std::string {
    QByteArray(const std::string &bytes) : std::string(bytes) {}
    const char *constData() const { return c_str(); }
    std::string toStdString() const { return *this; }
};

template <class T> struct QList;

class QString {
public:
    QString() {}
    QString(const char *text) : text(text) {}
    QString(QChar letter) : text(1, letter.toLatin1()) {}
    QString(int count, QChar letter) : text(count, letter.toLatin1()) {}

    static QString fromStdString(const std::string &text) { return QString().append(text); }
    static QString fromUtf8(const char *text) { return text; }
    static QString fromLatin1(const char *text) { return text; }
    static QString fromLocal8Bit(const char *text) { return text; }
    std::string toStdString() const { return text; }
    // Not one of Qt's.
    const std::string &bytes() const { return text; }
    QByteArray toUtf8() const { return bytes(); }
    QByteArray toLatin1() const { return bytes(); }
    QByteArray toLocal8Bit() const { return bytes(); }
    uint toUInt() const { return toInt(); }
    long long toLongLong() const { return std::atoll(text.c_str()); }
    int toInt() const { return std::atoi(text.c_str()); }
    double toDouble() const { return std::atof(text.c_str()); }

    template <class... Items> static QString asprintf(const char *format, Items... items) {
        char buffer[4096];
        std::snprintf(buffer, sizeof buffer, format, items..., 0);
        return buffer;
    }
    template <class... Items> QString &sprintf(const char *format, Items... items) {
        return *this = asprintf(format, items...);
    }

    static QString number(double value, char format = 'g', int precision = 6) {
        const char pattern[] = {'%', '.', '*', format, 0};
        return asprintf(pattern, precision, value);
    }
    template <class T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0>
    static QString number(T value, int base = 10) {
        typedef typename std::conditional<std::is_signed<T>::value, long long, unsigned long long>::type Widest;
        QString digits;
        digits.text.add_number(static_cast<Widest>(value), base);
        return digits;
    }
    template <class... How> QString &setNum(How... how) { return *this = number(how...); }

    QString arg(const QString &item, int width = 0, QChar fill = ' ') const {
        QString filled = *this;
        filled.text.fill_in(item.text, width, fill.toLatin1());
        return filled;
    }
    template <class... Rest>
    QString arg(const QString &first, const QString &second, const Rest &...rest) const {
        return arg(first).arg(second, rest...);
    }
    QString arg(char letter, int width = 0) const { return arg(QString(QChar(letter)), width); }
    QString arg(double value, int width = 0, char format = 'g', int precision = 6, QChar fill = ' ') const {
        return arg(number(value, format, precision), width, fill);
    }
    template <class T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0>
    QString arg(T value, int width = 0, int base = 10, QChar fill = ' ') const {
        return arg(number(value, base), width, fill);
    }

    int size() const { return static_cast<int>(text.size()); }
    int length() const { return size(); }
    bool isEmpty() const { return text.empty(); }
    void clear() { text.clear(); }
    QChar at(int index) const { return text.at(index); }
    QChar operator[](int index) const { return at(index); }
    bool contains(const QString &part) const { return text.find(part.text) != text.npos; }
    bool startsWith(const QString &part) const { return left(part.size()) == part; }
    bool endsWith(const QString &part) const { return right(part.size()) == part; }
    int indexOf(const QString &part, int from = 0) const { return static_cast<int>(text.find(part.text, from)); }
    bool contains(char letter) const { return indexOf(letter) >= 0; }
    int indexOf(char letter, int from = 0) const { return static_cast<int>(text.find(letter, from)); }

    struct const_iterator {
        const char *at;
        QChar operator*() const { return *at; }
        const_iterator &operator++() { return ++at, *this; }
        bool operator!=(const_iterator other) const { return at != other.at; }
    };
    const_iterator begin() const { return {text.data()}; }
    const_iterator end() const { return {text.data() + text.size()}; }

    QString mid(int from, int count = -1) const { return from > size() ? QString() : fromStdString(text.substr(from, count)); }
    QString left(int count) const { return mid(0, count); }
    QString right(int count) const { return count < 0 || count > size() ? *this : mid(size() - count); }
    QString leftJustified(int width, QChar fill = ' ') const { return *this + QString(width - size(), fill); }
    QString rightJustified(int width, QChar fill = ' ') const { return QString(width - size(), fill) + *this; }
    QString repeated(int times) const { return times > 0 ? *this + repeated(times - 1) : QString(); }
    QString toUpper() const { return mapped(&QChar::toUpper); }
    QString toLower() const { return mapped(&QChar::toLower); }
    QString trimmed() const {
        int from = 0, to = size();
        while (from < to && at(from).isSpace()) from++;
        while (from < to && at(to - 1).isSpace()) to--;
        return mid(from, to - from);
    }
    QString simplified() const {
        QString words;
        for (QChar letter : trimmed())
            if (!letter.isSpace() || !words.endsWith(" ")) words += letter.isSpace() ? ' ' : letter.toLatin1();
        return words;
    }
    template <class Separator> QList<QString> split(const Separator &separator) const;

    template <class More> QString &insert(int at, const More &more) { return text.insert(at, (QString() += more).text), *this; }
    QString &remove(int at, int count) { return *this = left(at) + mid(at + count); }
    QString &remove(const QString &part) { return replace(part, ""); }
    void chop(int count) { *this = left(count < size() ? size() - count : 0); }
    QString &replace(const QString &from, const QString &to) { return text.replace_all(from.text, to.text), *this; }

    QString &append(const std::string &more) { return text.add(more), *this; }
    QString &append(const QString &more) { return text.add(more.text), *this; }
    QString &append(const char *more) { return text.add(more), *this; }
    QString &append(char more) { return text += more, *this; }
    QString &prepend(const QString &more) { return text.insert(0, more.text), *this; }
    template <class More> void push_back(const More &more) { append(more); }
    template <class More> QString &operator+=(const More &more) { return append(more); }

    friend QString operator+(QString a, const QString &b) { return a += b; }
    friend QString operator%(QString a, const QString &b) { return a += b; }
    friend QString operator+(QString a, char b) { return a += b; }
    friend QString operator+(char a, const QString &b) { return QString(QChar(a)) += b; }
    friend bool operator==(const QString &a, const QString &b) { return a.bytes() == b.bytes(); }
    friend bool operator!=(const QString &a, const QString &b) { return a.bytes() != b.bytes(); }
    friend bool operator<(const QString &a, const QString &b) { return a.bytes() < b.bytes(); }
    friend std::ostream &operator<<(std::ostream &out, const QString &item) { return out << item.bytes(); }

private:
    QString mapped(QChar (QChar::*change)() const) const {
        QString changed;
        for (QChar letter : *this) changed += (letter.*change)().toLatin1();
        return changed;
    }
    gridlab::Text text;
};

// Only for showing a value.
class QVariant {
public:
    template <class T> QVariant(const T &value) : text(QString("%1").arg(value)) {}
    QString toString() const { return text; }
    int toInt() const { return text.toInt(); }

private:
    QString text;
};

struct QLocale {
    static QLocale system() { return {}; }
    template <class... How> QString toString(How... how) const { return QString::number(how...); }
};

#define QStringLiteral(text) QString(text)
#define qPrintable(text) QString(text).toStdString().c_str()
typedef QString QLatin1String;

#endif
