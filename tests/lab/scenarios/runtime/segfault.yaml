script: ./solver
files:
  solver.c: |
    #include <string.h>
    int main(void) { char grid[32 << 20]; memset(grid, 0, sizeof grid); return grid[0]; }
user: gcc -o solver solver.c; ulimit -Ss 8192
