entry: modules/unknown-module
tested_on: Lmod 8.7
scenario: a56c6394115b
remedy: 41f1147e0b9e
verdict: diagnosed
output: |+
  Lmod has detected the following error: The following module(s) are unknown:
  "gromacs/2024"

  Please check the spelling or version number. Also try "module spider ..."
  It is also possible your cache file is out-of-date; it may help to try:
    $ module --ignore_cache load "gromacs/2024"

  Also make sure that all modulefiles written in TCL start with the string
  #%Module



...
