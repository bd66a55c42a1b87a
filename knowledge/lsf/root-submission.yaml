title: LSF does not accept jobs from root
match:
  - "Root job submission is disabled"
  - "Can't run jobs submitted by root"
  - phrase: "Root user rejected"
    with_any: [lsrun, lsgrun, blaunch, LSF]
  - "Root user rejected. Job not submitted"
cause: Jobs from root are refused by default.
steps:
  - do: Check which account submits; containers and services often run as root.
    run: id -un
changes:
  - by: user
    do: Submit from an ordinary account.
    basis: upstream
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lib/err.c
examples: Root job submission is disabled. Job not submitted.
