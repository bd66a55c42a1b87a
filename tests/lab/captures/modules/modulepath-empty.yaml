entry: modules/modulepath-empty
tested_on: Lmod 8.7
scenario: 2a5376c19037
remedy: 8821960d8eed
verdict: diagnosed
output: |+
  Lmod has detected the following error: module avail is not possible.
  MODULEPATH is not set or not set with valid paths.



...
