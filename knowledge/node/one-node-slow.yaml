title: One node is slower than its twins
symptoms:
  - the same job takes twice as long on one particular node
  - node is slow since it came back from repair or a motherboard swap
  - identical nodes give very different benchmark results
  - jobs are slow whenever they land on that node, fast on the others
  - HPL or STREAM on one node is far below the rest
  - node shows twice the cores and runs slower after a BIOS reset
cause: Likeliest first, a stray process is using it; its BIOS settings differ (power profile, hyper-threading, NUMA), as after a repair; heat or a failed power supply throttles it; or a DIMM is missing, which unbalances the memory channels.
steps:
  - do: Compare with a good node, under load. Look at threads per core, clock speed, memory and other people's processes.
    run: lscpu | grep -E 'Thread|NUMA|Model name'; grep MHz /proc/cpuinfo | sort | tail -3; free -g; top -bn1 | head -15
  - by: admin
    do: Compare the BIOS version and governor, and look for heat, power and memory events.
    run: dmidecode -s bios-version; cpupower frequency-info; ipmitool sel elist | tail
changes:
  - by: user
    do: Avoid the node (`--exclude` in Slurm), and send the administrators one fast and one slow job id.
    basis: suggested
  - by: admin
    do: Drain it, copy the BIOS settings from a good node, and replace any failed part. Benchmark it before it returns to service.
    basis: suggested
sources:
  - https://github.com/stas00/ml-engineering/blob/master/orchestration/slurm/users.md
