// Logs the whole numbers in some values. It includes no header, whose names could clash with the solution's.
namespace ricochet_notes {
template <int N> struct Choice : Choice<N - 1> {};
template <> struct Choice<0> {};

inline void number(long long value) {
    char text[24];
    __builtin_snprintf(text, sizeof text, " %lld", value);
    ricochet_log(text);
}
template <class T> auto add(const T &value, Choice<3>) -> decltype(void(value % 2)) { number(value); }
template <class T> auto add(const T &text, Choice<2>) -> decltype(void(text.c_str())) {
    for (unsigned at = 0; at < text.size() && text.size() < 24; at++) {
        const char digit[] = {text[at] >= '0' && text[at] <= '9' ? text[at] : ' ', 0};
        ricochet_log(at ? "" : " ");
        ricochet_log(digit);
    }
}
template <class T> auto add(const T &list, Choice<1>) -> decltype(void(*list.begin() % 2)) {
    if (list.size() <= 6) for (auto item : list) number(item);
}
// A pair, a tuple or a structure of `int`.
template <class T> void add(const T &value, Choice<0>) {
    int fields[8];
    const unsigned count = __is_class(T) && __has_trivial_destructor(T) ? sizeof(T) / sizeof(int) : 0;
    __builtin_memcpy(fields, &value, (count < 8 ? count : 8) * sizeof(int));
    for (unsigned at = 0; at < count && at < 8; at++) number(fields[at]);
}
}  // namespace ricochet_notes

template <class... T> void ricochet_note(const T &...values) {
    const int each[] = {(ricochet_notes::add(values, ricochet_notes::Choice<3>()), 0)...};
    ricochet_log(each[0] ? "" : "\n");
}
