// The package's C++ library was built without optimisation. These are its busiest templates again,
// which the linker finds first.
#include <algorithm>
#include <istream>
#include <locale>
#include <ostream>
#include <sstream>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD

#if PART == 1
template class basic_string<char>;
#elif PART == 2
template class basic_streambuf<char>;
template class basic_stringbuf<char>;
template class basic_istream<char>;
template class basic_ostream<char>;
template struct __num_get<char>;
template struct __num_put<char>;
template class num_get<char>;
template class num_put<char>;
#else
template <class Less, class Items>
void __sort(Items first, Items last, Less) {
    std::__introsort<_ClassicAlgPolicy, ranges::less, Items, true>(first, last, {}, 2 * std::__bit_log2(size_t(last - first) | 1));
}
template void __sort<__less<int> &>(int *, int *, __less<int> &);
template void __sort<__less<long long> &>(long long *, long long *, __less<long long> &);
template void __sort<__less<double> &>(double *, double *, __less<double> &);
#endif

_LIBCPP_END_NAMESPACE_STD
