title: A routine VTune notice
role: harmless
match:
  - Access to /proc/kallsyms file is limited
  - phrase: "The specified data limit of {size} MB is reached"
    with_any: [vtune, amplxe, collection is stopped]
cause: VTune cannot name kernel functions for an ordinary user, or it stopped collecting at its size limit. The profile is usable. To cover more of the run, shorten the case or raise `-data-limit`.
sources:
  - https://github.com/EPCCed/cirrus-docs/blob/main/docs/software-tools/intel-vtune.md
examples: "vtune: Warning: The specified data limit of 1000 MB is reached. Data collection is stopped."
