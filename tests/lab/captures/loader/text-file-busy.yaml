entry: loader/text-file-busy
tested_on: glibc 2.41
scenario: cf444aa4b9b3
remedy: 70ecf4052eb1
verdict: diagnosed
output: |
  cp: cannot create regular file 'solver': Text file busy
