// What a front end supplies to a variant in C++. The number is known before any global is set up.
extern "C" {
int ricochet_begin();
void ricochet_tick();
void ricochet_log(const char *);
}
static const int ricochet_variant = ricochet_begin();
