entry: loader/library-not-found
tested_on: glibc 2.41
scenario: d1a5e48aaa2e
remedy: 8eac7c71a21f
verdict: diagnosed
output: |
  ./solver: error while loading shared libraries: libfft.so: cannot open shared object file: No such file or directory
