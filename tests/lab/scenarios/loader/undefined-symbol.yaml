script: ./solver
files:
  old.c: int open_file(void) { return 0; }
  new.c: int compress(void) { return 0; }
  solver.c: int compress(void); int main(void) { return compress(); }
user: |
  mkdir old new
  for release in old new; do gcc -shared -fPIC -o $release/libdata.so $release.c; done
  gcc -o solver solver.c -Lnew -ldata -Wl,-rpath,$PWD/new
  export LD_LIBRARY_PATH=$PWD/old
values: {file: ./solver}
