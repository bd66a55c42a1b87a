entry: runtime/openmp-thread-creation
tested_on: GCC 14
scenario: 46c45939e33b
remedy: 27f9ce633d1d
verdict: diagnosed
output: |2

  libgomp: Thread creation failed: Resource temporarily unavailable
