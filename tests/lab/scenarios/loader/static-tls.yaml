script: python3 -c 'import ctypes; ctypes.CDLL("/home/alice/libsolver.so")'
files:
  solver.c: |
    __thread char table[8192] __attribute__((tls_model("initial-exec")));
    char *first(void) { return table; }
user: gcc -shared -fPIC -o libsolver.so solver.c
values: {library: /home/alice/libsolver.so}
