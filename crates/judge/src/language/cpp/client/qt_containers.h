// Qt's containers, over the standard ones.
#ifndef GRIDLAB_QT_CONTAINERS_H
#define GRIDLAB_QT_CONTAINERS_H

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "qt_string.h"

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
    void removeFirst() { removeAt(0); }
    void removeAt(int index) { this->erase(this->begin() + index); }
    void prepend(const T &item) { this->insert(this->begin(), item); }
    T takeAt(int index) {
        T item = this->at(index);
        return removeAt(index), item;
    }
    T takeFirst() { return takeAt(0); }
    T takeLast() { return takeAt(size() - 1); }
    int indexOf(const T &item) const {
        return contains(item) ? static_cast<int>(std::find(this->begin(), this->end(), item) - this->begin()) : -1;
    }
    template <class Separator> QString join(const Separator &separator) const {
        QString joined;
        for (int index = 0; index < size(); index++) (index ? joined += separator : joined) += this->at(index);
        return joined;
    }
};
template <class T> using QVector = QList<T>;

typedef QList<QString> QStringList;

template <class Separator> QStringList QString::split(const Separator &separator) const {
    QString between = QString() += separator;
    QStringList parts;
    int from = 0;
    for (int at; !between.isEmpty() && (at = indexOf(between, from)) >= 0; from = at + between.size())
        parts << mid(from, at - from);
    return parts << mid(from);
}

template <class T> struct QStack : QList<T> {
    void push(const T &item) { this->append(item); }
    T &top() { return this->back(); }
    T pop() { return this->takeLast(); }
};

template <class T> struct QQueue : QList<T> {
    void enqueue(const T &item) { this->append(item); }
    T &head() { return this->front(); }
    T dequeue() { return this->takeFirst(); }
};

template <class T> struct QSet : std::set<T> {
    using std::set<T>::set;
    int size() const { return static_cast<int>(std::set<T>::size()); }
    int count() const { return size(); }
    bool isEmpty() const { return this->empty(); }
    bool contains(const T &item) const { return this->find(item) != this->end(); }
    bool remove(const T &item) { return this->erase(item); }
    QSet &operator<<(const T &item) { return this->insert(item), *this; }
};

template <class Key, class T> struct QMap : std::map<Key, T> {
    using std::map<Key, T>::map;
    int size() const { return static_cast<int>(std::map<Key, T>::size()); }
    int count() const { return size(); }
    bool isEmpty() const { return this->empty(); }
    bool contains(const Key &key) const { return this->find(key) != this->end(); }
    void insert(const Key &key, const T &item) { (*this)[key] = item; }
    int remove(const Key &key) { return static_cast<int>(this->erase(key)); }
    T value(const Key &key, const T &absent = T()) const { return contains(key) ? this->at(key) : absent; }
    QList<Key> keys() const {
        QList<Key> all;
        for (const auto &entry : *this) all << entry.first;
        return all;
    }
    QList<T> values() const {
        QList<T> all;
        for (const auto &entry : *this) all << entry.second;
        return all;
    }
};
template <class Key, class T> using QHash = QMap<Key, T>;

class QPoint {
public:
    QPoint(int x = 0, int y = 0) : at(x, y) {}
    int x() const { return at.first; }
    int y() const { return at.second; }
    void setX(int x) { at.first = x; }
    void setY(int y) { at.second = y; }
    int &rx() { return at.first; }
    int &ry() { return at.second; }
    QPoint &operator+=(QPoint other) { return *this = *this + other; }
    friend QPoint operator-(QPoint a, QPoint b) { return {a.x() - b.x(), a.y() - b.y()}; }
    friend QPoint operator+(QPoint a, QPoint b) { return {a.x() + b.x(), a.y() + b.y()}; }
    friend bool operator==(QPoint a, QPoint b) { return a.at == b.at; }
    friend bool operator!=(QPoint a, QPoint b) { return a.at != b.at; }
    friend bool operator<(QPoint a, QPoint b) { return a.at < b.at; }

private:
    std::pair<int, int> at;
};

#endif
