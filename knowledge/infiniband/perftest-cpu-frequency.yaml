title: perftest noticed that the CPU changes its clock speed
role: harmless
match: Conflicting CPU frequency values detected
cause: perftest times with the cycle counter, and frequency scaling is on. It says nothing about the network and is harmless.
changes:
  - by: user
    do: Add `-F` to silence it. For the best latency figures, use the performance governor.
    basis: suggested
sources: https://github.com/linux-rdma/perftest/blob/master/src/get_clock.c
examples: "Conflicting CPU frequency values detected: 1200.000000 != 2900.000000. CPU Frequency is not max."
