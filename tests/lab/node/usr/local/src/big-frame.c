/* A correct MPI program whose local array outgrows the usual 8 MB stack. */
#include <mpi.h>
#include <string.h>

static int solve(void) {
    char grid[32 << 20];
    memset(grid, 0, sizeof grid);
    return grid[0];
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int status = solve();
    MPI_Finalize();
    return status;
}
