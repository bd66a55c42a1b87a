entry: loader/undefined-symbol
tested_on: glibc 2.41
scenario: 70846fc11f8c
remedy: bbd6802d1486
verdict: diagnosed
output: |
  ./solver: symbol lookup error: ./solver: undefined symbol: compress
