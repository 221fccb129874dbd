// The text of a QString. What most lab programs do with it is compiled once, in qt_text_body.h:
// std::string's templates would be a third of each program's build.
#ifndef GRIDLAB_QT_TEXT_H
#define GRIDLAB_QT_TEXT_H

#include <string>

namespace gridlab {

struct Text : std::string {
    Text();
    // Null is the empty text.
    explicit Text(const char *letters);
    Text(int count, char letter);
    Text(const Text &other);
    Text &operator=(const Text &other);
    ~Text();

    void add(const char *more);
    void add(const std::string &more);
    void add_number(long long number, int base);
    void add_number(unsigned long long number, int base);
    void replace_all(const Text &from, const Text &to);
    // Fills in the lowest of %1 to %9, wherever it stands. %L1 is the same, as there is one locale.
    void fill_in(const Text &item, int width, char fill);
};

}  // namespace gridlab

#endif
