script: ./solver
files:
  fft.c: int transform(void) { return 0; }
  solver.c: int transform(void); int main(void) { return transform(); }
user: mkdir lib; gcc -shared -fPIC -o lib/libfft.so fft.c; gcc -o solver solver.c -Llib -lfft
values: {directory: /home/alice/lib}
