// The ABI as a C caller sees it. The rules of play have their own tests, in Rust.

#include "check.h"

void test_results(void);
void test_requests(void);
void test_banks(void);
void test_hints(void);
void test_ratings(void);
void test_limits(void);
void test_pointers(void);
void test_handles(void);
void test_bad_input(void);
void test_buffers(void);
void test_structs(void);
void test_threads(void);

int main(void) {
    test_results();
    test_requests();
    test_banks();
    test_hints();
    test_ratings();
    test_limits();
    test_pointers();
    test_handles();
    test_bad_input();
    test_buffers();
    test_structs();
    test_threads();
    return summarize();
}
