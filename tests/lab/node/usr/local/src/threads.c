/* Starts as many OpenMP threads as the environment asks for. */
#include <stdio.h>

int main(void) {
    int threads = 0;
#pragma omp parallel reduction(+ : threads)
    threads++;
    printf("Ran on %d threads\n", threads);
}
