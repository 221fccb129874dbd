// What qt_text.h declares. A runner includes this once.
#include "qt_text.h"

namespace gridlab {

Text::Text() {}
Text::Text(const char *letters) : std::string(letters ? letters : "") {}
Text::Text(int count, char letter) : std::string(count > 0 ? count : 0, letter) {}
Text::Text(const Text &) = default;
Text &Text::operator=(const Text &) = default;
Text::~Text() {}

void Text::add(const char *more) { append(more); }
void Text::add(const std::string &more) { append(more); }

void Text::add_number(long long number, int base) {
    unsigned long long size = number;
    if (number < 0) push_back('-');
    add_number(number < 0 ? 0 - size : size, base);
}

void Text::add_number(unsigned long long number, int base) {
    unsigned radix = base < 2 || base > 36 ? 10 : base;
    if (number >= radix) add_number(number / radix, base);
    push_back("0123456789abcdefghijklmnopqrstuvwxyz"[number % radix]);
}

void Text::replace_all(const Text &from, const Text &to) {
    for (size_t at = 0; !from.empty() && (at = find(from, at)) != npos; at += to.size())
        replace(at, from.size(), to);
}

void Text::fill_in(const Text &item, int width, char fill) {
    Text padded((width > 0 ? width : -width) - static_cast<int>(item.size()), fill);
    padded.insert(width > 0 ? padded.size() : 0, item);
    for (char digit = '1'; digit <= '9'; digit++) {
        const char plain[] = {'%', digit, 0}, local[] = {'%', 'L', digit, 0};
        if (find(plain) == npos && find(local) == npos) continue;
        replace_all(Text(local), Text(plain));
        return replace_all(Text(plain), padded);
    }
}

}  // namespace gridlab
