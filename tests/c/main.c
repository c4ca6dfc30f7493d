// The ABI as a C caller sees it. The rules of play have their own tests, in Rust.
// An argument names the kernel that the library must have chosen.

#include "check.h"

#include <stdio.h>
#include <stdlib.h>

void test_results(void);
void test_play(void);
void test_layouts(void);
void test_storage(void);
void test_reader(void);
void test_requests(void);
void test_banks(void);
void test_hints(void);
void test_ratings(void);
void test_limits(void);
void test_batch(void);
void test_pointers(void);
void test_handles(void);
void test_bad_input(void);
void test_buffers(void);
void test_structs(void);
void test_threads(void);

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(sudokit_kernel(), argv[1]) != 0) {
        fprintf(stderr, "the kernel is %s, not %s\n", sudokit_kernel(), argv[1]);
        return EXIT_FAILURE;
    }
    test_results();
    test_play();
    test_layouts();
    test_storage();
    test_reader();
    test_requests();
    test_banks();
    test_hints();
    test_ratings();
    test_limits();
    test_batch();
    test_pointers();
    test_handles();
    test_bad_input();
    test_buffers();
    test_structs();
    test_threads();
    return summarize();
}
