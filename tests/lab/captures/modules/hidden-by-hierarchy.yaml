entry: modules/hidden-by-hierarchy
tested_on: Lmod 8.7
scenario: 6a1566daea6b
remedy: 3e39ba8cb40e
verdict: diagnosed
output: |+
  Lmod has detected the following error: These module(s) or extension(s) exist
  but cannot be loaded as requested: "netcdf/4.9"
     Try: "module spider netcdf/4.9" to see how to load the module(s).



...
